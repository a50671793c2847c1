#include "content/aseprite/exported_sheet.h"

#include "content/aseprite/frame_names.h"
#include "content/json_reader.h"
#include "content/xml_reading.h"
#include "core/text.h"

#include <algorithm>

namespace pinion::aseprite {
namespace {

constexpr int kLargestSheetNumber = 1'000'000;
constexpr size_t kMaxSheetPieces = 1'000'000;

const EnumInfo kTagDirections{"direction", {"forward", "reverse", "pingpong", "pingpong_reverse"}};
const EnumInfo kBlendModes{"blendMode",
                           {"normal", "multiply", "screen", "overlay", "darken", "lighten", "color_dodge", "color_burn",
                            "hard_light", "soft_light", "difference", "exclusion", "hsl_hue", "hsl_saturation",
                            "hsl_color", "hsl_luminosity", "addition", "subtract", "divide"}};

int SheetNumber(const DataNode& holder, std::string_view key, int least, int most = kLargestSheetNumber) {
    const int number = holder.Get(key).Integer();
    if (number < least || number > most) Fail("'{}' must be from {} to {}, not {}", key, least, most, number);
    return number;
}

Vec2 SheetPair(const DataNode& holder, std::string_view x, std::string_view y, int least) {
    return {static_cast<float>(SheetNumber(holder, x, least)), static_cast<float>(SheetNumber(holder, y, least))};
}

Bounds SheetRect(const DataNode& rect) {
    const Vec2 corner = SheetPair(rect, "x", "y", -kLargestSheetNumber);
    return {corner, corner + SheetPair(rect, "w", "h", 0)};
}

template <class E> E SheetChoice(const DataNode& holder, const EnumInfo& choices) {
    const DataNode* named = holder.Find(choices.name);
    return static_cast<E>(named != nullptr ? ParseValue({Kind::Enum, &choices}, named->text).As<int>() : 0);
}

std::span<const DataNode> ListIn(const DataNode& holder, std::string_view key) {
    const DataNode* list = holder.Find(key);
    return list != nullptr ? std::span(list->children) : std::span<const DataNode>();
}

struct SheetItem {
    Piece piece;
    Frame frame;
};

SheetItem ReadSheetItem(const DataNode& source) {
    const DataNode* rotated = source.Find("rotated");
    if (rotated != nullptr && rotated->Bool()) Fail("this frame is stored rotated; export the sheet without rotation");
    Piece piece{SheetPair(source.Get("frame"), "x", "y", 0), SheetPair(source.Get("frame"), "w", "h", 1), {}};
    const DataNode* trimmed = source.Find("spriteSourceSize");
    if (trimmed != nullptr) piece.offset = SheetPair(*trimmed, "x", "y", -kLargestSheetNumber);
    if (trimmed != nullptr && trimmed->Find("w") != nullptr) {
        // Inner Padding is counted in `frame`, and nowhere named.
        const Vec2 padding = (piece.size - SheetPair(*trimmed, "w", "h", 1)) / 2;
        if (padding.x > 0 && padding.x == padding.y && padding.x == std::floor(padding.x)) {
            piece.position += padding;
            piece.size = piece.size - padding * 2;
        }
    }
    const DataNode* whole = source.Find("sourceSize");
    const Vec2 size = whole != nullptr ? SheetPair(*whole, "w", "h", 1) : piece.size;
    // A cell of Split Grid is whole, and gives its place on the canvas.
    if (whole != nullptr && piece.size == size && (piece.offset.x >= size.x || piece.offset.y >= size.y))
        piece.offset = {};
    return {piece, {size, source.Find("duration") != nullptr ? SheetNumber(source, "duration", 1) : 100}};
}

Tag ReadSheetTag(const DataNode& source) {
    const int from = SheetNumber(source, "from", 0, kMaxFrames - 1);
    return {source.Get("name").text,
            from,
            SheetNumber(source, "to", from, kMaxFrames - 1),
            SheetChoice<TagDirection>(source, kTagDirections),
            source.Find("repeat") != nullptr ? SheetNumber(source, "repeat", 0) : 0,
            source.position};
}

Slice ReadSheetSlice(const DataNode& source) {
    Slice slice{source.Get("name").text, {}};
    for (const DataNode& item : ListIn(source, "keys")) {
        SliceKey& key = slice.keys.emplace_back();
        key.frame = SheetNumber(item, "frame", 0);
        key.bounds = SheetRect(item.Get("bounds"));
        if (const DataNode* center = item.Find("center")) key.center = SheetRect(*center);
        if (const DataNode* pivot = item.Find("pivot")) key.pivot = SheetPair(*pivot, "x", "y", -kLargestSheetNumber);
    }
    return slice;
}

Name ReadSheetImage(AssetLoad& load, const DataNode& image) {
    std::string_view path = image.text;
    // Older versions of Aseprite write the full path on the artist's machine.
    if (path.starts_with('/') || path.find(':') != std::string_view::npos) {
        path.remove_prefix(path.find_last_of("/\\") + 1);
    }
    const std::string texture = PathBeside(load.Path(), path);
    if (!load.Exists(texture)) load.ReportHarmless(image.position, MissingFileMessage(load.library.Files(), texture));
    return Name(texture);
}

// Only the names of items may come twice.
void RefuseRepeatedKeys(const DataNode& value, const DataNode& items) {
    std::set<std::string_view> keys;
    for (const DataNode& member : value.children) {
        if (value.form == DataNode::Form::Object && &value != &items && !keys.insert(member.name).second)
            FailAt(member.position, "the key '{}' is here twice", member.name);
        RefuseRepeatedKeys(member, items);
    }
}

class ExportedSheetReader {
public:
    ExportedSheetReader(AssetLoad& load, const DataNode& root)
        : load_(load), items_(root.Get("frames")), meta_(root.Get("meta")) {}

