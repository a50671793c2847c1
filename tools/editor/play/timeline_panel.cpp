#include "editor/play/play_controls.h"
#include "editor/play/play_panels.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

constexpr uint32_t kLoopGold = Rgb(0xffbf26);

/// The recorded frames on a ruler, with a lane for each kind of event and one for edits.
class TimelinePanel : public PlayPanel {
public:
    explicit TimelinePanel(PlayControls& play) : PlayPanel(play, "Timeline", Slot::Bottom) {}

    void Update() override {
        if (!play_.Playing()) span_ = 0;
    }

    void Draw() override {
        DrawButtons();
        const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
        const Vec2 room = Max(FromGui(ImGui::GetContentRegionAvail()), {Em(8), Em(3)});
        lanesTop_ = corner.y + Em(1.3F);
        laneHeight_ = std::min((corner.y + room.y - lanesTop_) / kLanes, Em(1.4F));
        bar_ = {corner + Vec2{Em(4.6F), 0}, {corner.x + room.x, lanesTop_ + laneHeight_ * kLanes}};
        ImGui::SetCursorScreenPos(ToGui(bar_.min));
        ImGui::InvisibleButton("bar", ToGui(bar_.Size()));
        ChooseView();
        TakeDrag();
        Landmark("Timeline", std::to_string(Recorded().Frame()));
        Tooltip("Drag to scrub. Shift and drag marks a loop. The wheel zooms.");
        PaintRuler();
        PaintLanes(corner.x);
        PaintLoopAndPlayhead();
    }

private:
    static constexpr size_t kEditLane = kEventKindNames.size();
    static constexpr float kLanes = kEditLane + 1;
    static constexpr float kShortestSpan = 30;

    Timeline& Recorded() const { return play_.Mode().GetTimeline(); }
    float XOf(int frame) const {
        return std::round(Lerp(bar_.min.x, bar_.max.x, (static_cast<float>(frame) - from_) / (to_ - from_)));
    }
    float FrameAt(float x) const { return Lerp(from_, to_, (x - bar_.min.x) / bar_.Size().x); }
    void Fill(float left, float top, float right, float bottom, uint32_t color) const {
        if (right < bar_.min.x || left > bar_.max.x) return;
        ImGui::GetWindowDrawList()->AddRectFilled({std::max(left, bar_.min.x), top},
                                                  {std::min(right, bar_.max.x), bottom}, color);
    }

