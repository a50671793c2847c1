#include "sim/played_project.h"

#include "bindings/bindings.h"

namespace pinion::test {
namespace {

std::string SceneOf(std::string_view nodes) { return fmt::format("<Scene Version=\"1\">{}</Scene>", nodes); }

} // namespace

const Engine& TheEngine() {
    static const Engine engine(BindScriptApi, std::getenv("PINION_NO_JIT") != nullptr ? script::Execution::Interpreted
                                                                                      : script::Execution::Native);
    return engine;
}

std::string Edited(std::string_view text, std::string_view from, std::string_view to) {
    const size_t at = text.find(from);
    if (at == std::string_view::npos) Fail("the test's text has no '{}'", from);
    return std::string(text).replace(at, from.size(), to);
}

PlayedProject::PlayedProject() {
    folder.Write("project.xml", R"(<Project Version="1" Start="main.xml"><Input>
        <Axis Name="Move" Negative="A" Positive="D"/><Button Name="Jump" Keys="Space"/></Input></Project>)");
}

std::string PlayedProject::ProblemsOf(std::string_view script, std::string_view nodes) {
    session.reset();
    diagnostics.Clear();
    folder.Write("game.as", script);
    folder.Write("main.xml", SceneOf(nodes));
    const auto print = [this](std::string_view line) { printed_.append(printed_.empty() ? "" : " ").append(line); };
    session = std::make_unique<Session>(*engine, folder.Path(), GameOptions{.saveFolder = saves.Path(), .print = print},
                                        diagnostics);
    return Problems();
}

void PlayedProject::Start(std::string_view script, std::string_view nodes) { EXPECT_EQ(ProblemsOf(script, nodes), ""); }

std::string PlayedProject::OutputOf(std::string_view body, std::string_view declarations) {
    ProblemsOf(fmt::format("class Main : Script {{ void Ready() {{\n{}\n}} }}\n{}", body, declarations));
    if (session->CurrentGame() != nullptr) Step();
    return Printed() + Problems();
}

void PlayedProject::Step(int frames) {
    TheGame();
    for (int i = 0; i < frames; i++) {
        session->Play(input);
        input.ClearEvents();
    }
}

void PlayedProject::Save(std::string_view text, const std::string& file) {
    folder.Write(file, text);
    session->Reload({file});
}

void PlayedProject::SaveNodes(std::string_view nodes) { Save(SceneOf(nodes), "main.xml"); }

std::string PlayedProject::Problems() const {
    std::string text;
    for (const Diagnostic& problem : session->Problems()) text += problem.Format() + '\n';
    return text;
}

Game& PlayedProject::TheGame() const {
    if (session->CurrentGame() == nullptr) Fail("the game did not start:\n{}", Problems());
    return *session->CurrentGame();
}

} // namespace pinion::test
