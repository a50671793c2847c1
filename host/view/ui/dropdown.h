#pragma once

#include "view/ui/layout.h"

namespace pinion {

/// Takes the first option off a list that `|` or line ends part.
std::string_view TakeOption(std::string_view& options);

struct Dropdown : Control {
    static void Describe(Describer<Dropdown>& d);
    static constexpr Signal<int> Changed{{"Changed"}};
    static constexpr int kMostOptions = 1000;

    void SetOptions(std::string_view options);
    void MarkOptionsPlain() { plainOptions = true; }
    void CheckOptions(World& world, SourcePosition position, Diagnostics& diagnostics) const;
    int Count() const;
    /// As it is written. Empty for an index that it has not.
    std::string_view Option(int index) const;
    /// One of those, in the player's language.
    std::string_view Shown(World& world, std::string_view option) const;
    std::string_view SelectedOption() const { return Option(Selected); }

    bool Open(World& world) const;
    /// Opens its list, or closes it.
    void Press(World& world);
    /// The player's doing, so it closes the list and signals a change.
    void Choose(World& world, int index);
    /// The part of a box of this size that shows the option.
    Bounds ValueBox(Vec2 size) const { return {{Text.empty() ? 0 : std::floor(size.x / 2), 0}, size}; }

    std::string Options;
    int Selected = 0;
    int Rows = 8;
    pinion::Color ListBackground = kDefaultListColor;
    /// While it is open: the row under the focus, and the first that is in view.
    int highlighted = 0;
    int firstRow = 0;
    bool plainOptions = false;
};

/// An open list, in the pixels of its drop-down.
struct DropdownList {
    DropdownList(const PlacedWidget& placed, Vec2 screenSize);

    Bounds RowBox(int option) const;
    /// -1 outside the list.
    int OptionAt(Vec2 point) const;
    /// The first row that shows this option, and is nearest to the present one.
    int FirstShowing(int option) const { return std::clamp(first, option - rows + 1, option); }

    Bounds box;
    float rowHeight = 0;
    int count = 0;
    int rows = 0;
    int first = 0;
};

} // namespace pinion
