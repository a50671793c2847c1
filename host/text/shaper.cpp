#include "text/shaper.h"

#include "core/hasher.h"

#include <hb.h>

#include <algorithm>

namespace pinion {
namespace {

constexpr size_t kRememberedWords = 4096;
constexpr size_t kRememberedGlyphs = 32768;
constexpr size_t kLongestRememberedWord = 1024;

} // namespace

uint32_t ScriptOf(char32_t character) {
    if (character < 0x80) return (character | 0x20U) >= U'a' && (character | 0x20U) <= U'z' ? HB_SCRIPT_LATIN : 0;
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? 0 : script;
}

Shaper::Shaper() : buffer_(hb_buffer_create(), hb_buffer_destroy), words_(kRememberedWords) {
    glyphs_.reserve(kRememberedGlyphs);
    fresh_.reserve(kLongestRememberedWord);
    hb_buffer_pre_allocate(buffer_.get(), kLongestRememberedWord);
}

std::span<const ShapedGlyph> Shaper::Shape(const Font& font, const Word& word) {
    fresh_.clear();
    const std::span<const char32_t> own = word.context.subspan(word.first, word.count);
    if (font.HasPlainDigits() && std::ranges::all_of(own, [](char32_t c) { return c >= U'0' && c <= U'9'; })) {
        for (uint32_t i = 0; i < own.size(); i++)
            fresh_.push_back({font.GlyphOf(own[i]), i, font.AdvanceOfAscii(own[i])});
        return fresh_;
    }
    Hasher hasher;
    hasher.AddWord(HashBytes(word.context.data(), word.context.size_bytes()));
    hasher.AddWord(font.Serial());
    hasher.AddWord(uint64_t{word.count} << 8U | word.first << 1U | (word.rightToLeft ? 1U : 0U));
    hasher.AddWord(word.language.Hash() + word.script);
    const uint64_t key = hasher.Result();
    // Either of two places will do, so that two words of one screen seldom keep pushing each other out.
    Remembered& first = words_[key % kRememberedWords];
    Remembered& second = words_[(key >> 32U) % kRememberedWords];
    for (const Remembered* known : {&first, &second}) {
        if (known->key == key) return std::span(glyphs_).subspan(known->first, known->count);
    }
    RunHarfBuzz(font, word);
    if (fresh_.size() > kLongestRememberedWord) return fresh_;
    if (glyphs_.size() + fresh_.size() > kRememberedGlyphs) {
        glyphs_.clear();
        std::ranges::fill(words_, Remembered());
    }
    Remembered& place = first.count == 0 || (second.count != 0 && first.first < second.first) ? first : second;
    place = {key, static_cast<uint32_t>(glyphs_.size()), static_cast<uint32_t>(fresh_.size())};
    glyphs_.insert(glyphs_.end(), fresh_.begin(), fresh_.end());
    return fresh_;
}

void Shaper::RunHarfBuzz(const Font& font, const Word& word) {
    misses_++;
    hb_buffer_t* buffer = buffer_.get();
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, reinterpret_cast<const hb_codepoint_t*>(word.context.data()),
                             static_cast<int>(word.context.size()), static_cast<unsigned>(word.first),
                             static_cast<int>(word.count));
    // Nothing is left to hb_buffer_guess_segment_properties, which would ask for the process's locale.
    hb_buffer_set_direction(buffer, word.rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, word.script != 0 ? static_cast<hb_script_t>(word.script) : HB_SCRIPT_COMMON);
    hb_buffer_set_language(buffer, hb_language_from_string(word.language.View().data(), -1));
    hb_shape(font.Native(), buffer, nullptr, 0);
    if (word.rightToLeft) hb_buffer_reverse(buffer);
    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned i = 0; i < count; i++) {
        fresh_.push_back({infos[i].codepoint, infos[i].cluster - static_cast<uint32_t>(word.first), places[i].x_advance,
                          places[i].x_offset, places[i].y_offset});
    }
}

} // namespace pinion
