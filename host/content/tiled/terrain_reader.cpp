#include "content/tiled/terrain_reader.h"

#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

#include <bit>
#include <optional>

namespace pinion {
namespace {

// Terrains that are further apart, or that nothing leads between, count as this far.
constexpr uint8_t kFarthestTerrain = 8;

// Calls `take` with each of exactly `count` numbers between commas. An empty one is -1.
void EachTerrainNumber(std::string_view text, size_t count, FunctionRef<void(size_t, int64_t)> take) {
    if (static_cast<size_t>(std::ranges::count(text, ',')) + 1 != count) Fail("'{}' is not {} numbers", text, count);
    for (size_t i = 0; i < count; i++) {
        const std::string_view item = text.substr(0, text.find(','));
        take(i, Trim(item).empty() ? -1 : ParseInteger(item));
        text.remove_prefix(std::min(item.size() + 1, text.size()));
    }
}

void MeasureTerrains(TerrainSet& set) {
    const size_t count = set.terrains.size() + 1;
    set.distances.assign(count * count, kFarthestTerrain);
    for (size_t i = 0; i < count; i++) set.distances[i * count] = 1;
    for (const TerrainTile& tile : set.tiles) {
        for (size_t mark = 0; mark < 8; mark++) {
            const uint8_t terrain = tile.marks[mark];
            if (terrain == 0) continue;
            for (const uint8_t other : tile.marks) set.distances[terrain * count + other] = 1;
            if (mark % 2 == 0 && (tile.marks[mark + 1] != terrain || tile.marks[(mark + 7) % 8] != terrain))
                set.terrains[terrain - 1U].joins = true;
        }
    }
    for (size_t via = 1; via < count; via++) {
        for (size_t from = 1; from < count; from++) {
            const int before = set.distances[from * count + via];
            for (size_t to = 1; to < count && before < kFarthestTerrain; to++) {
                uint8_t& distance = set.distances[from * count + to];
                distance = static_cast<uint8_t>(std::min<int>(distance, before + set.distances[via * count + to]));
            }
        }
    }
}

class TerrainReader {
public:
    TerrainReader(const XmlElement& tileset, uint32_t first, uint32_t end, TiledMap& map)
        : tileset_(tileset), first_(first), end_(end), map_(map) {
        for (const XmlElement& tile : tileset.children) {
            if (tile.Is("tile") && tile.Attribute("probability") != nullptr)
                chances_[NumberOf(tile, "id")] = ChanceOf(tile);
        }
    }

    void ReadWangSet(const XmlElement& element) {
        TerrainSet& set = Begin(element, element.Value("name"));
        // Before Tiled 1.5, corners and edges had colours of their own.
        AddTerrains(element, "wangcolor");
        AddTerrains(element, "wangedgecolor");
        const auto edgeColors = static_cast<int64_t>(set.terrains.size());
        AddTerrains(element, "wangcornercolor");
        const size_t type = TiledChoice(element, "type", {"mixed", "corner", "edge"});
        for (const XmlElement& tile : element.children) {
            if (!tile.Is("wangtile")) continue;
            TerrainMarks marks{};
            ParseAttribute(RequireAttribute(tile, "wangid"), [&](std::string_view text) {
                if (!text.starts_with("0x")) {
                    return EachTerrainNumber(text, 8, [&](size_t i, int64_t terrain) { marks[i] = Checked(terrain); });
                }
                for (size_t i = 0; i < 8 && i + 2 < text.size(); i++) {
                    const size_t digit = std::string_view("0123456789abcdef").find(text[text.size() - 1 - i]);
                    marks[i] = Checked(static_cast<int64_t>(digit) + (digit > 0 && i % 2 == 1 ? edgeColors : 0));
                }
            });
            // Tiled keeps the marks that a set had before its type was changed.
            for (size_t i = type - 1; type != 0 && i < 8; i += 2) marks[i] = 0;
            AddTile(NumberOf(tile, "tileid"), marks);
        }
        Finish();
    }

    // Before Tiled 1.5, a tile could also name the terrains of its corners.
    void ReadTerrainTypes(const XmlElement& element) {
        Begin(element, tileset_.Value("name"));
        AddTerrains(element, "terrain");
        for (const XmlElement& tile : tileset_.children) {
            if (!tile.Is("tile") || tile.Attribute("terrain") == nullptr) continue;
            TerrainMarks marks{};
            ParseAttribute(*tile.Attribute("terrain"), [&](std::string_view text) {
                constexpr std::array<size_t, 4> kCorners = {7, 1, 5, 3};
                EachTerrainNumber(text, 4, [&](size_t i, int64_t index) { marks[kCorners[i]] = Checked(index + 1); });
            });
            AddTile(NumberOf(tile, "id"), marks);
        }
        Finish();
    }

private:
    static float ChanceOf(const XmlElement& element) { return std::max(TiledNumber(element, "probability", 1), 0.F); }

    // 0 for a tile that the map does not have.
    uint32_t NumberOf(const XmlElement& element, std::string_view name) const {
        const int id = TiledInteger(element, name, -1, INT32_MAX, -1);
        const uint32_t number = first_ + static_cast<uint32_t>(id);
        return id >= 0 && number < end_ && number <= kMaxTileNumber && map_.TileOf(number) != nullptr ? number : 0;
    }