    void DrawButtons() {
        PlayMode& mode = play_.Mode();
        const auto button = [](const char* label, std::string_view name, std::string_view tip, bool on = false) {
            PlaceBeside(ButtonWidth(label));
            return ToolButton(label, name, tip, on);
        };
        if (ToolButton("⇤", "First frame", "To the first frame")) mode.GoTo(Recorded().First());
        if (button("◂", "Frame back", "One frame back (F7)")) mode.GoTo(Recorded().Frame() - 1);
        if (button("▸", "Frame on", "One frame on (F8)")) play_.Step();
        if (button("⇥", "Last frame", "To the last frame")) mode.GoTo(Recorded().Last());
        const bool looping = mode.GetSession().Loop() != nullptr;
        const bool marking = mode.transport.loopStart.has_value();
        if (button(looping   ? "↻ Leave the loop"
                   : marking ? "↻ End the loop here"
                             : "↻ Start a loop here",
                   "Loop", "A loop repeats with its recorded input, and shows each change as a new trail (F9)",
                   looping || marking))
            play_.MarkLoop();
        const int ahead = Recorded().Last() - Recorded().Frame();
        if (mode.transport.paused && ahead > 0 && !looping) {
            PlaceBeside(ButtonWidth("Play from here"));
            if (PushButton("Play from here")) play_.SetPaused(false);
            Tooltip(fmt::format("This forgets the {} frames that lie ahead (F6)", ahead));
        }
        const std::string place = fmt::format("{:.2f} s    frame {} of {}", play_.GetWorld().time.Now(),
                                              Recorded().Frame(), Recorded().Last());
        PlaceBeside(TextSize(place).x);
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                             std::max(ImGui::GetContentRegionAvail().x - TextSize(place).x, 0.F));
        PlainText(place, theme::kDim);
    }

    void ChooseView() {
        const auto first = static_cast<float>(Recorded().First());
        const float whole = std::max(static_cast<float>(Recorded().Last()) - first, 1.F);
        const ImGuiIO& io = ImGui::GetIO();
        if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
            const float anchor = FrameAt(io.MousePos.x);
            span_ = std::max((to_ - from_) * std::pow(0.75F, io.MouseWheel), kShortestSpan);
            from_ = anchor - (anchor - from_) * span_ / (to_ - from_);
        }
        if (span_ >= whole) span_ = 0;
        const float span = span_ > 0 ? span_ : whole;
        const auto frame = static_cast<float>(Recorded().Frame());
        if (std::exchange(shownFrame_, frame) != frame) from_ = std::clamp(from_, frame - span, frame);
        from_ = std::clamp(from_, first, first + whole - span);
        to_ = from_ + span;
    }

    void TakeDrag() {
        PlayMode& mode = play_.Mode();
        // Past either end it creeps on, which is how a zoomed ruler scrolls.
        const float x = std::clamp(ImGui::GetIO().MousePos.x, bar_.min.x - Em(1), bar_.max.x + Em(1));
        const int frame = std::clamp(static_cast<int>(std::lround(FrameAt(x))), Recorded().First(), Recorded().Last());
        if (ImGui::IsItemActivated()) {
            marksLoop_ = ImGui::GetIO().KeyShift;
            if (marksLoop_) mode.GetSession().LeaveLoop();
            if (marksLoop_) mode.transport.loopStart = frame;
            play_.Visit(frame);
        }
        if (ImGui::IsItemActive()) mode.GoTo(frame);
        if (ImGui::IsItemDeactivated() && marksLoop_ && mode.transport.loopStart) play_.MarkLoop();
    }

    void PaintRuler() const {
        Fill(bar_.min.x, bar_.min.y, bar_.max.x, bar_.max.y, theme::kField);
        const float least = Em(4.5F) * (to_ - from_) / bar_.Size().x;
        int gap = 1;
        for (int i = 0; static_cast<float>(gap) < least; i++) gap = i % 3 == 1 ? gap * 5 / 2 : gap * 2;
        for (int frame = (static_cast<int>(from_) + gap - 1) / gap * gap; XOf(frame) < bar_.max.x; frame += gap) {
            const float x = XOf(frame);
            const std::string label = std::to_string(frame);
            Fill(x, bar_.min.y, x + 1, bar_.max.y, theme::kRaised);
            if (x >= bar_.min.x && x + Em(0.3F) + TextSize(label).x < bar_.max.x)
                PaintText({x + Em(0.3F), bar_.min.y + 1}, label, theme::kDim);
        }
        Fill(bar_.min.x, lanesTop_ - 1, bar_.max.x, lanesTop_, theme::kRaised);
        Fill(bar_.min.x, lanesTop_ - 2, XOf(Recorded().Frame()), lanesTop_, theme::kAccent);
    }

    void PaintLanes(float left) const {
        std::array<float, kEditLane + 1> lastX{};
        const auto top = [this](size_t lane) { return std::round(lanesTop_ + laneHeight_ * static_cast<float>(lane)); };
        const auto mark = [&](size_t lane, int frame, uint32_t color) {
            const float x = XOf(frame);
            if (std::exchange(lastX[lane], x) != x) Fill(x - 1, top(lane) + 2, x + 2, top(lane + 1) - 2, color);
        };
        for (size_t lane = 0; lane <= kEditLane && laneHeight_ >= Em(0.8F); lane++) {
            PaintText({left, top(lane) + std::round((laneHeight_ - Em(1)) / 2)},
                      lane == kEditLane ? "Edit" : kEventKindNames[lane], theme::kDim);
        }
        const EventLog& log = play_.Mode().Events();
        for (size_t i = 0; i < log.Size(); i++) {
            const auto lane = static_cast<size_t>(log[i].kind);
            mark(lane, log[i].frame, kEventColors[lane]);
        }
        for (const auto& [frame, edit] : Recorded().Edits()) mark(kEditLane, frame, theme::kText);
    }

    void PaintLoopAndPlayhead() const {
        const auto stretch = [this](int a, int b) {
            Fill(XOf(std::min(a, b)), bar_.min.y, XOf(std::max(a, b)) + 1, bar_.max.y, Faded(kLoopGold, 36));
            for (const int end : {a, b}) Fill(XOf(end), bar_.min.y, XOf(end) + 1, bar_.max.y, kLoopGold);
        };
        if (const LiveLoop* loop = play_.Mode().GetSession().Loop()) stretch(loop->Start(), loop->End());
        if (const std::optional<int> start = play_.Mode().transport.loopStart) stretch(*start, Recorded().Frame());
        const float x = XOf(Recorded().Frame());
        Fill(x - 1, bar_.min.y, x + 1, bar_.max.y, theme::kText);
        Fill(x - 4, bar_.min.y, x + 4, bar_.min.y + 4, theme::kText);
    }

    Bounds bar_;
    float lanesTop_ = 0;
    float laneHeight_ = 0;
    /// The frames at the ends of the ruler.
    float from_ = 0;
    float to_ = 1;
    /// How many frames it is zoomed to, or 0 for all.
    float span_ = 0;
    float shownFrame_ = 0;
    bool marksLoop_ = false;
};

} // namespace

void AddTimelinePanel(PlayControls& play) { play.editor.AddPanel<TimelinePanel>(play); }

} // namespace pinion::editor
