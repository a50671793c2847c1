#include "content/ldtk/ldtk_project.h"

#include "content/json_reader.h"
#include "content/ldtk/ldtk_fields.h"
#include "content/ldtk/ldtk_keys.h"
#include "content/tiled/tiled_values.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr int kLargestLdtkGrid = 100'000;
constexpr int kLargestLdtkPicture = 1'000'000;
constexpr int kLargestLdtkValue = 10'000;

LdtkPath ReadLdtkPath(const LdtkJson& owner, std::string_view key) {
    const DataNode* path = owner.Find(key);
    return {std::string(owner.ShortText(key, "", 1000)), (path != nullptr ? *path : owner.node).position};
}

// Reads what lies in a level, for the project's file or the level's own.
class LdtkLayerReader {
public:
    LdtkLayerReader(AssetLoad& load, const LdtkProject& project) : load_(load), project_(project) {}

    LdtkJson Checked(const DataNode& node, std::string_view known) {
        const LdtkJson object(node);
        for (const DataNode& member : node.children) {
            if (!project_.reportsUnknown || HasWord(known, member.name) || !unknown_.insert(member.name).second)
                continue;
            load_.diagnostics.Warning(member.position,
                                      fmt::format("'{}' is not known, and has no effect", member.name));
        }
        return object;
    }

    std::vector<LdtkLayer> ReadLayers(const LdtkJson& level) {
        level.Get("layerInstances");
        const std::span<const DataNode> all = level.List("layerInstances");
        std::vector<LdtkLayer> layers;
        for (auto node = all.rbegin(); node != all.rend(); ++node) {
            const LdtkJson in = Checked(*node, kLdtkLayerKeys);
            const std::string_view type = in.Text("__type");
            if (HasWord("IntGrid Entities Tiles AutoLayer", type)) {
                layers.push_back(ReadLayer(in, type, level.Uid("uid")));
            } else {
                load_.diagnostics.Warning(node->position,
                                          fmt::format("the layer '{}' is left out: its type {} is not known",
                                                      in.ShortText("__identifier"), type));
            }
        }
        return layers;
    }

private:
    LdtkLayer ReadLayer(const LdtkJson& in, std::string_view type, int levelUid) {
        LdtkLayer layer{.form = type == "IntGrid"    ? LdtkLayer::Form::Integers
                                : type == "Entities" ? LdtkLayer::Form::Entities
                                                     : LdtkLayer::Form::Tiles,
                        .name = std::string(in.ShortText("__identifier")),
                        .uid = in.Uid("layerDefUid"),
                        .tileset = in.Uid("__tilesetDefUid"),
                        .gridSize = in.Integer("__gridSize", 1, kLargestLdtkGrid),
                        .size = {in.Integer("__cWid", 0, kMaxCell), in.Integer("__cHei", 0, kMaxCell)},
                        .offset = in.Pair("__pxTotalOffsetX", "__pxTotalOffsetY"),
                        .opacity = std::clamp(in.Number("__opacity", 1), 0.F, 1.F),
                        .visible = in.Flag("visible", true),
                        .position = in.node.position};
        if (layer.form == LdtkLayer::Form::Integers) ReadValues(in, layer);
        for (const std::string_view list : {"autoLayerTiles", "gridTiles"}) {
            for (const DataNode& tile : in.List(list)) ReadTile(Checked(tile, kLdtkTileKeys), layer);
        }
        for (const DataNode& entity : in.List("entityInstances"))
            layer.entities.push_back(ReadEntity(Checked(entity, kLdtkEntityKeys), layer, levelUid));
        return layer;
    }

