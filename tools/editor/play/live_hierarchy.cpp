#include "editor/play/live_values.h"
#include "editor/play/play_controls.h"
#include "editor/play/play_panels.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"
#include "gameplay/state_machine.h"

namespace pinion::editor {
namespace {

/// The nodes of the running game, spawned ones too.
class LiveHierarchy : public PlayPanel {
public:
    explicit LiveHierarchy(PlayControls& play) : PlayPanel(play, "Hierarchy", Slot::Left) {}

    bool Offered() const override { return play_.editor.watchingGame; }

    void Update() override {
        if (!play_.Playing()) unfolded_.clear();
    }

    void Draw() override {
        const World& world = play_.GetWorld();
        SearchBox("Search the game", search_);
        if (ListRow("Globals", !play_.selected, "and services")) play_.selected = {};
        ImGui::Separator();
        const bool reveal = std::exchange(play_.revealSelected, false) && world.Alive(play_.selected);
        for (NodeId above = reveal ? world.Parent(play_.selected) : NodeId{}; above; above = world.Parent(above))
            unfolded_.insert(world.Info(above).serial);
        rows_.clear();
        ListUnder(world, {}, 0);

        ImGui::BeginChild("nodes");
        if (reveal) {
            const auto row = std::ranges::find(rows_, play_.selected, &Row::node) - rows_.begin();
            ImGui::SetScrollY(static_cast<float>(row) * ImGui::GetTextLineHeightWithSpacing() -
                              ImGui::GetWindowHeight() / 2);
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(rows_.size()));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++)
                DrawRow(world, rows_[static_cast<size_t>(i)]);
        }
        ImGui::EndChild();
    }

private:
    struct Row {
        NodeId node;
        int depth = 0;
    };

    void ListUnder(const World& world, NodeId parent, int depth) {
        const bool searching = !search_.empty();
        for (NodeId node = world.FirstChild(parent); node; node = world.NextSibling(node)) {
            if (!searching || MatchesSearch(LiveLabel(world, node), search_)) rows_.push_back({node, depth});
            if (world.FirstChild(node) && (searching || unfolded_.contains(world.Info(node).serial)))
                ListUnder(world, node, searching ? 0 : depth + 1);
        }
    }

    void DrawRow(const World& world, const Row& row) {
        const uint64_t serial = world.Info(row.node).serial;
        const std::string_view label = LiveLabel(world, row.node);
        const Vec2 arrow = FromGui(ImGui::GetCursorScreenPos()) + Vec2{Em(0.9F) * static_cast<float>(row.depth), 0};
        const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x - Em(0.3F);
        const bool folds = search_.empty() && world.FirstChild(row.node);
        ImGui::PushID(static_cast<int>(serial));
        ImGui::Selectable("", row.node == play_.selected);
        ImGui::PopID();
        // On the press, since the row may have moved or gone by the release.
        if (ImGui::IsItemClicked()) {
            const bool onArrow =
                ImGui::GetIO().MousePos.x < arrow.x + Em(1) || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
            if (!folds || !onArrow) {
                play_.selected = row.node;
            } else if (!unfolded_.insert(serial).second) {
                unfolded_.erase(serial);
            }
        }
        Landmark(fmt::format("Live {}", label));
        if (folds) PaintText(arrow + Vec2{Em(0.2F), 0}, unfolded_.contains(serial) ? "▾" : "▸", theme::kDim);
        const Vec2 text = arrow + Vec2{Em(1), 0};
        PaintText(text, label, world.Active(row.node) ? theme::kText : Faded(theme::kDim, 160), right - text.x);
        const StateMachine* machine = world.Get<StateMachine>(row.node);
        if (machine == nullptr) return;
        const float width =
            std::min(TextSize(machine->Current.View()).x, right - text.x - TextSize(label).x - Em(0.6F));
        if (width > Em(1)) PaintText({right - width, text.y}, machine->Current.View(), theme::kDim, width);
    }

    std::string search_;
    /// By NodeInfo::serial.
    std::unordered_set<uint64_t> unfolded_;
    std::vector<Row> rows_;
};

} // namespace

void AddLiveHierarchy(PlayControls& play) { play.editor.AddPanel<LiveHierarchy>(play); }

} // namespace pinion::editor