    uint8_t Checked(int64_t terrain) const {
        if (terrain < 0 || terrain > std::ssize(map_.terrains.back().terrains))
            Fail("the set has no terrain {}", terrain);
        return static_cast<uint8_t>(terrain);
    }

    TerrainSet& Begin(const XmlElement& element, std::string_view name) {
        if (map_.terrains.size() == kMaxTerrainSets)
            FailAt(element.position, "more terrain sets than the limit of {}", kMaxTerrainSets);
        terrainChances_.assign(1, 1);
        return map_.terrains.emplace_back(TerrainSet{std::string(name)});
    }

    void AddTerrains(const XmlElement& parent, std::string_view tag) {
        std::vector<Terrain>& terrains = map_.terrains.back().terrains;
        for (const XmlElement& element : parent.children) {
            if (!element.Is(tag)) continue;
            if (terrains.size() == kMaxTerrains)
                FailAt(element.position, "more terrains than the limit of {}", kMaxTerrains);
            terrains.push_back(
                {std::string(element.Value("name")), TiledColor(element, "color"), NumberOf(element, "tile")});
            terrainChances_.push_back(ChanceOf(element));
        }
    }

    void AddTile(uint32_t number, const TerrainMarks& marks) {
        if (number == 0 || marks == TerrainMarks{}) return;
        const auto own = chances_.find(number);
        double weight = own == chances_.end() ? 1 : own->second;
        for (const uint8_t terrain : marks) weight *= terrainChances_[terrain];
        map_.terrains.back().tiles.push_back({number, marks, static_cast<float>(std::min(weight, 1e30))});
    }

    void Finish() {
        TerrainSet& set = map_.terrains.back();
        std::array<bool, 2> used{};
        for (const TerrainTile& tile : set.tiles) {
            for (size_t i = 0; i < 8; i++) used[i % 2] = used[i % 2] || tile.marks[i] != 0;
        }
        set.kind = used[0] == used[1] ? TerrainKind::Mixed : used[0] ? TerrainKind::Edge : TerrainKind::Corner;
        MeasureTerrains(set);
        AddFlippedCopies(set);
        // Tiled stores no tile without marks, so the terrain's own picture is the only way to name a lone one.
        for (size_t i = 0; i < set.terrains.size(); i++) {
            const Terrain& terrain = set.terrains[i];
            const bool unmarked = std::ranges::count(set.tiles, terrain.picture, &TerrainTile::gid) == 0;
            if (terrain.joins && terrain.picture != 0 && unmarked)
                set.tiles.push_back({.gid = terrain.picture, .lone = static_cast<uint8_t>(i + 1)});
        }
        std::ranges::stable_sort(set.tiles, {}, [](const TerrainTile& tile) { return tile.gid & kTileNumberMask; });
    }

    void AddFlippedCopies(TerrainSet& set) const {
        const XmlElement* allowed = tileset_.Child("transformations");
        if (allowed == nullptr) return;
        const uint32_t mirrors =
            (TiledFlag(*allowed, "hflip") ? kFlipX : 0) | (TiledFlag(*allowed, "vflip") ? kFlipY : 0);
        const bool turns = TiledFlag(*allowed, "rotate");
        std::set<TerrainMarks> plain;
        if (TiledFlag(*allowed, "preferuntransformed")) {
            for (const TerrainTile& tile : set.tiles) plain.insert(tile.marks);
        }
        const size_t count = set.tiles.size();
        for (uint32_t bits = 1; bits < 8; bits++) {
            const uint32_t flips = bits << kFlipShift;
            if (turns ? mirrors == 0 && std::popcount(bits) != 2 : (flips & ~mirrors) != 0) continue;
            for (size_t i = 0; i < count; i++) {
                const TerrainTile copy{set.tiles[i].gid | flips, FlippedMarks(set.tiles[i].marks, flips),
                                       set.tiles[i].weight};
                if (!plain.contains(copy.marks)) set.tiles.push_back(copy);
            }
        }
    }

    const XmlElement& tileset_;
    uint32_t first_;
    uint32_t end_;
    TiledMap& map_;
    std::map<uint32_t, float> chances_;
    std::vector<float> terrainChances_;
};

} // namespace

void ReadTerrains(const XmlElement& tileset, uint32_t first, uint32_t end, TiledMap& map, Diagnostics& diagnostics) {
    // Made for the first set, since the tiles' probabilities matter to nothing else.
    std::optional<TerrainReader> reader;
    const auto read = [&](const XmlElement& element, void (TerrainReader::*readSet)(const XmlElement&)) {
        const size_t before = map.terrains.size();
        try {
            if (!reader) reader.emplace(tileset, first, end, map);
            (*reader.*readSet)(element);
        } catch (const Error& error) {
            if (map.terrains.size() > before) map.terrains.pop_back();
            diagnostics.Warning(error.PositionOr(element.position),
                                fmt::format("this terrain set is left out, since {}", error.what()));
        }
        // Without a reader or room, every later set would fail in the same way.
        return reader.has_value() && before < kMaxTerrainSets;
    };
    const XmlElement* types = tileset.Child("terraintypes");
    if (types != nullptr && !read(*types, &TerrainReader::ReadTerrainTypes)) return;
    const XmlElement* sets = tileset.Child("wangsets");
    if (sets == nullptr) return;
    for (const XmlElement& element : sets->children) {
        if (element.Is("wangset") && !read(element, &TerrainReader::ReadWangSet)) return;
    }
}

} // namespace pinion