    void ReadValues(const LdtkJson& in, LdtkLayer& layer) {
        const size_t count = static_cast<size_t>(layer.size.x) * static_cast<size_t>(layer.size.y);
        cells_ += count;
        if (cells_ > kMaxMapCells) FailAt(layer.position, "more cells than the limit of {}", kMaxMapCells);
        // Before LDtk 0.8, only the filled cells were listed, and their values began at 0.
        if (in.Find("intGridCsv") == nullptr && in.Find("intGrid") != nullptr) {
            layer.values.resize(count);
            for (const DataNode& node : in.List("intGrid")) {
                const auto index =
                    static_cast<size_t>(LdtkJson(node).Integer("coordId", 0, static_cast<int>(count) - 1));
                layer.values[index] = LdtkJson(node).Integer("v", -1, kLargestLdtkValue - 1) + 1;
            }
            return;
        }
        const std::span<const DataNode> values = in.List("intGridCsv");
        if (values.size() != count) {
            FailAt(in.Get("intGridCsv").position, "the layer '{}' has {} by {} cells, but {} values", layer.name,
                   layer.size.x, layer.size.y, values.size());
        }
        layer.values.reserve(count);
        for (const DataNode& value : values) layer.values.push_back(LdtkJson::IntegerOf(value, 0, kLargestLdtkValue));
    }

    void ReadTile(const LdtkJson& in, LdtkLayer& layer) {
        const auto tileset = project_.tilesets.find(layer.tileset);
        const int id = in.Integer("t", 0, INT32_MAX);
        // LDtk keeps the tiles of a picture that has shrunk or gone.
        if (tileset == project_.tilesets.end() || id >= tileset->second.count) {
            if (unknown_.insert("tile of " + layer.name).second) {
                load_.diagnostics.Warning(in.node.position, fmt::format("the tileset of '{}' has no tile {}, so it and "
                                                                        "any like it are left out",
                                                                        layer.name, id));
            }
            return;
        }
        const int flips = in.Integer("f", 0, 3, 0);
        layer.tiles.push_back({in.Pair("px"), in.Pair("src"), id,
                               (flips % 2 == 1 ? kFlipX : 0) | (flips >= 2 ? kFlipY : 0),
                               std::clamp(in.Number("a", 1), 0.F, 1.F)});
    }

    TiledObject ReadEntity(const LdtkJson& in, const LdtkLayer& layer, int levelUid) const {
        const auto found = project_.entityTypes.find(in.Uid("defUid"));
        const LdtkEntityType type = found != project_.entityTypes.end() ? found->second : LdtkEntityType{};
        // Entities have had iids since LDtk 1.0.
        const std::string madeUp = fmt::format("{}-{}-{}", levelUid, layer.uid, layer.entities.size());
        const std::string_view iid = in.Text("iid", madeUp);
        TiledObject entity;
        entity.id = ObjectIdOf(iid);
        // As with a tile of Tiled, a prefab keeps its own size unless the entity's can be chosen.
        entity.form = type.resizable ? TiledObject::Form::Rectangle : TiledObject::Form::Tile;
        entity.name = entity.className = Name(in.ShortText("__identifier"));
        entity.size = Max(in.Pair("width", "height", type.size), {});
        const Vec2 pivot = in.Find("__pivot") != nullptr ? in.Pair("__pivot") : type.pivot;
        entity.position = in.Pair("px") + (Vec2{0.5F, 0.5F} - pivot) * entity.size;
        entity.source = in.node.position;
        entity.properties = ReadLdtkFields(in, project_, layer.gridSize, entity.position, load_.diagnostics);
        entity.properties.Inherit(
            {{{.name = "iid", .value = std::string(iid), .position = entity.source, .isField = true},
              {.name = "tags", .value = type.tags, .position = entity.source}}});
        if (const TiledProperty* name = entity.properties.Find("Node_Name"); name != nullptr && !name->value.empty())
            entity.name = Name(name->value);
        return entity;
    }

    AssetLoad& load_;
    const LdtkProject& project_;
    std::set<std::string> unknown_;
    size_t cells_ = 0;
};

class LdtkProjectReader {
public:
    LdtkProjectReader(AssetLoad& load, LdtkProject& project) : load_(load), project_(project), layers_(load, project) {}

