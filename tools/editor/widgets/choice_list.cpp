#include "editor/widgets/choice_list.h"

#include "core/text.h"
#include "editor/shell/gui.h"
#include "editor/widgets/widgets.h"

#include <utility>

namespace pinion::editor {

void ChoiceList::Filter() {
    const std::string wanted = ToLower(Trim(search_));
    const auto rank = [&](size_t i) {
        const std::string text = ToLower(choices[i].text);
        if (text == wanted) return 0;
        if (text.starts_with(wanted)) return 1;
        return MatchesSearch(text, wanted) ? 2 : 3;
    };
    matches_.clear();
    for (size_t i = 0; i < choices.size(); i++) {
        if (MatchesSearch(choices[i].text + ' ' += choices[i].detail, search_)) matches_.push_back(i);
    }
    std::ranges::stable_sort(matches_, {}, rank);
    highlighted_ = 0;
}

bool ChoiceList::Draw(const char* hint, float height) {
    const bool isFirst = !std::exchange(started_, true);
    if (isFirst || ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    bool moved = SearchBox(hint, search_) || isFirst;
    if (moved) Filter();
    if (ChordPressed("Down", true) && highlighted_ + 1 < matches_.size()) {
        highlighted_++;
        moved = true;
    } else if (ChordPressed("Up", true) && highlighted_ > 0) {
        highlighted_--;
        moved = true;
    }
    bool chosen = !isFirst && ChordPressed("Enter") && Highlighted() != nullptr;
    ImGui::BeginChild("choices", {0, Em(height)});
    const float rowHeight = ImGui::GetTextLineHeightWithSpacing();
    if (moved) ScrollToRow(highlighted_, rowHeight);
    if (matches_.empty()) EmptyHint("Nothing matches");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(matches_.size()), rowHeight);
    while (clipper.Step()) {
        for (auto i = static_cast<size_t>(clipper.DisplayStart); i < static_cast<size_t>(clipper.DisplayEnd); i++) {
            ImGui::PushID(static_cast<int>(i));
            const bool clicked = ListRow(choices[matches_[i]].text, i == highlighted_, choices[matches_[i]].detail);
            if (clicked || (ImGui::IsItemHovered() && FromGui(ImGui::GetIO().MouseDelta) != Vec2{})) highlighted_ = i;
            chosen = chosen || clicked;
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
    return chosen;
}

} // namespace pinion::editor
