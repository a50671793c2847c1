#include "editor/file_actions.h"

#include "content/xml_writer.h"
#include "core/text.h"
#include "editor/model/files/asset_types.h"
#include "editor/widgets/choice_list.h"
#include "editor/widgets/field_spec.h"

namespace pinion::editor {
namespace {

constexpr const char* kPathPrompt = "Its file, from the project's folder:";

void AskAboutUnsaved(Editor& editor, std::vector<EditedFile*> files, const std::function<void()>& then) {
    std::erase_if(files, [](const EditedFile* file) { return !file->Modified(); });
    if (files.empty()) return editor.Later(then);
    std::string text = "Save the changes before closing?\n";
    for (const EditedFile* file : files) text.append("\n    ").append(file->Path());
    // A conflict that saving finds has its own dialog, which must come before anything is closed.
    const auto save = [&editor, files, then] {
        if (editor.Try([&] { SaveFiles(editor, files); })) editor.Later(then);
    };
    const auto discard = [&editor, files, then] {
        for (EditedFile* file : files) file->DiscardRecovery();
        editor.Later(then);
    };
    editor.dialogs.Ask({"Unsaved changes", text, {}, {{"Save", save}, {"Don't Save", discard}, {"Cancel"}}});
}

void AskAboutConflict(Editor& editor, EditedFile& file) {
    Dialog dialog{.title = "Changed on disk",
                  .text = file.Conflict() + "\n\nKeep yours, and the next save writes it.",
                  .buttons = {{"Keep Mine", [&file] { file.KeepMine(); }}},
                  .outdated = [&file, asked = file.Conflict()] { return file.Conflict() != asked; }};
    switch (file.ConflictingDisk()) {
    case EditedFile::Disk::Readable:
        dialog.text += " Load the file, and Undo still brings yours back.";
        dialog.buttons.push_back({"Load the File", [&file] { file.TakeDisk(); }});
        break;
    case EditedFile::Disk::Malformed:
        dialog.text += " Or mend the file, and this goes away.";
        dialog.buttons.push_back({"Open as Text", [&editor, &file] { editor.OpenInTextEditor({Name(file.Path())}); }});
        break;
    case EditedFile::Disk::Gone:
        dialog.buttons.push_back({"Close It", [&editor, &file] {
                                      AskAboutUnsaved(editor, {&file}, [&editor, &file] { editor.CloseFile(file); });
                                  }});
    }
    editor.dialogs.Ask(std::move(dialog));
}

} // namespace

std::string FreshPath(const Editor& editor, std::string_view folder, std::string_view name,
                      std::string_view extension) {
    std::string stem = ToLower(SpacedName(name));
    std::replace_if(
        stem.begin(), stem.end(), [](char c) { return std::string_view(" /\\.:").find(c) != std::string_view::npos; },
        '_');
    std::string path = fmt::format("{}/{}{}", folder, stem, extension);
    for (int number = 2; editor.project.Files().Exists(path); number++)
        path = fmt::format("{}/{}{}{}", folder, stem, number, extension);
    return path;
}

std::string TypedPath(std::string_view typed, std::string_view extension) {
    std::string path = NormalizePath(typed);
    if (path.empty() || typed.ends_with('/')) Fail("give the file a name");
    if (!ToLower(path).ends_with(extension)) path += extension;
    if (IsScratchFile(path)) Fail("'{}' would count as a hidden file; choose another name", path);
    return path;
}

void AskForNewScene(Editor& editor) {
    editor.dialogs.AskForText("New scene", kPathPrompt, FreshPath(editor, "scenes", "level", ".xml"), "Create",
                              [&editor](const std::string& typed) {
                                  const std::string path = TypedPath(typed, ".xml");
                                  CreateScene(editor.project, path);
                                  editor.Open(path);
                              });
}

void AskForNewPrefab(Editor& editor) {
    const auto create = [&editor](const std::string& typed) {
        const std::string path = TypedPath(typed, ".xml");
        XmlWriter xml;
        xml.Open("Prefab").Attribute("Version", "1").Open("Node").Attribute("Name", NameForAsset(path)).Close().Close();
        CreateContentFile(editor.project, path, xml.Result());
        OpenScene& scene = editor.Open(path);
        scene.selection.Set({scene.document.Tree().At(0).key});
    };
    editor.dialogs.AskForText("New prefab", kPathPrompt, FreshPath(editor, "prefabs", "thing", ".xml"), "Create",
                              create);
}

void AskToOpenScene(Editor& editor) {
    const auto list = std::make_shared<ChoiceList>();
    for (const auto& [wanted, detail] :
         {std::pair(AssetType::Scene, "scene"), std::pair(AssetType::Prefab, "prefab")}) {
        for (const std::string& path : editor.project.Files().List(".xml")) {
            if (TypeOfAsset(editor.project.Files(), path) == wanted) list->choices.push_back({path, detail});
        }
    }
    const auto open = [&editor, list] {
        if (list->Highlighted() == nullptr) Fail("no scene or prefab matches");
        editor.OpenOrExplain(list->Highlighted()->text);
    };
    editor.dialogs.Ask({"Open a scene or prefab",
                        {},
                        [list] { return list->Draw("Search files", 16); },
                        {{"Open", open}, {"Cancel"}}});
}

void AskToSaveAs(Editor& editor) {
    OpenScene* scene = editor.Current();
    const auto save = [&editor, scene](const std::string& typed) {
        const std::string path = TypedPath(typed, ".xml");
        if (path == scene->document.Path()) return SaveFiles(editor, {&scene->document});
        CreateContentFile(editor.project, path, scene->document.Xml().Bytes());
        editor.Open(path).camera = scene->camera;
        editor.Close(*scene);
        editor.Say(fmt::format("Saved {}", path));
    };
    if (scene != nullptr) editor.dialogs.AskForText("Save as", kPathPrompt, scene->document.Path(), "Save", save);
}

void AskToClose(Editor& editor, OpenScene& scene) {
    AskAboutUnsaved(editor, {&scene.document}, [&editor, &scene] { editor.Close(scene); });
}

void AskToClose(Editor& editor, EditedFile& file, const std::function<void()>& close) {
    AskAboutUnsaved(editor, {&file}, close);
}

void AskToLeave(Editor& editor, const std::function<void()>& leave) {
    AskAboutUnsaved(editor, editor.project.OpenFiles(), leave);
}

void AskAboutFiles(Editor& editor) {
    for (EditedFile* file : editor.project.OpenFiles()) {
        if (file->Removed() && editor.CloseFile(*file)) return;
        if (file->HasRecovery()) {
            return editor.dialogs.Ask(
                {"Unsaved work was found",
                 fmt::format("The editor ended while {} had changes that were not saved. Do you want them back?\n\n"
                             "The file stays as it is until you save.",
                             file->Path()),
                 {},
                 {{"Recover", [file] { file->Recover(); }}, {"Discard", [file] { file->DiscardRecovery(); }}}});
        }
        if (!file->Conflict().empty()) return AskAboutConflict(editor, *file);
    }
}

void SaveFiles(Editor& editor, const std::vector<EditedFile*>& files) {
    std::string saved;
    std::string mended;
    // Saving a prefab opens other files for a moment, and the list may be that of the open ones.
    for (EditedFile* file : std::vector(files)) {
        if (file == nullptr || !file->Modified()) continue;
        for (const std::string& other : file->Save())
            mended.append(mended.empty() ? "; the new names also went into " : ", ").append(other);
        saved.append(saved.empty() ? "Saved " : ", ").append(file->Path());
    }
    editor.Say(saved.empty() ? "There is nothing to save" : saved + mended);
}

} // namespace pinion::editor