    void Read(const DataNode& node) {
        ReadVersion(LdtkJson(node));
        const LdtkJson root = layers_.Checked(node, kLdtkProjectKeys);
        project_.gridSize = root.Integer("defaultGridSize", 1, kLargestLdtkGrid, 16);
        const LdtkJson defs(root.Get("defs"));
        for (const DataNode& each : defs.List("tilesets")) ReadTileset(layers_.Checked(each, kLdtkTilesetKeys));
        for (const DataNode& each : defs.List("layers")) ReadLayerType(layers_.Checked(each, kLdtkLayerTypeKeys));
        for (const DataNode& each : defs.List("entities")) ReadEntityType(LdtkJson(each));
        if (root.List("worlds").empty() || !root.List("levels").empty()) PlaceLevels(root, "World");
        for (const DataNode& each : root.List("worlds")) {
            const LdtkJson world = layers_.Checked(each, kLdtkWorldKeys);
            PlaceLevels(world, world.ShortText("identifier"));
        }
        // Once all have their names, since they refer to each other.
        for (size_t i = 0; i < sources_.size(); i++) ReadLevel(LdtkJson(*sources_[i]), project_.places[i]);
    }

private:
    void ReadVersion(const LdtkJson& root) {
        if (root.Find("jsonVersion") == nullptr) {
            FailAt(root.node.position, "this is not an LDtk project{}",
                   root.Find("layerInstances") != nullptr ? ", but one of its levels; name the project, and a Level"
                                                          : "");
        }
        std::string_view text = root.Text("jsonVersion");
        std::array<int, 2> version{};
        for (int& part : version) {
            for (; !text.empty() && text[0] >= '0' && text[0] <= '9' && part < 1000; text.remove_prefix(1))
                part = part * 10 + (text[0] - '0');
            if (!text.empty()) text.remove_prefix(1);
        }
        if (version < std::array{0, 6}) {
            FailAt(root.Get("jsonVersion").position,
                   "this is from LDtk {}, before 0.6; open and save it in a newer one", root.Text("jsonVersion"));
        }
        project_.reportsUnknown = version >= std::array{1, 5};
    }

    void ReadTileset(const LdtkJson& in) {
        LdtkTileset tileset{.picture = ReadLdtkPath(in, "relPath"),
                            .size = in.Integer("tileGridSize", 1, kLargestLdtkGrid),
                            .spacing = in.Integer("spacing", 0, kLargestLdtkGrid, 0),
                            .padding = in.Integer("padding", 0, kLargestLdtkGrid, 0)};
        const auto fitting = [&](std::string_view side) {
            const int step = tileset.size + tileset.spacing;
            return std::max(in.Integer(side, 0, kLargestLdtkPicture) - 2 * tileset.padding + step - 1, 0) / step;
        };
        tileset.columns = fitting("pxWid");
        tileset.count = static_cast<int>(std::min<int64_t>(int64_t{tileset.columns} * fitting("pxHei"), INT32_MAX / 2));
        for (const DataNode& node : in.List("enumTags")) {
            const LdtkJson tag(node);
            for (const DataNode& id : tag.List("tileIds")) {
                TiledTile& tile = Detail(tileset.details, LdtkJson::IntegerOf(id, 0, INT32_MAX), id);
                const Name name(tag.ShortText("enumValueId"));
                if (tile.className.Empty()) tile.className = name;
                tile.properties.all.push_back(
                    {.name = std::string(name.View()), .value = "true", .position = id.position});
            }
        }
        for (const DataNode& node : in.List("customData")) {
            const LdtkJson data(node);
            TiledProperties& properties =
                Detail(tileset.details, data.Integer("tileId", 0, INT32_MAX), node).properties;
            ReadLdtkNotes(data, "data", properties);
            properties.all.push_back({.name = "data", .value = std::string(data.Text("data", ""))});
        }
        for (auto& [id, tile] : tileset.details) tile.surface = SurfaceOf(tile.properties, load_.diagnostics);
        project_.tilesets[in.Uid("uid")] = std::move(tileset);
    }

