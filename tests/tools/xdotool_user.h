#pragma once

#include "core/diagnostics.h"
#include "core/parse.h"
#include "support/editor_user.h"
#include "support/own_home.h"
#include "support/virtual_display.h"
#include "tools/program.h"

#include <filesystem>
#include <thread>

namespace pinion::test {

/// Works the real program in a real window.
class XdotoolUser : public EditorUser {
public:
    XdotoolUser() { home.SetVariable("PINION_LANDMARKS", home.Path("landmarks")); }

    void Start(const std::vector<std::string>& arguments) {
        std::filesystem::remove(home.Path("landmarks"));
        // Each start must find the state that the last one left.
        program.emplace(arguments, display_.Name(),
                        [this] { setenv("XDG_STATE_HOME", home.Path("state").c_str(), 1); });
        Find("Pointer");
    }

    void Point(Vec2 pixel) override {
        pointer_ = {std::round(pixel.x), std::round(pixel.y)};
        Do("");
    }
    void SetButton(Button button, bool down) override {
        Do(fmt::format("{} {}", down ? "mousedown" : "mouseup", static_cast<int>(button)));
    }
    void SetKey(const std::string& key, bool down) override { Do((down ? "keydown " : "keyup ") + key); }
    // In one go, since a key that is held repeats.
    void Press(const std::string& chord) override { Do("key " + chord); }
    void Type(const std::string& text) override { Do(fmt::format("type --args 1 -- '{}'", text)); }
    Outcome Quit() {
        display_.Xdotool("key ctrl+q");
        return program->Finish();
    }

    void SetKeyboardLayout(const std::string& layout) const { display_.SetKeyboardLayout(layout); }

    OwnHome home;
    std::optional<RunningPinion> program;

private:
    std::string Look() override {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        return std::filesystem::exists(home.Path("landmarks")) ? home.Read("landmarks") : "";
    }

    // Events come in order, so once the editor shows the pointer a pixel from where it was, it has seen the action.
    void Do(const std::string& action) {
        shown_ = pointer_ == shown_ ? pointer_ + Vec2{0, 1} : pointer_;
        display_.Xdotool(fmt::format("{} mousemove {} {}", action, shown_.x, shown_.y));
        AwaitText("Pointer", FormatVec2(shown_));
    }

    // As large as the window, so that the two have the same pixels.
    VirtualDisplay display_{1280, 720};
    Vec2 pointer_{640, 10};
    Vec2 shown_;
};

} // namespace pinion::test
