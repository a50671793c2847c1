#include "view/ui/text_field.h"

#include "core/characters.h"
#include "text/caret.h"
#include "view/ui/describe_widget.h"
#include "view/ui/menu.h"
#include "view/ui/shown_text.h"
#include "world/world.h"

#include <utility>

namespace pinion {
namespace {

// A character can have any number of accents, so its bytes have a limit too.
constexpr size_t kMostBytesForACharacter = 32;

size_t PrintableLength(std::string_view typed) {
    const auto isKey = [](char c) { return static_cast<unsigned char>(c) < ' '; };
    return static_cast<size_t>(std::ranges::find_if(typed, isKey) - typed.begin());
}

} // namespace

TextField* FieldBeingEdited(World& world) {
    TextField* field = world.Get<TextField>(world.Service<Menus>().Editing);
    return field != nullptr && world.Active(field->node) && field->Visible && !field->Disabled ? field : nullptr;
}

void TextField::SetText(std::string_view text) {
    if (text.size() > kLongest * kMostBytesForACharacter)
        Fail("TextField.Text is longer than the limit of {} bytes", kLongest * kMostBytesForACharacter);
    if (Text == text) return;
    Text = text;
    caret = anchor = INT32_MAX;
    scroll = 0;
}

bool TextField::Editing(World& world) const { return FieldBeingEdited(world) == this; }

void TextField::StartEditing(World& world) const {
    if (Menu* menu = world.GetInParents<Menu>(node)) menu->Focus = node;
    world.Service<Menus>().Editing = node;
}

void TextField::StopEditing(World& world) const {
    if (NodeId& editing = world.Service<Menus>().Editing; editing == node) editing = {};
}

void TextField::SelectAll() {
    anchor = 0;
    caret = INT32_MAX;
}

std::string_view TextField::SelectedText() const {
    return std::string_view(Text).substr(SelectionStart(), SelectionEnd() - SelectionStart());
}

void TextField::MoveCaret(size_t place, bool extends) {
    caret = static_cast<int>(place);
    if (!extends) anchor = caret;
    blink = 0;
}

// Takes as much of the text as there is room for. False if nothing changed.
bool TextField::Replace(size_t from, size_t to, std::string_view text) {
    const auto longest = static_cast<size_t>(MaxLength);
    Text.erase(from, to - from);
    size_t count = CountGraphemes(Text);
    size_t place = from;
    while (!text.empty()) {
        const std::string_view character = TakeGrapheme(text);
        if (Text.size() + character.size() > longest * kMostBytesForACharacter) break;
        Text.insert(place, character);
        // An accent that is typed after its letter takes no room.
        if (++count > longest) count = CountGraphemes(Text);
        if (count > longest) {
            Text.erase(place, character.size());
            break;
        }
        place += character.size();
    }
    MoveCaret(place, false);
    return from != to || place != from;
}

// True if the text changed.
bool TextField::Press(World& world, EditKey key, bool shift, bool control) {
    const auto step = [&](bool forwards) {
        if (forwards) return control ? NextWord(Text, Caret()) : NextCharacter(Text, Caret());
        return control ? PreviousWord(Text, Caret()) : PreviousCharacter(Text, Caret());
    };
    const bool selects = SelectionStart() != SelectionEnd();
    switch (key) {
    case EditKey::Backspace: return Replace(selects ? SelectionStart() : step(false), SelectionEnd(), {});
    case EditKey::Delete: return Replace(SelectionStart(), selects ? SelectionEnd() : step(true), {});
    case EditKey::Home: MoveCaret(0, shift); break;
    case EditKey::End: MoveCaret(Text.size(), shift); break;
    case EditKey::SelectAll: SelectAll(); break;
    case EditKey::Left:
    case EditKey::Right: {
        const bool forwards = (key == EditKey::Right) != Layout(world, {}).lines.front().rightToLeft;
        MoveCaret(!selects || shift ? step(forwards) : forwards ? SelectionEnd() : SelectionStart(), shift);
        break;
    }
    default: break;
    }
    return false;
}

std::optional<EditKey> TextField::Type(World& world, std::string_view& typed, bool& shift) {
    // Once, so that the letters that follow allocate nothing.
    if (const size_t usual = static_cast<size_t>(MaxLength) * 4; Text.capacity() < usual) Text.reserve(usual);
    bool changed = false;
    std::optional<EditKey> other;
    const auto take = [&typed](EditKey key) {
        const bool found = typed.starts_with(static_cast<char>(key));
        if (found) typed.remove_prefix(1);
        return found;
    };
    while (!typed.empty() && !other) {
        if (const size_t length = PrintableLength(typed); length > 0) {
            changed = Replace(SelectionStart(), SelectionEnd(), typed.substr(0, length)) || changed;
            typed.remove_prefix(length);
            continue;
        }
        shift = take(EditKey::Shift);
        const bool control = take(EditKey::Control);
        if (PrintableLength(typed) > 0 || typed.empty()) continue;
        const auto key = static_cast<EditKey>(typed.front());
        typed.remove_prefix(1);
        if (key == EditKey::Up || key == EditKey::Down || key == EditKey::Tab || key == EditKey::Enter ||
            key == EditKey::Escape) {
            other = key;
        } else {
            changed = Press(world, key, shift, control) || changed;
        }
    }
    if (changed) world.Emit(Changed, node);
    return other;
}

Bounds TextField::View(Vec2 size) const {
    const float margin = std::min(std::round(FontSize / 2), std::floor(size.x / 4));
    return {{margin, 0}, {size.x - margin, size.y}};
}

TextFormat TextField::Format(World& world, Vec2 size) const {
    TextFormat format = FormatOf(world, *this, {});
    format.box = View(size).Size();
    format.align = {0, 0.5F};
    format.alignsToStart = true;
    return format;
}

const TextLayout& TextField::Layout(World& world, Vec2 size) const {
    return LayOutText(world, *this, {Text}, Format(world, size));
}

void TextField::PointAt(World& world, float x, Vec2 size, bool extends) {
    MoveCaret(PlaceNearest(Layout(world, size), Text, x - TextOrigin(size).x), extends);
}

void TextField::FollowCaret(World& world, Vec2 size) {
    const TextLayout& layout = Layout(world, size);
    const Bounds line = layout.lines.front().box;
    const float width = View(size).Size().x;
    const float x = CaretX(layout, Text, Caret());
    // Text that has shrunk comes back into view.
    scroll = std::clamp(scroll, std::min(std::floor(line.min.x), 0.F), std::max(std::ceil(line.max.x - width), 0.F));
    scroll = std::min(std::max(scroll, std::ceil(x - width)), std::floor(x)) + 0.F;
    blink = std::min(blink + world.time.RealDelta, 3600.F);
}

void TextField::Describe(Describer<TextField>& d) {
    using T = TextField;
    d.Named("TextField", "A line of text that the player types.");
    d.Authored("Text", Inherited<T>(&TextWidget::Text),
               "What it holds, which is always shown as it stands. Setting it gives no signal.")
        .SetBy<&T::SetText>();
    d.Authored("Placeholder", &T::Placeholder, "Shown dimly while it is empty.");
    d.Authored("MaxLength", &T::MaxLength, "The most characters that the player can put in it.").Range(1, kLongest);
    DescribeTextLook(d);
    DescribeWidget(d);
    DescribeControlBox(d);
    d.Computed<&T::Editing>("Editing", "Whether the keyboard types into it.");
    d.Computed<&T::SelectedText>("SelectedText", "The part of Text that is selected.");
    d.Method<&T::StartEditing>("StartEditing", "", "Gives it the keyboard, and its menu's focus.");
    d.Method<&T::StopEditing>("StopEditing", "", "Gives the keyboard back. In a menu, move the focus instead.");
    d.Method<&T::SelectAll>("SelectAll", "", "Selects its text, so that typing replaces it.");
    d.Emits(Changed, "", "The player changed its text.");
    d.Emits(Submitted, "", "The player pressed Enter in it, or MenuAccept on a gamepad.");
    d.Hidden("caret", &T::caret);
    d.Hidden("anchor", &T::anchor);
    d.Hidden("scroll", &T::scroll);
    d.Hidden("blink", &T::blink).Cosmetic();
    // What is typed is never read for bindings or tags, so these have no use here.
    d.Hidden("plural", Inherited<T>(&TextWidget::Plural));
    d.Hidden("boldFont", Inherited<T>(&TextWidget::BoldFont));
    d.Hidden("literal", Inherited<T>(&TextWidget::Literal));
    d.Hidden("markup", Inherited<T>(&TextWidget::Markup));
    d.Hidden("plain", Inherited<T>(&TextWidget::plain));
}

} // namespace pinion
