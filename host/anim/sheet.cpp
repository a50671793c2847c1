#include "anim/sheet.h"

#include "anim/attributes.h"
#include "content/json_reader.h"
#include "content/xml_reading.h"
#include "core/text.h"

#include <numeric>

namespace pinion {
namespace {

constexpr size_t kMaxTagFrames = 100'000;
constexpr std::string_view kWholeSheet = "all";

// In this order, the low bit says backwards and the high bit says there and back.
const EnumInfo kTagDirections{"direction", {"forward", "reverse", "pingpong", "pingpong_reverse"}};

int SheetNumber(const DataNode& holder, std::string_view key, int least, int most = 1'000'000) {
    const int number = holder.Get(key).Integer();
    if (number < least || number > most) Fail("'{}' must be from {} to {}, not {}", key, least, most, number);
    return number;
}

Vec2 SheetPair(const DataNode& holder, std::string_view x, std::string_view y, int least) {
    return {static_cast<float>(SheetNumber(holder, x, least)), static_cast<float>(SheetNumber(holder, y, least))};
}

SheetCell ReadSheetCell(const DataNode& frame) {
    const DataNode* rotated = frame.Find("rotated");
    if (rotated != nullptr && rotated->Bool()) Fail("this frame is stored rotated; export the sheet without rotation");
    SheetCell cell{SheetPair(frame.Get("frame"), "x", "y", 0), SheetPair(frame.Get("frame"), "w", "h", 1)};
    const DataNode* source = frame.Find("sourceSize");
    cell.fullSize = source != nullptr ? SheetPair(*source, "w", "h", 1) : cell.size;
    if (const DataNode* trimmed = frame.Find("spriteSourceSize"))
        cell.offset = SheetPair(*trimmed, "x", "y", -1'000'000);
    const int milliseconds = frame.Find("duration") != nullptr ? SheetNumber(frame, "duration", 1) : 100;
    cell.duration = milliseconds * (kTicksInASecond / 1000);
    return cell;
}

SheetTag ReadSheetTag(const DataNode& source, int cellCount) {
    const int from = SheetNumber(source, "from", 0, cellCount - 1);
    const int to = SheetNumber(source, "to", from, cellCount - 1);
    const DataNode* named = source.Find("direction");
    const int direction = named != nullptr ? ParseValue({Kind::Enum, &kTagDirections}, named->text).As<int>() : 0;
    const bool pingPong = direction >= 2 && to > from;
    const int repeat = source.Find("repeat") != nullptr ? SheetNumber(source, "repeat", 0) : 0;

    SheetTag tag{Name(source.Get("name").text), {}, repeat == 0};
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

Name ReadSheetTexture(AssetLoad& load, const DataNode& image) {
    std::string_view path = image.text;
    // Older versions of Aseprite write the full path on the artist's machine.
    if (path.starts_with('/') || path.find(':') != std::string_view::npos) {
        path.remove_prefix(path.find_last_of("/\\") + 1);
    }
    const std::string texture = PathBeside(load.Path(), path);
    if (!load.Exists(texture)) load.ReportHarmless(image.position, MissingFileMessage(load.library.Files(), texture));
    return Name(texture);
}

} // namespace

Sheet ReadSheetFile(AssetLoad& load) {
    Sheet sheet{Name(load.Path())};
    const DataNode root = ReadJson(load.ReadText(load.Path()), sheet.file);
    const DataNode& frames = root.Get("frames");
    const DataNode& meta = root.Get("meta");
    if (frames.children.empty()) FailAt(frames.position, "this sheet has no frames");
    ReadOrReport(load.diagnostics, meta.position, [&] { sheet.texture = ReadSheetTexture(load, meta.Get("image")); });
    for (const DataNode& frame : frames.children) {
        ReadOrReport(load.diagnostics, frame.position, [&] { sheet.cells.push_back(ReadSheetCell(frame)); });
    }
    const auto count = static_cast<int>(frames.children.size());
    if (const DataNode* tags = meta.Find("frameTags")) {
        KeyCount keys;
        for (const DataNode& tag : tags->children) {
            const auto read = [&] { sheet.tags.push_back(ReadSheetTag(tag, count)); };
            if (ReadOrReport(load.diagnostics, tag.position, read))
                keys.Add(sheet.tags.back().cells.size(), tag.position);
            StopIfHopeless(load.diagnostics, tag.position);
        }
    }
    std::vector<int>& all = sheet.tags.emplace_back(SheetTag{Name(kWholeSheet), std::vector<int>(count)}).cells;
    std::iota(all.begin(), all.end(), 0);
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
                       Clip& clip) const {
    Ticks time = start;
    const auto addTrack = [&](const char* field, FunctionRef<Value(int)> valueOf) {
        PropertyTrack track{target, FieldPath(registry, std::string("SpriteRenderer.") + field)};
        track.picture = true;
        time = start;
        for (const int cell : tag.cells) {
            if (track.keys.empty() || track.keys.back().value != valueOf(cell)) {
                track.keys.push_back({{valueOf(cell)}, time, Ease::Step, target.position});
            }
            time += cells[cell].duration;
        }
        clip.properties.push_back(std::move(track));
    };
    addTrack("Texture", [&](int) { return Value(texture); });
    addTrack("Frame", [&](int cell) { return Value(cell); });
    addTrack("RegionPosition", [&](int cell) { return Value(cells[cell].position); });
    addTrack("RegionSize", [&](int cell) { return Value(cells[cell].size); });
    addTrack("RegionOffset", [&](int cell) { return Value(cells[cell].offset); });
    addTrack("FrameSize", [&](int cell) { return Value(cells[cell].fullSize); });
    return time;
}

} // namespace pinion
