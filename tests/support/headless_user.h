#pragma once

#include "bindings/bindings.h"
#include "content/input_names.h"
#include "editor/application.h"
#include "editor/shell/landmarks.h"
#include "support/editor_user.h"
#include "support/own_home.h"

#include <imgui.h>

namespace pinion::test {

/// Works an editor in this process, with no window. Its home folder is its own, and its clock moves with its frames.
class HeadlessUser : public EditorUser {
public:
    HeadlessUser() {
        patience = std::chrono::seconds(20);
        editor::CollectLandmarks(&landmarks_);
    }
    ~HeadlessUser() override { editor::CollectLandmarks(nullptr); }
    HeadlessUser(const HeadlessUser&) = delete;
    HeadlessUser& operator=(const HeadlessUser&) = delete;

    /// At the launcher, or on a path in the home folder. It ends the editor that ran before.
    void Start(const std::string& path = "") {
        static const Engine engine(BindScriptApi);
        application.reset();
        application.emplace(engine, home.Path("editor.xml"));
        if (!path.empty()) application->Open(home.Path(path));
        Settle();
    }
    /// Makes the project `game`, with this scene, and opens it.
    void StartOn(std::string_view nodes) {
        home.Write("game/project.xml", R"(<Project Start="main.xml"/>)");
        home.Write("game/main.xml", fmt::format("<Scene>\n{}</Scene>\n", nodes));
        Start("game");
    }
    editor::Editor& TheEditor() { return *application->CurrentEditor(); }
    /// The scene in front as it would be saved, without its root's tags, and with `'` for every quote.
    std::string Nodes() {
        const std::string_view text = TheEditor().Scene()->Xml().Text();
        const size_t start = text.find('\n') + 1;
        std::string nodes(text.substr(start, text.rfind("</") - start));
        std::ranges::replace(nodes, '"', '\'');
        return nodes;
    }

    /// Whether a frame was due.
    bool Tick() {
        seconds_ += kFrameSeconds;
        if (!application->Tend(seconds_)) return false;
        application->Frame(size, kFrameSeconds);
        return true;
    }
    void Settle() {
        for (int i = 0; i < 4 || application->gui.HasWaitingEvents(); i++) Tick();
    }
    void Send(const editor::GuiEvent& event) {
        application->gui.Add(event);
        Settle();
    }

    void Point(Vec2 pixel) override {
        Send({.type = editor::GuiEvent::Type::Pointer, .vector = {std::round(pixel.x), std::round(pixel.y)}});
    }
    void SetButton(Button button, bool down) override {
        SetKey(button == kLeft ? "MouseLeft" : button == kRight ? "MouseRight" : "MouseMiddle", down);
    }
    void SetKey(const std::string& key, bool down) override {
        const std::string name = key == "ctrl" ? "LControl" : key == "shift" || key == "alt" ? "L" + key : key;
        Send({editor::GuiEvent::Type::Key, static_cast<uint32_t>(FindInput(InputKind::Key, name)), down});
    }
    void Type(const std::string& text) override {
        ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
        Send({editor::GuiEvent::Type::Wheel});
    }

    OwnHome home;
    Vec2 size{1280, 720};
    std::optional<editor::Application> application;

private:
    static constexpr float kFrameSeconds = 1.F / 60;

    std::string Look() override {
        Tick();
        return editor::FormatLandmarks(landmarks_);
    }

    editor::Landmarks landmarks_;
    double seconds_ = 0;
};

} // namespace pinion::test
