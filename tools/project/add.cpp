#include "project/add.h"

#include "content/migration/migrate.h"
#include "content/project.h"
#include "content/tiled/tiled_json.h"
#include "content/xml_editor.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"
#include "project/library_effects.h"
#include "script/survey.h"
#include "sim/migration/script_library.h"
#include "sim/open_project.h"
#include "view/sound/sound_bank.h"

#include <filesystem>

namespace pinion::project {
namespace {

/// `added` names what is new in it.
Project RequireFit(const Folder& folder, const XmlDocument& edited, std::string_view added) {
    try {
        return ReadProject(folder, edited);
    } catch (const Error& error) {
        Fail("its {} do not fit {}: {}", added, kProjectFile, error.what());
    }
}

[[noreturn]] void FailToOverwrite(std::string_view path) {
    Fail("'{}' is already here and is different, so nothing was added; move or remove it to get a fresh copy", path);
}

const LibraryScript& RequireScript(const ScriptLibrary& library, std::string_view name) {
    if (const LibraryScript* script = library.Find(name)) return *script;
    std::vector<std::string_view> names;
    for (const LibraryScript& script : library.All()) names.push_back(script.name);
    const std::vector<LibraryEffect> effects = ListLibraryEffects();
    for (const LibraryEffect& effect : effects) names.push_back(effect.name);
    Fail("there is no library script or pack '{}'{}", name, DidYouMean(name, names));
}

// A pack made before its project had an Id knows it by its name.
bool IsOrigin(const Project& project, std::string_view origin) {
    return origin == project.name || (!project.id.empty() && origin == project.id);
}

class PackInstaller {
public:
    PackInstaller(const Folder& folder, const Registry& types, const Pack& pack, Diagnostics& diagnostics)
        : folder_(folder), pack_(pack), root_(pack.manifest.Root()), declared_(DeclaredNames(folder)),
          comesHome_(IsOrigin(LoadProject(folder, diagnostics), root_.Value("Project"))) {
        Library library(folder, types, diagnostics);
        steps_ = migration::ProjectSteps(library)->newest;
    }

    Plan Run() {
        const int64_t had = ParseAttribute(RequireAttribute(root_, "Migration"),
                                           [](std::string_view text) { return ParseInteger(text, 0); });
        if (comesHome_ && had > steps_) {
            Fail("this pack has had {} migration steps, but {} has {}; get the newer version of the project", had,
                 migration::kStepsFile, steps_);
        }
        plan_.Add(folder_, std::string(kProjectFile), WithTextureRules(WithActions()).Bytes());
        AddSounds();
        for (const auto& [path, bytes] : pack_.files) {
            if (comesHome_ && folder_.Exists(path) && folder_.Read(path) == bytes) continue;
            AddFile(path, Adopted(path, bytes, comesHome_ ? static_cast<int>(had) : steps_));
        }
        return std::move(plan_);
    }

private:
    // Another project's steps mean nothing here, so its files count as written today.
    std::string Adopted(const std::string& path, const std::string& bytes, int had) const {
        if (!HasWord("xml tmx tsx tx", ToLower(path.substr(path.rfind('.') + 1))) ||
            LooksLikeJson(DecodeText(bytes, Name(path)).text))
            return bytes;
        const XmlDocument document(bytes, Name(path));
        return migration::IsContent(document) ? migration::Stamped(document, had, steps_ > 0).Bytes() : bytes;
    }

    // Where the project has this file, or for a script, anything that it declares.
    std::string Counterpart(const std::string& path, const std::string& bytes) const {
        if (folder_.Exists(path)) return path;
        if (!IsScriptFile(path)) return {};
        for (const std::string& name : script::SurveySource({path, DecodeText(bytes, Name(path)).text}).declared) {
            if (const auto found = declared_.find(name); found != declared_.end()) return found->second;
        }
        return {};
    }

    void AddFile(const std::string& path, std::string bytes) {
        const std::string own = Counterpart(path, bytes);
        if (own.empty()) return plan_.writes.push_back({path, std::move(bytes)});
        if (folder_.Read(own) == bytes) return;
        // In its own project this is a later version of the same thing. Anywhere else it may be something else
        // entirely.
        if (!comesHome_ || path == root_.Value("Prefab")) FailToOverwrite(own);
        plan_.notes.push_back(fmt::format("kept your {}", own));
    }

