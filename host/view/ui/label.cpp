#include "view/ui/label.h"

#include "core/characters.h"
#include "view/interpolation.h"
#include "view/ui/describe_widget.h"

namespace pinion {
namespace {

void RevealLabels(World& world) {
    for (Label& label : world.Each<Label>()) {
        if (!label.Revealing()) continue;
        label.revealed += label.RevealSpeed * FrameDeltaOf(world, label.node);
        if (label.revealed >= static_cast<float>(CountGraphemes(label.ShownText(world)))) label.FinishReveal(world);
    }
}

} // namespace

void Label::SetText(std::string_view text) {
    if (Text != text) RestartReveal();
    TextWidget::SetText(text);
}

void Label::BindText(World& world, std::string_view text) {
    SetText(text);
    TextWidget::BindText(world, text);
}

int Label::Revealed(World& world) const {
    return static_cast<int>(std::min(CountGraphemes(ShownText(world)), static_cast<size_t>(VisibleCharacters())));
}

void Label::RestartReveal() {
    revealed = 0;
    revealDone = false;
}

void Label::FinishReveal(World& world) {
    if (!Revealing()) return;
    revealDone = true;
    if (!Text.empty()) world.Emit(RevealFinished, node);
}

void Label::Describe(Describer<Label>& d) {
    d.Named("Label", "Text in the world, on the screen or in a panel.");
    DescribeTextWidget(d);
    d.Authored("Align", &Label::Align,
               "Where its lines lie in its box; auto follows the anchor, and the direction of the text.");
    d.Authored("VerticalAlign", &Label::VerticalAlign, "Where the text lies in its box; auto follows the anchor.");
    d.Authored("Wrap", &Label::Wrap, "Breaks lines at its width, if it has been given one.");
    d.Authored("LineHeight", &Label::LineHeight, "From one line to the next, in FontSizes; 0 leaves it to the font.")
        .Range(0, 100);
    d.Authored("RevealSpeed", &Label::RevealSpeed, "Characters a second; 0 shows the text at once.").AtLeast(0);
    d.Computed<&Label::Revealing>("Revealing", "Whether characters are still to come.");
    d.Computed<&Label::Revealed>("Revealed", "How many characters are shown.");
    d.Method<&Label::FinishReveal>("FinishReveal", "", "Shows the rest of the text now.");
    d.Method<&Label::RestartReveal>("RestartReveal", "", "Reveals the same text again.");
    d.Emits(RevealFinished, "", "The last character has appeared.");
    d.Hidden("revealProgress", &Label::revealed);
    d.Hidden("revealDone", &Label::revealDone);
    d.System(Phase::Frame, RevealLabels);
}

} // namespace pinion
