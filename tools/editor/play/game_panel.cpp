#include "editor/play/live_picking.h"
#include "editor/play/play_controls.h"
#include "editor/play/play_panels.h"
#include "editor/play/play_toolbar.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/picture_view.h"
#include "editor/widgets/widgets.h"
#include "player/frame_stats.h"
#include "sim/debug_overlay.h"
#include "view/problem_panel.h"
#include "view/shapes.h"
#include "view/view.h"

namespace pinion::editor {
namespace {

/// The game's picture. It owns the controls, since every other panel of play comes after it.
class GamePanel : public EditorPanel {
public:
    explicit GamePanel(Editor& editor) : EditorPanel("Game", Slot::Center), play(editor) { padded = false; }

    bool Offered() const override { return play.Playing(); }
    bool Busy() const override { return play.Busy(); }
    void FilesChanged(const std::vector<std::string>& paths) override { play.FilesChanged(paths); }
    void BeforeLeaving() override { play.Stop(); }
    void DrawToolbar() override { DrawPlayToolbar(play); }
    void DrawMenus() override { DrawPlayMenu(play); }

    void Update() override {
        if (!visible) play.picture = {};
        const EditorPanel* wanted = play.editor.wanted[static_cast<size_t>(slot)];
        const bool watching = play.Playing() && (wanted != nullptr ? wanted == this : visible);
        if (std::exchange(play.editor.watchingGame, watching) != watching) {
            if (!watching) play.editor.gameHasKeyboard = false;
            for (const std::string_view other : {"Hierarchy", "Inspector"}) play.editor.Show(other);
        }
        play.Update();
    }

    void Draw() override {
        const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
        const Vec2 room = Max(FromGui(ImGui::GetContentRegionAvail()), {1, 1});
        const float footer = std::max(ImGui::GetFrameHeight(), footerHeight_) + Em(0.3F);
        play.picture = {corner, corner + Vec2{room.x, std::max(room.y - footer, 1.F)}};
        play.editor.Try([this] {
            const FrameStats::Clock::time_point start = FrameStats::Clock::now();
            BuildPicture();
            view_.Show(play.GetRenderer(), list_, play.picture.min);
            play.Mode().Profile().NoteDrawing(FrameStats::SecondsSince(start), play.GetRenderer().DrawCalls());
        });
        ImGui::InvisibleButton("picture", ToGui(play.picture.Size()));
        Landmark("Game", play.editor.gameHasKeyboard ? "focused" : "");
        const bool taken =
            play.editor.viewTool({play.GetWorld(), WorldToWindow(), play.picture, ImGui::IsItemHovered()});
        if (ImGui::IsItemActivated()) play.editor.gameHasKeyboard = true;
        if (!taken && ImGui::IsItemActivated() && play.Mode().transport.paused) {
            const Vec2 pixel = FromGui(ImGui::GetMousePos()) - corner;
            play.editor.Try(
                [&] { play.Select(PickLiveNode(play.GetWorld(), list_, play.GetRenderer(), pixel, play.selected)); });
        }
        if (play.editor.gameHasKeyboard)
            ImGui::GetWindowDrawList()->AddRect(ToGui(corner), ToGui(play.picture.max), theme::kAccent);
        ImGui::SetCursorScreenPos({corner.x + Em(0.3F), play.picture.max.y + Em(0.15F)});
        ImGui::BeginGroup();
        DrawFooter();
        ImGui::EndGroup();
        footerHeight_ = ItemBox().Size().y;
    }

    PlayControls play;

private:
    Transform WorldToWindow() const {
        const Viewport& viewport = list_.viewport;
        const float scale = list_.pixelsPerMetre * viewport.scale;
        const Vec2 middle = play.picture.min + viewport.corner + viewport.size * (viewport.scale / 2);
        return {{scale, 0}, {0, scale}, middle - list_.center * scale};
    }

    void BuildPicture() {
        World& world = play.GetWorld();
        const Session& session = play.Mode().GetSession();
        BuildDrawList(world, play.FitGame(play.picture.Size()), list_, &play.GetRenderer());
        if (play.showShapes) AddDebugOverlay(world, list_);
        if (play.showTrails && session.Loop() != nullptr) AddTrails(*session.Loop(), list_);
        if (play.Mode().transport.paused && world.Alive(play.selected)) {
            const float radius = 7 / (list_.pixelsPerMetre * list_.viewport.scale);
            AddCircleOutline(list_, kOverWorld, world.WorldPosition(play.selected), radius, {1, 1, 1, 0.9F});
        }
        std::vector<Diagnostic> errors = session.Problems();
        std::erase_if(errors, [](const Diagnostic& problem) { return problem.severity != Severity::Error; });
        AddProblemPanel(list_, errors);
    }

    void DrawFooter() {
        const auto toggle = [](const char* label, std::string_view tip, bool& on) {
            if (ToolButton(label, label, tip, on)) on = !on;
        };
        toggle("Shapes", "Colliders, active hit and hurt boxes, zones and health bars (F3)", play.showShapes);
        PlaceBeside(ButtonWidth("Trails"));
        toggle("Trails", "The paths of a loop, over those from before the last change", play.showTrails);
        PlaceBeside(ButtonWidth("Sound off"));
        toggle("Sound off", "Play with no sound", play.muted);
        const bool paused = play.Mode().transport.paused;
        const std::string_view hint = paused ? "Paused. A click selects, and F6 plays on."
                                      : play.Mode().GetSession().Loop() != nullptr ? "Looping with the recorded input."
                                      : play.editor.gameHasKeyboard                ? "Hold Backspace to rewind."
                                                                                   : "Click the game to control it.";
        ImGui::SameLine();
        const float room = ImGui::GetContentRegionAvail().x - Em(0.5F);
        const Vec2 offset{std::max(room - TextSize(hint).x, 0.F), ImGui::GetStyle().FramePadding.y};
        PaintText(FromGui(ImGui::GetCursorScreenPos()) + offset, hint, paused ? theme::kWarning : theme::kDim, room);
        ImGui::Dummy({});
    }

    PictureView view_;
    DrawList list_;
    /// As it was in the last frame.
    float footerHeight_ = 0;
};

} // namespace

PlayControls& AddPlayPanels(Editor& editor) {
    PlayControls& play = editor.AddPanel<GamePanel>(editor).play;
    for (const auto add :
         {AddLiveHierarchy, AddLiveInspector, AddTimelinePanel, AddProfilerPanel, AddEventPanel, AddTunedPanel})
        add(play);
    return play;
}

} // namespace pinion::editor
