#include "editor/play/play_controls.h"
#include "editor/play/play_panels.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

#include <numeric>

namespace pinion::editor {
namespace {

constexpr uint32_t kScriptBlue = theme::kAccent;
constexpr uint32_t kMovementGreen = theme::kGood;
constexpr uint32_t kKitOrange = Rgb(0xf0a35e);
constexpr uint32_t kViewViolet = Rgb(0xb48ef0);

uint32_t ColorOfPhase(size_t index) {
    const auto phase = static_cast<Phase>(index);
    const std::string_view name = PhaseName(phase);
    if (name.starts_with("script.") || name.starts_with("gameplay.fsm")) return kScriptBlue;
    if (phase == Phase::Motion || phase == Phase::Physics) return kMovementGreen;
    return phase == Phase::Tactics || name.starts_with("gameplay.") ? kKitOrange : kViewViolet;
}

std::string InMilliseconds(double seconds) { return fmt::format("{:.3f}", seconds * 1000); }

/// While the game plays it shows the mean of the last second; while it is paused, the frame on show.
class ProfilerPanel : public PlayPanel {
public:
    explicit ProfilerPanel(PlayControls& play) : PlayPanel(play, "Profiler", Slot::Bottom) {}

    void Draw() override {
        Summarise();
        DrawCounts();
        DrawFrameCosts();
        const float width = ImGui::GetContentRegionAvail().x;
        DrawGraph({std::max(std::round(width * 0.3F), 1.F), std::max(ImGui::GetContentRegionAvail().y, 1.F)});
        ImGui::SameLine();
        ImGui::BeginChild("phases", {std::round(width * 0.3F), 0});
        DrawPhases();
        ImGui::EndChild();
        ImGui::SameLine();
        ImGui::BeginChild("methods");
        DrawMethods();
        ImGui::EndChild();
    }

private:
    static constexpr int kFramesInMean = 60;
    static constexpr int kFramesInSlowest = 600;
    /// Figures that change in every frame cannot be read.
    static constexpr double kSecondsBetweenMeans = 0.3;

    double PerFrame(double total) const { return total / std::max(shown_.frames, 1); }

    void Summarise() {
        const int frame = play_.Mode().GetTimeline().Frame();
        const bool paused = play_.Mode().transport.paused;
        if (!paused && ImGui::GetTime() < nextMean_) return;
        nextMean_ = ImGui::GetTime() + kSecondsBetweenMeans;
        shown_ = play_.Mode().Profile().Sum(paused ? frame : frame - kFramesInMean + 1, frame);
        slowest_ = play_.Mode().Profile().Slowest(frame - kFramesInSlowest + 1, frame);
    }

    void DrawCounts() const {
        const Stats& totals = play_.GetWorld().stats;
        const int steps = std::max(shown_.steps, 1);
        const std::string cost = fmt::format("{} ms {}", InMilliseconds(PerFrame(shown_.seconds)),
                                             play_.Mode().transport.paused ? "this frame" : "a frame");
        PlainText(cost);
        Landmark("Frame cost", cost);
        Tooltip("The simulation alone, without drawing or recording. While it plays, the mean of 60 frames.");
        const std::string counts =
            fmt::format("{} controllers, {} casts a step   ·   {} hits, {} deaths, {} respawns, {} pickups",
                        shown_.counts.Controllers / steps, shown_.counts.Casts / steps, totals.Hits, totals.Deaths,
                        totals.Respawns, totals.Pickups);
        PlaceBeside(TextSize(counts).x, std::max(Em(10) - TextSize(cost).x, Em(1)));
        WrappedText(counts, theme::kDim);
        Landmark("Counts", counts);
    }

    void DrawFrameCosts() const {
        const int pictures = std::max(shown_.pictures, 1);
        const std::string costs =
            fmt::format("{} ms drawing, {} draw calls   ·   worst frame {} ms, 99th percentile {} ms",
                        InMilliseconds(shown_.drawingSeconds / pictures), (shown_.drawCalls + pictures / 2) / pictures,
                        InMilliseconds(slowest_.worst), InMilliseconds(slowest_.percentile99));
        WrappedText(costs, theme::kDim);
        Landmark("Slow frames", costs);
        Tooltip("The slow frames are those of the last 600, each with its recording and drawing.");
    }

