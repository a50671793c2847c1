#include "text/caret.h"

#include "core/characters.h"

#include <algorithm>

namespace pinion {
namespace {

// One character, or its share of a ligature.
struct CharacterBox {
    size_t place;
    size_t end;
    float leading;
    float trailing;
};

// From the left.
void ForEachCharacterBox(const TextLayout& layout, std::string_view text,
                         FunctionRef<void(const CharacterBox&)> visit) {
    const TextLine& line = layout.lines.front();
    const std::span<const PlacedGlyph> glyphs = layout.GlyphsOf(line);
    for (size_t first = 0, end = 0; first < glyphs.size(); first = end) {
        const PlacedGlyph& glyph = glyphs[first];
        while (end < glyphs.size() && glyphs[end].byte == glyph.byte) end++;
        size_t clusterEnd = text.size();
        for (const PlacedGlyph& other : glyphs) {
            if (other.byte > glyph.byte) clusterEnd = std::min<size_t>(clusterEnd, other.byte);
            if (clusterEnd == glyph.byte + 1U) break;
        }
        const std::string_view cluster = text.substr(0, clusterEnd);
        const size_t count = CountGraphemes(cluster.substr(glyph.byte));
        const float left = line.box.min.x + glyph.x;
        const float share = (glyphs[end - 1].x + glyphs[end - 1].advance - glyph.x) / static_cast<float>(count);
        size_t place = glyph.rightToLeft ? PreviousCharacter(cluster, clusterEnd) : glyph.byte;
        for (size_t i = 0; i < count; i++) {
            const float from = left + share * static_cast<float>(i);
            const size_t next = NextCharacter(cluster, place);
            visit({place, next, glyph.rightToLeft ? from + share : from, glyph.rightToLeft ? from : from + share});
            place = !glyph.rightToLeft ? next : i + 1 < count ? PreviousCharacter(cluster, place) : place;
        }
    }
}

} // namespace

size_t NextCharacter(std::string_view text, size_t place) {
    if (place >= text.size()) return text.size();
    std::string_view rest = text.substr(place);
    return place + TakeGrapheme(rest).size();
}

size_t PreviousCharacter(std::string_view text, size_t place) {
    place = std::min(place, text.size());
    // A character can only be told from its start, and one is sure to start at a space.
    const size_t space = place > 0 ? text.rfind(' ', place - 1) : 0;
    size_t start = space == std::string_view::npos ? 0 : space;
    for (size_t next = NextCharacter(text, start); next < place; next = NextCharacter(text, start)) start = next;
    return start;
}

size_t NextWord(std::string_view text, size_t place) {
    return std::min(text.find(' ', text.find_first_not_of(' ', place)), text.size());
}

size_t PreviousWord(std::string_view text, size_t place) {
    const size_t last = text.substr(0, place).find_last_not_of(' ');
    return last == std::string_view::npos ? 0 : text.rfind(' ', last) + 1;
}

float CaretX(const TextLayout& layout, std::string_view text, size_t place) {
    float x = layout.lines.front().box.min.x;
    ForEachCharacterBox(layout, text, [&](const CharacterBox& box) {
        if (place == 0 && box.place == 0) x = box.leading;
        if (place > box.place && place <= box.end) x = box.trailing;
    });
    return x;
}

size_t PlaceNearest(const TextLayout& layout, std::string_view text, float x) {
    size_t nearest = 0;
    float least = INFINITY;
    const auto consider = [&](size_t place, float at) {
        if (std::abs(at - x) >= least) return;
        least = std::abs(at - x);
        nearest = place;
    };
    ForEachCharacterBox(layout, text, [&](const CharacterBox& box) {
        if (box.place == 0) consider(0, box.leading);
        consider(box.end, box.trailing);
    });
    return nearest;
}

void ForEachSelected(const TextLayout& layout, std::string_view text, size_t from, size_t to,
                     FunctionRef<void(float, float)> visit) {
    bool open = false;
    float left = 0;
    float right = 0;
    ForEachCharacterBox(layout, text, [&](const CharacterBox& box) {
        const bool selected = box.place >= from && box.place < to;
        if (open && !selected) visit(left, right);
        if (!open) left = std::min(box.leading, box.trailing);
        right = std::max(box.leading, box.trailing);
        open = selected;
    });
    if (open) visit(left, right);
}

} // namespace pinion
