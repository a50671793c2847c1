#include "editor/animation/sheet_grid.h"

namespace pinion::editor {
namespace {

// The most equal parts that cut through nothing drawn, and of which none is blank. `inked` has each row or column.
size_t CountSheetParts(const std::vector<bool>& inked) {
    constexpr size_t kSmallestFrame = 6;
    for (size_t size = kSmallestFrame; size <= inked.size() / 2; size++) {
        bool fits = inked.size() % size == 0;
        for (size_t start = 0; fits && start < inked.size(); start += size) {
            const auto first = inked.begin() + static_cast<ptrdiff_t>(start);
            const bool cutsThrough = start > 0 && inked[start - 1] && inked[start];
            fits = !cutsThrough && std::count(first, first + static_cast<ptrdiff_t>(size), true) > 0;
        }
        if (fits) return inked.size() / size;
    }
    return 1;
}

} // namespace

Vec2 GuessFrameSize(const Picture& sheet) {
    std::vector<bool> columns(static_cast<size_t>(sheet.width));
    std::vector<bool> rows(static_cast<size_t>(sheet.height));
    for (int y = 0; y < sheet.height; y++) {
        for (int x = 0; x < sheet.width; x++) {
            if (sheet.At(x, y).a != 0) columns[static_cast<size_t>(x)] = rows[static_cast<size_t>(y)] = true;
        }
    }
    const Vec2 size{sheet.Size().x / static_cast<float>(CountSheetParts(columns)),
                    sheet.Size().y / static_cast<float>(CountSheetParts(rows))};
    const float side = std::min(size.x, size.y);
    const float longer = std::max(size.x, size.y);
    return longer > 2 * side && std::fmod(longer, side) == 0 ? Vec2{side, side} : size;
}

} // namespace pinion::editor
