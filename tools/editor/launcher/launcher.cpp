#include "editor/launcher/launcher.h"

#include "content/project.h"
#include "core/text.h"
#include "editor/launcher/folder_chooser.h"
#include "editor/launcher/project_picture.h"
#include "editor/shell/gui.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "os/paths.h"
#include "os/programs.h"
#include "project/new_project.h"
#include "sim/migration/bundled.h"

#include <filesystem>

namespace pinion::editor {
namespace {

// The first sentence under the heading of its README.
std::string SummaryOfExample(const Folder& files) {
    if (!files.Exists("README.md")) return {};
    std::string text = files.ReadText("README.md");
    text.erase(0, text.find('\n'));
    std::ranges::replace(text, '\n', ' ');
    return std::string(Trim(text.substr(0, text.find(". ") + 1)));
}

std::string PictureOfExample(std::string_view name) {
    return fmt::format("{}/images/{}.png", BundledFolder("docs").Root(), name);
}

void LauncherHeading(std::string_view text) {
    PlainText(text, theme::kDim);
    ImGui::Spacing();
}

// A picture, and a title over dim lines, as one large button. Room is left at its right for `side` pixels of other
// buttons.
bool LauncherCard(const StillPicture& picture, std::string_view title, std::string_view text, float height, float side,
                  bool enabled = true) {
    const bool pressed = ImGui::InvisibleButton("card", {std::max(ImGui::GetContentRegionAvail().x, 1.F), height});
    ImGui::SetItemAllowOverlap();
    Landmark(title, text);
    const Bounds box = ItemBox();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ToGui(box.min), ToGui(box.max), ImGui::IsItemHovered() ? theme::kRaised : theme::kPanel,
                       Em(0.35F));
    const float inner = height - 2 * Em(0.4F);
    const Bounds frame = Bounds{{}, {std::round(inner * 16 / 9), inner}}.Shifted(box.min + Vec2{Em(0.4F), Em(0.4F)});
    list.AddRectFilled(ToGui(frame.min), ToGui(frame.max), theme::kField, Em(0.2F));
    if (picture.Size() == Vec2{}) PaintIcon(Icon::Sprite, frame.Center(), Faded(theme::kDim, 120));
    picture.Paint(frame, Em(0.2F));
    LandmarkAt(fmt::format("Picture of {}", title), frame, picture.Size() == Vec2{} ? "" : "shown");
    const Vec2 corner{frame.max.x + Em(0.8F), box.min.y + Em(0.6F)};
    const float width = box.max.x - corner.x - Em(0.8F) - side;
    PaintText(corner, title, enabled ? theme::kText : theme::kDim, width);
    if (height < Em(4)) {
        PaintText(corner + Vec2{0, Em(1.3F)}, text, theme::kDim, width);
    } else if (!text.empty()) {
        list.AddText(nullptr, 0, {corner.x, corner.y + Em(1.4F)}, theme::kDim, text.data(), text.data() + text.size(),
                     width);
    }
    return pressed;
}

// Draws a button over the right end of the last card.
bool CardButton(const char* label, std::string_view name, std::string_view tip) {
    const Bounds card = ItemBox();
    const ImVec2 next = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos({card.max.x - TextSize(label).x - Em(1.4F), card.min.y + Em(0.4F)});
    const bool pressed = ToolButton(label, name, tip);
    ImGui::SetCursorScreenPos(next);
    return pressed;
}

} // namespace

Launcher::Launcher(Preferences& preferences, std::function<void(const std::string&)> open)
    : preferences_(preferences), open_(std::move(open)) {
    try {
        examples_.push_back(
            {"guide", BundledFolder("scenes").Root(), "The guide",
             "One small playable scene for each component, with a line on screen that says what to try.",
             PictureOfExample("guide")});
        const Folder samples = BundledFolder("samples");
        for (const std::string& path : samples.List(".xml")) {
            const std::string name = path.substr(0, path.find('/'));
            if (path != fmt::format("{}/{}", name, kProjectFile)) continue;
            const Folder files(samples.FullPath(name));
            Diagnostics unheard;
            examples_.push_back({name, files.Root(), fmt::format("{} ({})", LoadProject(files, unheard).name, name),
                                 SummaryOfExample(files), PictureOfExample(name)});
        }
    } catch (const Error& error) {
        dialogs_.Ask({"The examples cannot be read", error.what(), {}, {{"Close"}}});
    }
}

std::string Launcher::UsualFolder() const {
    if (preferences_.recent.empty()) return HomeFolder();
    return std::filesystem::path(preferences_.recent.front().folder).parent_path().string();
}

