// What a TileMap tells of the levels and entities of an LDtk project.
#include "core/text.h"
#include "view/tiles/tile_map.h"
#include "world/world.h"

namespace pinion {
namespace {

std::span<const MapLevel> LevelsOf(const TiledMap* map) {
    return map != nullptr && map->levels.all != nullptr ? std::span(*map->levels.all) : std::span<const MapLevel>();
}

const MapLevel& LevelNamed(const TiledMap& map, std::string_view name) {
    const std::span<const MapLevel> levels = LevelsOf(&map);
    if (name.empty() && map.levels.shown) return levels[*map.levels.shown];
    for (const MapLevel& level : levels) {
        if (EqualsIgnoreCase(level.name, name)) return level;
    }
    // It may have been chosen by its iid, or with its world.
    if (map.levels.shown && MapName::Parse(map.file.View()).level == name) return levels[*map.levels.shown];
    std::vector<std::string_view> known;
    known.reserve(levels.size());
    for (const MapLevel& level : levels) known.push_back(level.name);
    Fail("'{}' has no level '{}'{}", MapName::Parse(map.file.View()).file, name, DidYouMean(name, known));
}

} // namespace

int TileMap::LevelCount(World& world) const { return static_cast<int>(LevelsOf(Map(world)).size()); }

std::string_view TileMap::LevelName(World& world, int index) const {
    const std::span<const MapLevel> levels = LevelsOf(Map(world));
    if (index < 0 || index >= std::ssize(levels))
        Fail("TileMap.LevelName: there is no level {} among {}", index, levels.size());
    return levels[static_cast<size_t>(index)].name;
}

std::string_view TileMap::LevelAt(World& world, Vec2 point) const {
    const TiledMap& map = RequireMap(world);
    const Vec2 pixel = PixelAt(world, map, point) + map.levels.origin;
    const std::span<const MapLevel> levels = LevelsOf(&map);
    std::string_view found;
    int best = 0;
    for (size_t i = 0; i < levels.size(); i++) {
        const MapLevel& level = levels[i];
        if (level.world != map.levels.world || level.depth != map.levels.depth.value_or(level.depth) ||
            !level.box.Contains(pixel) || pixel.x == level.box.max.x || pixel.y == level.box.max.y)
            continue;
        const int score = map.levels.shown == i ? 3 : level.depth == 0 ? 2 : 1;
        if (score > best) found = level.name;
        best = std::max(best, score);
    }
    return found;
}

Vec2 TileMap::LevelPosition(World& world, std::string_view level) const {
    const TiledMap& map = RequireMap(world);
    return FromPixels(map, world.WorldTransform(node)).Point(LevelNamed(map, level).box.min - map.levels.origin);
}

Vec2 TileMap::LevelSize(World& world, std::string_view level) const {
    const TiledMap& map = RequireMap(world);
    return FromPixels(map, {}).Vector(LevelNamed(map, level).box.Size());
}

std::string_view TileMap::LevelProperty(World& world, std::string_view level, std::string_view name) const {
    return LevelNamed(RequireMap(world), level).properties.Text(name);
}

std::string_view TileMap::Neighbour(World& world, std::string_view level, std::string_view direction, int index) const {
    if (!direction.empty() && !HasWord("n ne e se s sw w nw < > o", direction))
        Fail("TileMap.Neighbour: '{}' is not one of n, ne, e, se, s, sw, w, nw, <, > and o", direction);
    const TiledMap& map = RequireMap(world);
    int passed = 0;
    for (const MapLevel::Neighbour& each : LevelNamed(map, level).neighbours) {
        if ((direction.empty() || each.direction == direction) && passed++ == index)
            return LevelsOf(&map)[each.level].name;
    }
    return {};
}

NodeId TileMap::FindEntity(World& world, std::string_view iid) const {
    const uint64_t key = FirstObjectKey(world) + ObjectIdOf(iid);
    NodeId child = world.FirstChild(node);
    while (child && world.Info(child).key != key) child = world.NextSibling(child);
    return child;
}

Vec2 TileMap::EntityPosition(World& world, std::string_view iid) const {
    const TiledMap& map = RequireMap(world);
    const TiledObject* entity = map.FindObject(ObjectIdOf(iid));
    if (entity == nullptr) Fail("'{}' has no entity '{}'", mapName.View(), iid);
    return FromPixels(map, world.WorldTransform(node)).Point(entity->position);
}

} // namespace pinion