    SpriteSheet Read() {
        if (items_.children.empty()) FailAt(items_.position, "this sheet has no frames");
        ReadOrReport(load_.diagnostics, meta_.position,
                     [&] { sheet_.image = ReadSheetImage(load_, meta_.Get("image")); });
        std::vector<SheetItem> items;
        std::vector<std::string_view> names;
        ReadEach(items_.children, [&](const DataNode& item) {
            items.push_back(ReadSheetItem(item));
            const DataNode* name = item.Find("filename");
            names.emplace_back(name != nullptr ? name->text : item.name);
        });
        ReadEach(ListIn(meta_, "frameTags"), [&](const DataNode& tag) { sheet_.tags.push_back(ReadSheetTag(tag)); });
        ReadEach(ListIn(meta_, "slices"),
                 [&](const DataNode& slice) { sheet_.slices.push_back(ReadSheetSlice(slice)); });
        std::vector<std::string_view> layerNames;
        ReadEach(ListIn(meta_, "layers"), [&](const DataNode& layer) {
            // A group has no opacity.
            if (layer.Find("opacity") == nullptr) return;
            layerNames.emplace_back(layer.Get("name").text);
            listed_.push_back(&layer);
        });
        load_.diagnostics.ThrowFirstError();
        ItemPlaces places;
        ReadOrReport(load_.diagnostics, items_.position, [&] { places = PlaceItems(names, layerNames, sheet_.tags); });
        load_.diagnostics.ThrowFirstError();
        Fill(items, places);
        if (sheet_.layers.size() > 1) StackLayers();
        return std::move(sheet_);
    }

private:
    void ReadEach(std::span<const DataNode> list, FunctionRef<void(const DataNode&)> read) {
        if (list.size() > kMaxFrames) FailAt(list[kMaxFrames].position, "more items than the limit of {}", kMaxFrames);
        for (const DataNode& item : list) {
            ReadOrReport(load_.diagnostics, item.position, [&] { read(item); });
            StopIfHopeless(load_.diagnostics, item.position);
        }
    }

