#include "editor/editor_window.h"

#include "editor/application.h"
#include "editor/shell/gui_window.h"
#include "editor/shell/landmarks.h"
#include "os/signals.h"
#include "platform/display.h"
#include "platform/file_drops.h"

#include <filesystem>
#include <fstream>
#include <thread>

namespace pinion::editor {
namespace {

// SFML cannot wait for an event and for anything else at once.
constexpr std::chrono::milliseconds kIdleSleep{20};
// Nor does it say when the window was uncovered.
constexpr double kSecondsBetweenRepaints = 5;

class LandmarkFile {
public:
    LandmarkFile() : path_(std::getenv("PINION_LANDMARKS")) {
        CollectLandmarks(path_ != nullptr ? &landmarks_ : nullptr);
    }
    ~LandmarkFile() { CollectLandmarks(nullptr); }
    LandmarkFile(const LandmarkFile&) = delete;
    LandmarkFile& operator=(const LandmarkFile&) = delete;

    void Write() {
        if (path_ == nullptr) return;
        std::string text = FormatLandmarks(landmarks_);
        if (text == written_) return;
        // Whole, but with no wait for the disk.
        const std::string draft = fmt::format("{}.new", path_);
        std::ofstream(draft) << text;
        std::error_code ignored;
        std::filesystem::rename(draft, path_, ignored);
        written_ = std::move(text);
    }

private:
    const char* path_;
    Landmarks landmarks_;
    std::string written_;
};

} // namespace

void RunEditor(const Engine& engine, const std::optional<std::string>& path) {
    if (const std::string problem = DisplayProblem(); !problem.empty())
        Fail("the editor needs a display: {}; 'pinion scene' edits without one", problem);
    Application application(engine, PreferencesFile());
    application.density = DisplayDensity();
    if (path) application.Open(*path);
    GuiWindow window(application.gui, Min(application.preferences.window, DisplaySize() / application.density));
    FileDrops drops(window.Native());
    LandmarkFile landmarks;
    os::CatchStopSignals();

    const auto start = std::chrono::steady_clock::now();
    double lastFrame = 0;
    while (!application.Finished() && !os::StopRequested()) {
        const FrameInput input = window.Poll();
        for (const FileDrop& drop : drops.Poll()) application.Drop(drop.paths, drop.point);
        if (window.Native().CloseRequested()) application.RequestQuit();
        const double now = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (!application.Tend(now) && now - lastFrame < kSecondsBetweenRepaints) {
            std::this_thread::sleep_for(kIdleSleep);
            continue;
        }
        if (Editor* editor = application.CurrentEditor()) {
            editor->window = &window.Native();
            editor->input = input;
        }
        application.preferences.window = window.Size() / application.density;
        application.Frame(window.Size(), static_cast<float>(now - std::exchange(lastFrame, now)));
        window.Present(application.Title());
        landmarks.Write();
    }
}

} // namespace pinion::editor
