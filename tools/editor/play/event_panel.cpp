#include "editor/play/play_controls.h"
#include "editor/play/play_panels.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

class EventPanel : public PlayPanel {
public:
    explicit EventPanel(PlayControls& play) : PlayPanel(play, "Events", Slot::Bottom) {}

    void Update() override { stale_ = stale_ || !play_.Playing(); }

    void Draw() override {
        const EventLog& log = play_.Mode().Events();
        if (std::exchange(revision_, log.Revision()) != log.Revision() || stale_) Filter(log);
        DrawFilters();
        ImGui::BeginChild("events");
        if (rows_.empty()) {
            EmptyHint(log.Size() > 0 ? "No event matches."
                                     : "State changes, damage, deaths, respawns and pickups are listed here.");
        }
        const bool follows = ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - Em(1) && !play_.Mode().transport.paused;
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(rows_.size()));
        std::optional<GameEvent> clicked;
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; row++) {
                const GameEvent& event = log[rows_[static_cast<size_t>(row)]];
                if (DrawRow(row, event)) clicked = event;
            }
        }
        if (follows) ImGui::SetScrollHereY(1);
        ImGui::EndChild();
        if (!clicked) return;
        play_.Visit(clicked->frame);
        play_.Select(clicked->node);
    }

private:
    void Filter(const EventLog& log) {
        stale_ = false;
        rows_.clear();
        counts_ = {};
        for (size_t i = 0; i < log.Size(); i++) {
            const GameEvent& event = log[i];
            const auto kind = static_cast<size_t>(event.kind);
            if (!search_.empty() &&
                !MatchesSearch(fmt::format("{} {}", event.nodeName.View(), DetailsOf(event)), search_))
                continue;
            counts_[kind]++;
            if (!hidden_[kind]) rows_.push_back(i);
        }
    }

    void DrawFilters() {
        for (size_t kind = 0; kind < hidden_.size(); kind++) {
            const std::string text = fmt::format("{} {}", kEventKindNames[kind], counts_[kind]);
            const std::string label = fmt::format("{}###{}", text, kEventKindNames[kind]);
            if (kind > 0) PlaceBeside(ButtonWidth(text));
            if (ToolButton(label.c_str(), fmt::format("Show {}", kEventKindNames[kind]), "Show or hide these",
                           !hidden_[kind])) {
                hidden_[kind] = !hidden_[kind];
                stale_ = true;
            }
        }
        PlaceBeside(Em(7));
        if (SearchBox("Search events", search_)) stale_ = true;
    }

    bool DrawRow(int row, const GameEvent& event) const {
        const int now = play_.Mode().GetTimeline().Frame();
        const auto kind = static_cast<size_t>(event.kind);
        const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
        const std::string frame = std::to_string(event.frame);
        ImGui::PushID(row);
        const bool clicked = ImGui::Selectable("", event.frame == now && play_.Mode().transport.paused);
        ImGui::PopID();
        Landmark(fmt::format("Event {}", row), frame);
        // What lies ahead of the shown frame has not happened yet.
        const uint32_t alpha = event.frame > now ? 110 : 255;
        PaintText(corner + Vec2{Em(3.5F) - TextSize(frame).x, 0}, frame, Faded(theme::kDim, alpha));
        PaintText(corner + Vec2{Em(4.5F), 0}, kEventKindNames[kind], Faded(kEventColors[kind], alpha));
        PaintText(corner + Vec2{Em(10), 0}, event.nodeName.View(), Faded(theme::kText, alpha), Em(10));
        PaintText(corner + Vec2{Em(20.5F), 0}, DetailsOf(event), Faded(theme::kText, alpha));
        return clicked;
    }

    std::string search_;
    std::array<bool, kEventKindNames.size()> hidden_{};
    std::array<int, kEventKindNames.size()> counts_{};
    /// Indices into the log.
    std::vector<size_t> rows_;
    uint64_t revision_ = 0;
    bool stale_ = true;
};

} // namespace

void AddEventPanel(PlayControls& play) { play.editor.AddPanel<EventPanel>(play); }

} // namespace pinion::editor
