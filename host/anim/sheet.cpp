#include "anim/sheet.h"

#include "anim/attributes.h"
#include "content/xml_reading.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr size_t kMaxTagFrames = 100'000;
constexpr std::string_view kWholeSheet = "all";
// A region of no size would show the whole texture, so an empty frame gets one that is too small to be drawn.
constexpr Vec2 kEmptyRegion{1e-6F, 1e-6F};

SheetTag SpellOutTag(const aseprite::Tag& source, Name name) {
    const int from = source.from;
    const int to = source.to;
    const int repeat = source.repeat;
    const auto direction = static_cast<int>(source.direction);
    const bool pingPong = source.direction >= aseprite::TagDirection::PingPong && to > from;

    SheetTag tag{name, {}, repeat == 0};
    // Each way of a ping-pong counts as one repeat, and the cell at which it turns is shown once.
    for (int pass = 0; pass < (tag.loop ? 1 + static_cast<int>(pingPong) : repeat); pass++) {
        const bool backwards = (direction + (pingPong ? pass : 0)) % 2 == 1;
        for (int i = static_cast<int>(pingPong && pass > 0); i <= to - from; i++) {
            tag.cells.push_back(backwards ? to - i : from + i);
        }
        if (tag.cells.size() > kMaxTagFrames) Fail("a tag cannot play more than {} frames", kMaxTagFrames);
    }
    if (tag.loop && pingPong) tag.cells.pop_back();
    return tag;
}

const std::vector<aseprite::Piece>& PiecesOfLayer(const Sheet& sheet, std::string_view name) {
    std::vector<std::string_view> names;
    for (const aseprite::SheetLayer& layer : sheet.source->layers) {
        if (layer.name == name) return layer.pieces;
        names.emplace_back(layer.name);
    }
    if (names.size() == 1)
        Fail("'{}' was not exported with Split Layers, so it has no layer to choose", sheet.file.View());
    Fail("'{}' has no layer '{}'{}", sheet.file.View(), name, DidYouMean(name, names));
}

} // namespace

Sheet ReadSheetFile(AssetLoad& load) {
    Sheet sheet;
    sheet.file = Name(load.Path());
    sheet.source = std::make_shared<aseprite::SpriteSheet>(aseprite::LoadSpriteSheet(load));
    const aseprite::SpriteSheet& source = *sheet.source;
    // The texture of the sheet's own file has its layers merged.
    const bool isSplit = source.layers.size() > 1;
    sheet.texture = isSplit ? sheet.file : source.image;
    sheet.cells = isSplit ? source.Grid().pieces : source.layers[0].pieces;
    sheet.pivots = source.Layout().pivots;
    KeyCount keys;
    std::map<std::string_view, int> uses;
    for (const aseprite::Tag& tag : source.tags) {
        const int use = ++uses[tag.name];
        const Name name(use == 1 ? tag.name : fmt::format("{}#{}", tag.name, use));
        if (ReadOrReport(load.diagnostics, tag.position, [&] { sheet.tags.push_back(SpellOutTag(tag, name)); }))
            keys.Add(sheet.tags.back().cells.size(), tag.position);
        StopIfHopeless(load.diagnostics, tag.position);
    }
    std::vector<int>& all = sheet.tags.emplace_back(SheetTag{Name(kWholeSheet), {}}).cells;
    for (int frame = 0; frame < std::ssize(source.frames); frame++) {
        if (source.frames[frame].exported) all.push_back(frame);
    }
    return sheet;
}

const SheetTag& Sheet::Tag(std::string_view name) const {
    if (name.empty()) return tags.back();
    std::vector<std::string_view> names;
    for (const SheetTag& tag : tags) {
        if (tag.name == name) return tag;
        names.push_back(tag.name.View());
    }
    Fail("'{}' has no tag '{}'{}", file.View(), name, DidYouMean(name, names));
}

Ticks Sheet::AddTracks(const Registry& registry, const SheetTag& tag, const TrackTarget& target, Ticks start,
                       Clip& clip, std::string_view layer) const {
    const std::vector<aseprite::Piece>& pieces = layer.empty() ? cells : PiecesOfLayer(*this, layer);
    Ticks time = start;
    const auto addTrack = [&](const char* field, FunctionRef<Value(int)> valueOf) {
        PropertyTrack track{target, FieldPath(registry, std::string("SpriteRenderer.") + field)};
        track.picture = true;
        time = start;
        for (const int cell : tag.cells) {
            if (track.keys.empty() || track.keys.back().value != valueOf(cell)) {
                track.keys.push_back({{valueOf(cell)}, time, Ease::Step, target.position});
            }
            time += source->frames[cell].milliseconds * (kTicksInASecond / 1000);
        }
        clip.properties.push_back(std::move(track));
    };
    addTrack("Texture", [&](int) { return Value(layer.empty() ? texture : source->image); });
    addTrack("Frame", [&](int cell) { return Value(cell); });
    addTrack("RegionPosition", [&](int cell) { return Value(pieces[cell].position); });
    addTrack("RegionSize", [&](int cell) { return Value(Max(pieces[cell].size, kEmptyRegion)); });
    addTrack("RegionOffset", [&](int cell) { return Value(pieces[cell].offset); });
    addTrack("FrameSize", [&](int cell) { return Value(source->frames[cell].size); });
    if (!pivots.empty()) addTrack("Pivot", [&](int cell) { return Value(pivots[cell]); });
    return time;
}

} // namespace pinion
