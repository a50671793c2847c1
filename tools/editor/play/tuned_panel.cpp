#include "editor/play/play_controls.h"
#include "editor/play/play_panels.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

// The node, the field, and the value before and after, in the width that is left of the buttons.
void PaintTuning(const Tuning& tuning, Vec2 corner, float width) {
    const uint32_t color = tuning.CanBeKept() ? theme::kText : theme::kDim;
    const float column = std::min(width * 0.22F, Em(9));
    const float values = std::min(width * 0.6F, Em(23));
    PaintText(corner, tuning.node, theme::kDim, column - Em(0.5F));
    PaintText(corner + Vec2{column, 0}, tuning.field, color, values - column - Em(0.5F));
    const std::string before = fmt::format("{} → ", tuning.before);
    const float shown = std::min(TextSize(before).x, (width - values) / 2);
    PaintText(corner + Vec2{values, 0}, before, theme::kDim, shown);
    PaintText(corner + Vec2{values + shown, 0}, tuning.text, theme::kWarning, width - values - shown);
}

/// The fields that have been changed in the running game, with the buttons that write them to its files.
class TunedPanel : public PlayPanel {
public:
    explicit TunedPanel(PlayControls& play) : PlayPanel(play, "Tuned", Slot::Bottom) {}

    std::string Badge() const override {
        return play_.tunings.All().empty() ? "" : std::to_string(play_.tunings.All().size());
    }

    void Draw() override {
        const std::vector<Tuning>& all = play_.tunings.All();
        if (all.empty()) return EmptyHint("Fields that you change in the inspector are listed here, to be kept");
        const bool any = play_.tunings.CountKeepable() > 0;
        if (ToolButton("Keep All in the Scene", "Keep all in the scene", "Those of spawned nodes go to their prefabs",
                       false, any))
            KeepLater({}, KeepIn::Scene);
        PlaceBeside(ButtonWidth("Keep All in Prefabs"));
        if (ToolButton("Keep All in Prefabs", "Keep all in prefabs", "Those of other nodes go to the scene", false,
                       any))
            KeepLater({}, KeepIn::Prefab);
        ImGui::Separator();
        ImGui::BeginChild("tunings");
        for (size_t i = 0; i < all.size(); i++) DrawRow(all[i], i);
        ImGui::EndChild();
    }

private:
    void KeepLater(std::optional<size_t> only, KeepIn where) {
        play_.editor.Later([this, only, where] { play_.KeepTuned(only, where); });
    }

    void DrawRow(const Tuning& tuning, size_t index) {
        const std::string name = fmt::format("{} {}", tuning.node, tuning.field);
        const Vec2 corner = FromGui(ImGui::GetCursorScreenPos()) + FromGui(ImGui::GetStyle().FramePadding);
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        const float buttons = std::max(ButtonWidth("To Scene") + ButtonWidth("To Prefab") + gap,
                                       tuning.CanBeKept() ? 0 : TextSize(tuning.obstacle).x);
        const float width =
            std::max(ImGui::GetContentRegionAvail().x - buttons - ImGui::GetFrameHeight() - 2 * gap, Em(4));
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::InvisibleButton("row", {width, ImGui::GetFrameHeight()})) play_.Select(tuning.edit.node);
        Landmark(fmt::format("Tuned {}", name), tuning.text);
        PaintTuning(tuning, corner, width - Em(0.5F));
        ImGui::SameLine();
        if (tuning.CanBeKept()) {
            if (ToolButton("To Scene", fmt::format("Keep {} in the scene", name),
                           tuning.scene ? tuning.scene->file : "", false, tuning.scene.has_value()))
                KeepLater(index, KeepIn::Scene);
            ImGui::SameLine();
            if (ToolButton("To Prefab", fmt::format("Keep {} in the prefab", name),
                           tuning.prefab ? tuning.prefab->file : "", false, tuning.prefab.has_value()))
                KeepLater(index, KeepIn::Prefab);
        } else {
            ImGui::Dummy({buttons, ImGui::GetFrameHeight()});
            PaintText({ItemBox().max.x - TextSize(tuning.obstacle).x, corner.y}, tuning.obstacle, theme::kDim);
        }
        ImGui::SameLine();
        if (ToolButton("×", fmt::format("Forget {}", name),
                       "Take it off the list; the game keeps its value until Stop"))
            play_.editor.Later([this, index] { play_.tunings.Forget(index); });
        ImGui::PopID();
    }
};

} // namespace

void AddTunedPanel(PlayControls& play) { play.editor.AddPanel<TunedPanel>(play); }

void OfferToKeepTuned(PlayControls& play) {
    const auto list = [&play] {
        constexpr size_t kMostShown = 12;
        size_t shown = 0;
        for (const Tuning& tuning : play.tunings.All()) {
            if (!tuning.CanBeKept() || ++shown > kMostShown) continue;
            PaintTuning(tuning, FromGui(ImGui::GetCursorScreenPos()), ImGui::GetContentRegionAvail().x);
            ImGui::Dummy({1, ImGui::GetTextLineHeight()});
        }
        if (shown > kMostShown) PlainText(fmt::format("and {} more", shown - kMostShown), theme::kDim);
        return false;
    };
    const auto keep = [&play](KeepIn where) {
        return [&play, where] {
            play.KeepTuned({}, where);
            play.tunings.Clear();
        };
    };
    const std::vector<Tuning>& all = play.tunings.All();
    Dialog dialog{"Keep what was tuned?", "These fields were changed in the game.", list, {}, 36};
    if (std::ranges::any_of(all, [](const Tuning& each) { return each.scene.has_value(); }))
        dialog.buttons.push_back({"Keep in the Scene", keep(KeepIn::Scene)});
    if (std::ranges::any_of(all, [](const Tuning& each) { return each.prefab.has_value(); }))
        dialog.buttons.push_back({"Keep in Prefabs", keep(KeepIn::Prefab)});
    dialog.buttons.push_back({"Discard", [&play] { play.tunings.Clear(); }});
    play.editor.dialogs.Ask(std::move(dialog));
}

} // namespace pinion::editor