    XmlDocument WithActions() const {
        XmlDocument project(folder_.Read(kProjectFile), Name(kProjectFile));
        const XmlElement* input = root_.Child("Input");
        if (input == nullptr) return project;
        for (const XmlElement& action : input->children)
            project = migration::WithAction(project, XmlEditor(pack_.manifest).Extract(action));
        return project;
    }

    // A picture that the project has already stays as the project shows it.
    XmlDocument WithTextureRules(const XmlDocument& project) const {
        const PictureSettings own = RequireFit(folder_, project, "input actions").picture;
        const XmlEditor manifest(pack_.manifest);
        XmlEditor editor(project);
        for (const XmlElement& rule : root_.children) {
            const std::string path(rule.Value("Path"));
            if (!rule.Is("Texture") || !pack_.files.contains(path) || folder_.Exists(path)) continue;
            if (const XmlAttribute* normalMap = rule.Attribute("NormalMap")) {
                if (!pack_.files.contains(normalMap->value)) Fail("it lacks the normal map '{}'", normalMap->value);
            } else if (rule.Value("Filter") == (own.FilterOf(path) == TextureFilter::Linear ? "linear" : "nearest")) {
                continue;
            }
            editor.Insert(project.Root(), project.Root().children.size(), manifest.Extract(rule));
        }
        if (editor.Empty()) return project;
        XmlDocument edited = editor.Apply();
        // The normal maps are not on the disk yet.
        XmlEditor bare(edited);
        for (const XmlElement& rule : edited.Root().children) {
            if (rule.Attribute("NormalMap") != nullptr) bare.RemoveAttribute(rule, "NormalMap");
        }
        RequireFit(folder_, bare.Apply(), "<Texture> elements");
        return edited;
    }

    void AddSounds() {
        const XmlElement* audio = root_.Child("Audio");
        if (audio == nullptr || audio->children.empty()) return;
        const XmlDocument bank(folder_.Exists(kAudioFile) ? folder_.Read(kAudioFile)
                                                          : "<Audio Version=\"1\">\n</Audio>\n",
                               Name(kAudioFile));
        XmlEditor editor(bank);
        for (const XmlElement& item : audio->children) {
            const auto isSame = [&](const XmlElement& own) {
                if (!own.Is(item.name)) return false;
                if (item.Is("Music")) return NormalizePath(own.Value("File")) == NormalizePath(item.Value("File"));
                return EqualsIgnoreCase(own.Value("Name"), item.Value("Name"));
            };
            if (std::ranges::any_of(bank.Root().children, isSame)) continue;
            editor.Insert(bank.Root(), bank.Root().children.size(), XmlEditor(pack_.manifest).Extract(item));
        }
        plan_.Add(folder_, std::string(kAudioFile), editor.Apply().Bytes());
    }

    const Folder& folder_;
    const Pack& pack_;
    const XmlElement& root_;
    std::map<std::string, std::string> declared_;
    /// Whether this is the project that made it.
    bool comesHome_;
    int steps_ = 0;
    Plan plan_;
};

} // namespace

Plan PlanToAddScript(const Folder& folder, std::string_view name, Diagnostics& diagnostics) {
    for (const LibraryEffect& effect : ListLibraryEffects()) {
        if (EqualsIgnoreCase(effect.name, name)) return PlanToAddEffect(folder, effect, diagnostics);
    }
    LoadProject(folder, diagnostics);
    const ScriptLibrary library;
    const LibraryScript& wanted = RequireScript(library, name);
    const std::map<std::string, std::string> declared = DeclaredNames(folder);
    XmlDocument project(folder.Read(kProjectFile), Name(kProjectFile));
    Plan plan;
    for (const LibraryScript* script : library.WithNeeds(wanted)) {
        const auto own = declared.find(script->name);
        if (own == declared.end()) {
            if (std::error_code ignored; std::filesystem::exists(folder.FullPath(script->file.path), ignored))
                FailToOverwrite(script->file.path);
            plan.writes.push_back({script->file.path, script->file.text});
        } else if (folder.ReadText(own->second) != script->file.text) {
            if (script == &wanted) FailToOverwrite(own->second);
            plan.notes.push_back(fmt::format("kept your {}", own->second));
            continue;
        }
        project = library.WithActions(*script, project);
    }
    RequireFit(folder, project, "input actions");
    plan.Add(folder, std::string(kProjectFile), project.Bytes());
    std::ranges::reverse(plan.writes);
    return plan;
}

Plan PlanToAddPack(const Folder& folder, const Registry& types, const Pack& pack, Diagnostics& diagnostics) {
    return PackInstaller(folder, types, pack, diagnostics).Run();
}

} // namespace pinion::project
