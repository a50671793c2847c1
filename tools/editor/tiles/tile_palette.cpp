#include "editor/tiles/tile_palette.h"

#include "editor/widgets/widgets.h"

namespace pinion::editor {

TilePalette::TilePalette(const TiledMap& map, const MapTileset& tileset) : map_(map) {
    for (uint32_t number = tileset.first; number < tileset.end; number++) {
        if (map.TileOf(number) != nullptr) numbers_.push_back(number);
    }
    if (numbers_.empty()) return;
    const TiledTile& first = map.tiles[numbers_.front()];
    const bool isSheet = map.tiles[numbers_.back()].texture == first.texture;
    const auto inFirstRow = [&](uint32_t number) { return map.tiles[number].source.min.y == first.source.min.y; };
    constexpr int kCollectionColumns = 8;
    const auto count = static_cast<int>(numbers_.size());
    columns_ =
        isSheet ? static_cast<int>(std::ranges::count_if(numbers_, inFirstRow)) : std::min(count, kCollectionColumns);
    rows_ = (count + columns_ - 1) / columns_;
    size_ = isSheet ? first.source.Size() : Vec2{32, 32};
}

void TilePalette::Begin(Canvas& canvas, const char* name, Renderer& renderer, float largestZoom) const {
    canvas.Begin(name, {}, Whole(), largestZoom);
    EachVisible(canvas, [&](uint32_t number, const Bounds& place) {
        const TiledTile& tile = map_.tiles[number];
        const Vec2 own = tile.source.Size();
        const float scale = std::min(size_.x / own.x, size_.y / own.y);
        canvas.AddPicture(tile.Drawn(), tile.source, Bounds::Around(place.Center(), own * (scale / 2)));
    });
    canvas.ShowPictures(renderer);
    if (size_.x * canvas.Zoom() < 8) return;
    EachVisible(canvas, [&](uint32_t, const Bounds& place) { canvas.Outline(place, Faded(theme::kField, 90)); });
}

void TilePalette::EachVisible(const Canvas& canvas, FunctionRef<void(uint32_t, const Bounds&)> visit) const {
    const Cell first = PlaceAt(canvas.Visible().min);
    const Cell last = PlaceAt(canvas.Visible().max);
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            if (const uint32_t number = NumberAt({x, y}); number != 0) visit(number, BoundsOf({{x, y}, {x, y}}));
        }
    }
}

Cell TilePalette::PlaceAt(Vec2 point) const {
    const auto within = [](float at, int count) {
        return static_cast<int>(std::clamp(at, 0.F, static_cast<float>(count - 1)));
    };
    return {within(point.x / size_.x, columns_), within(point.y / size_.y, rows_)};
}

Bounds TilePalette::BoundsOf(const CellRange& places) const {
    const auto corner = [this](int x, int y) { return Vec2{static_cast<float>(x), static_cast<float>(y)} * size_; };
    return {corner(places.min.x, places.min.y), corner(places.max.x + 1, places.max.y + 1)};
}

uint32_t TilePalette::NumberAt(Cell place) const {
    const int index = place.y * columns_ + place.x;
    return index < std::ssize(numbers_) ? numbers_[static_cast<size_t>(index)] : 0;
}

uint32_t PackedColor(Color color, float alpha) {
    return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, alpha});
}

bool TerrainRow(std::string_view name, Color color, bool selected, std::string_view detail) {
    ImGui::Dummy({Em(0.8F), Em(1)});
    const Bounds swatch = Bounds::Around(ItemBox().Center(), {Em(0.35F), Em(0.35F)});
    ImGui::GetWindowDrawList()->AddRectFilled(ToGui(swatch.min), ToGui(swatch.max), PackedColor(color), Em(0.15F));
    ImGui::SameLine();
    return ListRow(name, selected, detail);
}

} // namespace pinion::editor