    // A few bytes of the file can stand for one.
    TiledTile& Detail(std::map<int, TiledTile>& tiles, int id, const DataNode& node) {
        if (++details_ > kMaxTileNumber)
            FailAt(node.position, "more tags, notes and values than the limit of {}", kMaxTileNumber);
        return tiles[id];
    }

    void ReadLayerType(const LdtkJson& in) {
        LdtkLayerType type{.parallax = Min(Max(in.Pair("parallaxFactorX", "parallaxFactorY"), {-1, -1}), {1, 1}),
                           .scalesWithParallax = in.Flag("parallaxScaling", true),
                           .tilePivot = in.Pair("tilePivotX", "tilePivotY")};
        ReadLdtkNotes(in, "doc", type.properties);
        std::map<int, std::string_view> groups;
        for (const DataNode& group : in.List("intGridValuesGroups"))
            groups[LdtkJson(group).Uid("uid")] = LdtkJson(group).ShortText("identifier", "");
        int place = 0;
        for (const DataNode& node : in.List("intGridValues")) {
            const LdtkJson value(node);
            TiledTile& tile = Detail(type.values, value.Integer("value", 0, kLargestLdtkValue, ++place), node);
            const std::string_view group = groups[value.Uid("groupUid")];
            tile.className = Name(value.ShortText("identifier", ""));
            tile.fill = value.Colour("color");
            tile.properties.all = {{.name = "group", .value = std::string(group)}};
            tile.surface = SurfaceOfLdtkName(tile.className.View()).Over(SurfaceOfLdtkName(group));
        }
        project_.layerTypes[in.Uid("uid")] = std::move(type);
    }

    void ReadEntityType(const LdtkJson& in) {
        constexpr size_t kLongestTags = 1000;
        LdtkEntityType type{in.Pair("width", "height"), in.Pair("pivotX", "pivotY"),
                            in.Flag("resizableX", false) || in.Flag("resizableY", false)};
        for (const DataNode& tag : in.List("tags")) type.tags.append(type.tags.empty() ? "" : " ").append(tag.text);
        if (type.tags.size() > kLongestTags)
            FailAt(in.node.position, "this entity's tags are longer than the limit of {} bytes", kLongestTags);
        project_.entityTypes[in.Uid("uid")] = std::move(type);
    }

    // The levels of a linear world have no places or neighbours of their own, so they are put end to end.
    void PlaceLevels(const LdtkJson& world, std::string_view name) {
        const std::string_view layout = world.Text("worldLayout", "Free");
        const bool across = layout == "LinearHorizontal";
        const bool linear = across || layout == "LinearVertical";
        if (!linear && !HasWord("Free GridVania", layout)) {
            load_.diagnostics.Warning(world.Get("worldLayout").position,
                                      fmt::format("the layout {} is not known, and is taken for Free", layout));
        }
        const size_t first = project_.places.size();
        Vec2 next;
        for (const DataNode& node : world.List("levels")) {
            const LdtkJson in = layers_.Checked(node, kLdtkLevelKeys);
            const size_t index = project_.places.size();
            if (index == kMaxLdtkLevels) FailAt(node.position, "more levels than the limit of {}", kMaxLdtkLevels);
            const Vec2 corner = linear ? next : in.Pair("worldX", "worldY");
            const Vec2 size = Max({in.Number("pxWid"), in.Number("pxHei")}, {});
            next += size * (across ? Vec2{1, 0} : Vec2{0, 1});
            MapLevel place{.name = std::string(in.ShortText("identifier")),
                           .world = project_.worlds.size(),
                           .depth = in.Integer("worldDepth", -kMaxCell, kMaxCell, 0),
                           .box = {corner, corner + size}};
            if (!names_.insert(ToLower(place.name)).second) place.name = fmt::format("{}/{}", name, place.name);
            if (linear && index > first) {
                place.neighbours.push_back({across ? "w" : "n", index - 1});
                project_.places.back().neighbours.push_back({across ? "e" : "s", index});
            }
            project_.levelsByIid.emplace(in.Text("iid", ""), index);
            byUid_.emplace(in.Uid("uid"), index);
            project_.places.push_back(std::move(place));
            sources_.push_back(&node);
            placedInLine_.push_back(linear);
        }
        project_.levelsByIid.erase("");
        project_.worlds.emplace_back(name);
    }