void Launcher::AskForNewProject(const Example* example) {
    struct Form {
        FolderChooser parent;
        std::string name;
        std::string Target() const { return (std::filesystem::path(parent.Chosen()) / Trim(name)).string(); }
    };
    const std::string source = example != nullptr ? example->name : "";
    const auto form = std::make_shared<Form>(Form{FolderChooser(UsualFolder()), source.empty() ? "my-game" : source});
    const auto body = [form] {
        PlainText("Name", theme::kDim);
        if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
        SearchBox("Project name", form->name);
        ImGui::Spacing();
        PlainText("Inside the folder", theme::kDim);
        form->parent.Draw(11, false);
        WrappedText(fmt::format("This makes {}", ShortFolder(form->Target())), theme::kDim);
        return false;
    };
    const auto create = [this, form, source] {
        if (Trim(form->name).empty() || form->name.find('/') != std::string::npos)
            Fail("give the project a name, with no slash in it");
        project::MakeProject(form->Target(), source);
        open_(form->Target());
    };
    dialogs_.Ask({"New project",
                  example != nullptr ? fmt::format("A copy of {}, to change as you like.", example->title) : "",
                  body,
                  {{"Create Project", create}, {"Cancel"}},
                  34});
}

void Launcher::AskForProjectToOpen() {
    const auto chooser = std::make_shared<FolderChooser>(UsualFolder());
    dialogs_.Ask({"Open a project",
                  "Choose a folder that has a project.xml.",
                  [chooser] { return chooser->Draw(15, true); },
                  {{"Open", [this, chooser] { open_(chooser->Chosen()); }}, {"Cancel"}},
                  34});
}

void Launcher::DrawRecent() {
    LauncherHeading("Recent projects");
    if (preferences_.recent.empty()) WrappedText("None yet. Make one, or start from a copy of an example.");
    // Opening one reorders the list.
    for (const RecentProject& project : std::vector(preferences_.recent)) {
        const std::filesystem::path folder = project.folder;
        std::error_code error;
        const bool exists = std::filesystem::exists(folder / kProjectFile, error);
        ImGui::PushID(project.folder.c_str());
        const bool clicked =
            LauncherCard(PictureAt(ProjectPictureFile(project.folder)), folder.filename().string(),
                         ShortFolder(project.folder) + (exists ? "" : " (missing)"), Em(3.5F), Em(1.5F), exists);
        if (CardButton("×", fmt::format("Forget {}", folder.filename().string()), "Take it off this list"))
            std::erase(preferences_.recent, project);
        ImGui::PopID();
        try {
            if (clicked) open_(project.folder);
        } catch (const Error& failure) {
            problem = Diagnostic{Severity::Error, failure.Position(), failure.what()}.Format();
        }
    }
}

void Launcher::DrawExamples() {
    LauncherHeading("Examples: play one, or click it to start from a copy");
    for (const Example& example : examples_) {
        ImGui::PushID(example.name.c_str());
        if (LauncherCard(PictureAt(example.picture), example.title, example.summary, Em(5.6F), 0))
            AskForNewProject(&example);
        if (CardButton("▶ Play", fmt::format("Play {}", example.name), "In a window of its own") &&
            !os::StartDetached({os::ProgramPath(), "run", example.folder}))
            problem = "cannot start the game";
        ImGui::PopID();
    }
}

void Launcher::Draw() {
    BeginScreen("Launcher");
    const Vec2 window = FromGui(ImGui::GetWindowSize());
    const float width = std::min(Em(62), window.x - Em(2));
    const float left = std::round((window.x - width) / 2);
    ImGui::SetCursorPos({left, std::round(std::clamp((window.y - Em(38)) / 2, Em(1), Em(8)))});
    ImGui::BeginGroup();
    ImGui::PushFont(HeadingFont());
    PlainText("Pinion");
    ImGui::PopFont();
    PlainText("Make 2D games, and change them while they run.", theme::kDim);
    ImGui::Dummy({0, Em(0.7F)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, Em(0.5F)});
    if (PrimaryButton("New Project…", Em(10)) || Shortcut("Ctrl+N")) AskForNewProject(nullptr);
    ImGui::SameLine();
    if (PushButton("Open Project…", Em(10)) || Shortcut("Ctrl+O")) AskForProjectToOpen();
    ImGui::PopStyleVar();
    ImGui::Dummy({0, Em(1.2F)});

    const ImVec2 column{std::round((width - Em(2)) / 2), std::max(window.y - ImGui::GetCursorPosY() - Em(3), 1.F)};
    // The examples have more to say.
    const float shift = std::round(column.x / 6);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, Em(0.4F)});
    ImGui::BeginChild("recent", {column.x - shift, column.y});
    DrawRecent();
    ImGui::EndChild();
    ImGui::SameLine(0, Em(2));
    ImGui::BeginChild("examples", {column.x + shift, column.y});
    DrawExamples();
    ImGui::EndChild();
    ImGui::PopStyleVar();
    WrappedText(problem, theme::kError);
    Landmark("Status", problem);
    ImGui::EndGroup();
    ImGui::End();
    dialogs_.Draw();
}

} // namespace pinion::editor