    void DrawGraph(Vec2 size) {
        constexpr float kBarWidth = 2;
        const Profiler& profiler = play_.Mode().Profile();
        const int frame = play_.Mode().GetTimeline().Frame();
        const int count = std::max(static_cast<int>(size.x / kBarWidth), 1);
        if (!play_.Mode().transport.paused || frame > graphEnd_ || frame <= graphEnd_ - count) graphEnd_ = frame;
        const int first = graphEnd_ - count + 1;
        ImGui::InvisibleButton("graph", ToGui(size));
        Landmark("Profile graph");
        const Bounds box = ItemBox();
        if (ImGui::IsItemActive()) {
            const float x = std::clamp(ImGui::GetIO().MousePos.x - box.min.x, 0.F, size.x);
            play_.Visit(std::clamp(first + static_cast<int>(x / kBarWidth), 0, graphEnd_));
        }
        Tooltip("A bar for each frame, in the colours of the phases. A click goes to that frame.");

        // The scale doubles, so that it seldom changes.
        double top = 1e-3 / 8;
        for (int i = first; i <= graphEnd_; i++) {
            while (profiler.At(i) != nullptr && profiler.At(i)->seconds > top) top *= 2;
        }
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(ToGui(box.min), ToGui(box.max), theme::kField);
        const auto xOf = [&](int i) { return box.min.x + static_cast<float>(i - first) * kBarWidth; };
        for (int i = first; i <= graphEnd_; i++) {
            const FrameProfile* profile = profiler.At(i);
            if (profile == nullptr) continue;
            float y = box.max.y;
            for (const uint32_t color : {kScriptBlue, kMovementGreen, kKitOrange, kViewViolet}) {
                double seconds = 0;
                for (size_t phase = 0; phase < kPhaseCount; phase++)
                    seconds += colors_[phase] == color ? profile->phases[phase] : 0;
                const float bottom = std::exchange(y, y - static_cast<float>(seconds / top) * size.y);
                list.AddRectFilled({xOf(i), y}, {xOf(i + 1), bottom}, color);
            }
        }
        if (play_.Mode().transport.paused)
            list.AddRectFilled({xOf(frame), box.min.y}, {xOf(frame + 1), box.max.y}, Faded(theme::kText, 150));
        PaintText(box.min + Vec2{Em(0.3F), 1}, fmt::format("{:g} ms", top * 1000), theme::kDim);
    }

    /// A name and a figure, over a bar for its share of the frame.
    bool DrawShare(std::string_view name, std::string_view figure, double seconds, uint32_t color) const {
        const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
        const auto share = static_cast<float>(std::min(seconds / std::max(shown_.seconds, 1e-9), 1.0));
        const Vec2 size{std::max(ImGui::GetContentRegionAvail().x * share, 2.F), ImGui::GetTextLineHeight()};
        ImGui::GetWindowDrawList()->AddRectFilled(ToGui(corner), ToGui(corner + size), Faded(color, 90));
        const float room = ImGui::GetContentRegionAvail().x - TextSize(figure).x - Em(0.2F);
        ImGui::PushID(name.data(), name.data() + name.size());
        const bool clicked = ImGui::Selectable("");
        ImGui::PopID();
        Landmark(name, figure);
        PaintText(corner + Vec2{Em(0.3F), 0}, name, theme::kText, room - Em(0.8F));
        PaintText(corner + Vec2{room, 0}, figure, theme::kDim);
        return clicked;
    }

    void DrawPhases() const {
        std::array<size_t, kPhaseCount> order{};
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [this](size_t phase) { return shown_.phases[phase]; });
        for (const size_t phase : order) {
            const double seconds = shown_.phases[phase];
            DrawShare(PhaseName(static_cast<Phase>(phase)), InMilliseconds(PerFrame(seconds)), seconds, colors_[phase]);
            Tooltip("Milliseconds in a frame.");
        }
    }

    void DrawMethods() const {
        if (shown_.methods.empty()) EmptyHint("No script ran.");
        for (const script::MethodTime& method : shown_.methods) {
            const double calls = PerFrame(method.calls);
            const std::string figure =
                fmt::format("×{:.{}f}   {}", calls, calls < 1 ? 2 : 0, InMilliseconds(PerFrame(method.seconds)));
            if (DrawShare(method.name.View(), figure, method.seconds, kScriptBlue) && !method.position.file.Empty())
                play_.editor.OpenInTextEditor(method.position);
            Tooltip(fmt::format("{}\nCalls and milliseconds in a frame. A click opens {}.", method.name.View(),
                                method.position.file.View()));
        }
    }

    const std::array<uint32_t, kPhaseCount> colors_ = [] {
        std::array<uint32_t, kPhaseCount> colors{};
        for (size_t phase = 0; phase < kPhaseCount; phase++) colors[phase] = ColorOfPhase(phase);
        return colors;
    }();
    FrameProfile shown_;
    SlowFrames slowest_;
    double nextMean_ = 0;
    int graphEnd_ = 0;
};

} // namespace

void AddProfilerPanel(PlayControls& play) { play.editor.AddPanel<ProfilerPanel>(play); }

} // namespace pinion::editor