    void ReadLevel(const LdtkJson& in, MapLevel& place) {
        place.properties = ReadLdtkFields(in, project_, project_.gridSize, {}, load_.diagnostics);
        place.properties.Inherit({{{.name = "iid", .value = std::string(in.Text("iid", ""))},
                                   {.name = "depth", .value = fmt::format("{}", place.depth)},
                                   {.name = "world", .value = project_.worlds[place.world]}}});
        for (const DataNode& node : in.List("__neighbours")) {
            const LdtkJson neighbour(node);
            const auto byIid = project_.levelsByIid.find(neighbour.Text("levelIid", ""));
            const auto byUid = neighbour.Uid("levelUid") < 0 ? byUid_.end() : byUid_.find(neighbour.Uid("levelUid"));
            const bool hasIid = byIid != project_.levelsByIid.end();
            if ((hasIid || byUid != byUid_.end()) && !placedInLine_[project_.levels.size()])
                place.neighbours.push_back(
                    {std::string(neighbour.Text("dir")), hasIid ? byIid->second : byUid->second});
        }
        LdtkLevel level{.background = ReadBackground(in)};
        if (in.Find("layerInstances") == nullptr) level.file = ReadLdtkPath(in, "externalRelPath");
        if (level.file.text.empty()) level.layers = layers_.ReadLayers(in);
        project_.levels.push_back(std::move(level));
    }

    static LdtkBackground ReadBackground(const LdtkJson& level) {
        LdtkBackground background{.color = level.Colour("__bgColor")};
        if (level.Find("__bgPos") == nullptr) return background;
        const LdtkJson in(level.Get("__bgPos"));
        const Vec2 size = in.Pair("cropRect", 2);
        background.picture = ReadLdtkPath(level, "bgRelPath");
        background.source = Bounds{{}, size}.Shifted(in.Pair("cropRect"));
        background.box = Bounds{{}, size * in.Pair("scale")}.Shifted(in.Pair("topLeftPx"));
        if (level.Text("bgPos", "") == "Repeat")
            background.repeatsAbout = level.Pair("bgPivotX", "bgPivotY", {0.5F, 0.5F});
        return background;
    }

    AssetLoad& load_;
    LdtkProject& project_;
    LdtkLayerReader layers_;
    std::vector<const DataNode*> sources_;
    std::vector<bool> placedInLine_;
    std::map<int, size_t> byUid_;
    std::set<std::string> names_;
    uint32_t details_ = 0;
};

} // namespace

LdtkProject ReadLdtkProject(AssetLoad& load) {
    LdtkProject project{.file = Name(load.Path())};
    LdtkProjectReader(load, project).Read(ReadJson(load.ReadText(load.Path()), project.file));
    return project;
}

std::vector<LdtkLayer> ReadLdtkLevelFile(AssetLoad& load, const LdtkProject& project, const LdtkLevel& level) {
    const std::string path = ResolveLdtkPath(project, level.file);
    std::string text;
    try {
        text = load.ReadText(path);
    } catch (const Error& error) {
        throw Error(error.what(), error.PositionOr(level.file.position));
    }
    const DataNode root = ReadJson(text, Name(path));
    LdtkLayerReader reader(load, project);
    return reader.ReadLayers(reader.Checked(root, kLdtkLevelKeys));
}

std::string ResolveLdtkPath(const LdtkProject& project, const LdtkPath& path) {
    try {
        return PathBeside(project.file.View(), path.text);
    } catch (const Error& error) {
        throw Error(error.what(), path.position);
    }
}

} // namespace pinion
