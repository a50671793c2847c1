#include "view/ui/dropdown.h"

#include "core/text.h"
#include "view/draw_context.h"
#include "view/shapes.h"
#include "view/ui/describe_widget.h"
#include "view/ui/menu.h"
#include "view/ui/texts.h"

#include <utility>

namespace pinion {
namespace {

int CountOptions(std::string_view options) {
    int count = 0;
    while (!TakeOption(options).empty()) count++;
    return count;
}

void RequireFewOptions(std::string_view options) {
    if (CountOptions(options) > Dropdown::kMostOptions)
        Fail("Dropdown.Options has more than the limit of {}", Dropdown::kMostOptions);
}

} // namespace

std::string_view TakeOption(std::string_view& options) {
    std::string_view option;
    while (option.empty() && !options.empty()) {
        const size_t end = std::min(options.find_first_of("|\n"), options.size());
        option = Trim(options.substr(0, end));
        options.remove_prefix(std::min(end + 1, options.size()));
    }
    return option;
}

void Dropdown::SetOptions(std::string_view options) {
    RequireFewOptions(options);
    Options = options;
    plainOptions = false;
}

void Dropdown::CheckOptions(World& world, SourcePosition position, Diagnostics& diagnostics) const {
    CheckText(world, position, diagnostics);
    if (Count() > kMostOptions)
        diagnostics.Error(position, fmt::format("Dropdown.Options has more than the limit of {}", kMostOptions));
    if (Count() > 0 && Selected >= Count()) {
        diagnostics.Error(position, fmt::format("Dropdown.Selected counts from 0, so it must be less than {}, not {}",
                                                Count(), Selected));
    }
}

int Dropdown::Count() const { return CountOptions(Options); }

std::string_view Dropdown::Option(int index) const {
    std::string_view rest = Options;
    std::string_view option;
    for (int i = 0; i <= index && (i == 0 || !option.empty()); i++) option = TakeOption(rest);
    return option;
}

std::string_view Dropdown::Shown(World& world, std::string_view option) const {
    return Translate && !plainOptions && !option.empty() ? pinion::Translate(world, Context.View(), option) : option;
}

bool Dropdown::Open(World& world) const { return world.Service<Menus>().openList == node; }

void Dropdown::Press(World& world) {
    NodeId& open = world.Service<Menus>().openList;
    if (open == node) {
        open = {};
    } else if (!Disabled && Count() > 0) {
        open = node;
        highlighted = std::clamp(Selected, 0, Count() - 1);
        firstRow = std::max(highlighted - Rows / 2, 0);
    }
}

void Dropdown::Choose(World& world, int index) {
    world.Service<Menus>().openList = {};
    if (std::exchange(Selected, index) != index) world.Emit(Changed, node, index);
}

void Dropdown::Describe(Describer<Dropdown>& d) {
    using D = Dropdown;
    d.Named("Dropdown", "A choice of one from a list, which opens when it is pressed.");
    d.Authored("Options", &D::Options, "The choices, parted by `|` or line ends. A script's are not translated.")
        .SetBy<&D::SetOptions>()
        .AfterScriptSet<&D::MarkOptionsPlain>();
    d.Authored("Selected", &D::Selected, "Which is chosen, from 0; -1 is none. Setting it gives no signal.")
        .AtLeast(-1);
    d.Authored("Rows", &D::Rows, "The most that the open list shows at once.").Range(1, kMostOptions);
    DescribeThemed<&D::ListBackground, ThemeField::ListBackground>(d, "ListBackground", "The colour of the open list.");
    DescribeControl(d);
    d.Computed<&D::SelectedOption>("SelectedOption", "The chosen one as Options has it, or empty.");
    d.Computed<&D::Count>("Count", "How many options it has.");
    d.Computed<&D::Open>("Open", "Whether its list is shown.");
    d.Method<&D::Press>("Press", "", "Opens its list, or closes it.");
    d.Emits(Changed, "selected", "The player chose another option.");
    d.Hidden("highlighted", &D::highlighted);
    d.Hidden("firstRow", &D::firstRow);
    d.Hidden("plainOptions", &D::plainOptions);
    d.Check<&D::CheckOptions>();
}

// It hangs below its box. Near the bottom of the screen it stands above it instead, or else covers it.
DropdownList::DropdownList(const PlacedWidget& placed, Vec2 screenSize)
    : rowHeight(std::max(placed.size.y, 1.F)), count(placed.As<Dropdown>().Count()) {
    const Dropdown& dropdown = placed.As<Dropdown>();
    const Bounds value = dropdown.ValueBox(placed.size);
    rows = std::max(std::min(count, dropdown.Rows), 1);
    float top = value.max.y;
    if (placed.order.space == Space::Screen) {
        const Bounds screen = QuadBounds(placed.transform.Inverse() * BoxTransform({{}, screenSize}));
        const float fitting = std::floor(screen.Size().y / rowHeight);
        if (fitting < static_cast<float>(rows)) rows = static_cast<int>(std::max(fitting, 1.F));
        const float height = rowHeight * static_cast<float>(rows);
        if (top + height > screen.max.y) top = -height >= screen.min.y ? -height : std::floor(screen.max.y - height);
    }
    box = {{value.min.x, top}, {value.max.x, top + rowHeight * static_cast<float>(rows)}};
    first = std::clamp(dropdown.firstRow, 0, std::max(count - rows, 0));
}

Bounds DropdownList::RowBox(int option) const {
    const float top = box.min.y + rowHeight * static_cast<float>(option - first);
    return {{box.min.x, top}, {box.max.x, top + rowHeight}};
}

int DropdownList::OptionAt(Vec2 point) const {
    if (!box.Contains(point)) return -1;
    return std::min(first + std::min(static_cast<int>((point.y - box.min.y) / rowHeight), rows - 1), count - 1);
}

} // namespace pinion