    void Fill(const std::vector<SheetItem>& items, const ItemPlaces& places) {
        int count = std::ranges::max(places.items, {}, &ItemPlace::frame).frame + 1;
        for (const Tag& tag : sheet_.tags) {
            if (places.numbered) count = std::max(count, tag.to + 1);
            if (tag.to < count) continue;
            FailAt(tag.position,
                   "'to' must be from {} to {}, not {}; a sheet that leaves frames out needs {{frame}} in its Item "
                   "Filename",
                   std::min(tag.from, count - 1), count - 1, tag.to);
        }
        if (count > kMaxFrames || places.layers.size() > kMaxLayers || count * places.layers.size() > kMaxSheetPieces) {
            FailAt(items_.position, "{} frames of {} layers are past the limit of {} frames, {} layers or {} in all",
                   count, places.layers.size(), kMaxFrames, kMaxLayers, kMaxSheetPieces);
        }
        sheet_.frames.assign(static_cast<size_t>(count), {{}, 0, false});
        for (const std::string& name : places.layers)
            sheet_.layers.push_back({name, Blend::Normal, std::vector<Piece>(sheet_.frames.size())});
        for (size_t i = 0; i < items.size(); i++) {
            sheet_.frames[places.items[i].frame] = items[i].frame;
            sheet_.layers[places.items[i].layer].pieces[places.items[i].frame] = items[i].piece;
        }
        // The sheet does not say how long a frame that it left out lasts.
        Frame before = *std::ranges::find(sheet_.frames, true, &Frame::exported);
        std::vector<int> exportedBefore{0};
        exportedBefore.reserve(sheet_.frames.size() + 1);
        for (Frame& frame : sheet_.frames) {
            if (!frame.exported) frame = {before.size, before.milliseconds, false};
            before = frame;
            exportedBefore.push_back(exportedBefore.back() + static_cast<int>(frame.exported));
        }
        for (const Tag& tag : sheet_.tags) {
            if (exportedBefore[tag.to + 1] > exportedBefore[tag.from]) continue;
            load_.diagnostics.Warning(
                tag.position,
                fmt::format("the tag '{}' has none of its frames in this sheet, and shows nothing", tag.name));
            break;
        }
    }

    // The sheet's list of layers, if it has one, gives their order, blend modes and z-indexes.
    void StackLayers() {
        std::multimap<std::string, SheetLayer, std::less<>> unlisted;
        for (const SheetLayer& layer : sheet_.layers) unlisted.emplace(layer.name, layer);
        std::vector<SheetLayer> stacked;
        for (const DataNode* listed : listed_) {
            ReadOrReport(load_.diagnostics, listed->position, [&] {
                const std::string& name = listed->Get("name").text;
                if (!unlisted.contains(name)) return;
                SheetLayer& layer =
                    stacked.emplace_back(std::move(unlisted.extract(unlisted.lower_bound(name)).mapped()));
                layer.blend = SheetChoice<Blend>(*listed, kBlendModes);
                for (const DataNode& cel : ListIn(*listed, "cels")) {
                    const int frame = SheetNumber(cel, "frame", 0);
                    if (frame < std::ssize(layer.pieces) && cel.Find("zIndex") != nullptr)
                        layer.pieces[frame].zIndex = SheetNumber(cel, "zIndex", -kLargestSheetNumber);
                }
            });
        }
        if (unlisted.empty()) sheet_.layers = std::move(stacked);
    }

    AssetLoad& load_;
    const DataNode& items_;
    const DataNode& meta_;
    /// The image layers that the sheet lists.
    std::vector<const DataNode*> listed_;
    SpriteSheet sheet_;
};

} // namespace

SpriteSheet ReadExportedSheet(AssetLoad& load) {
    const DataNode root = ReadJson(load.ReadText(load.Path()), Name(load.Path()), RepeatedKeys::Kept);
    RefuseRepeatedKeys(root, root.Get("frames"));
    return ExportedSheetReader(load, root).Read();
}

} // namespace pinion::aseprite
