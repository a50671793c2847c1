#include "sim/migration/script_library.h"

#include "content/migration/actions.h"
#include "content/project.h"
#include "content/xml_editor.h"
#include "core/text.h"
#include "script/survey.h"
#include "sim/migration/bundled.h"

#include <algorithm>
#include <filesystem>

namespace pinion {
namespace {

std::string StemOfScript(const std::string& path) { return std::filesystem::path(path).stem().string(); }

void ReadScriptHeading(std::string_view text, LibraryScript& script) {
    for (text = Trim(text); text.starts_with("//");) {
        const size_t end = std::min(text.find('\n'), text.size());
        std::string_view line = Trim(text.substr(2, end - 2));
        text = Trim(text.substr(end));
        if (script.summary.empty()) script.summary = line;
        const std::string_view label = TakeWord(line);
        if (label != "Actions:" && label != "Needs:") continue;
        for (std::string_view word = TakeWord(line); !word.empty(); word = TakeWord(line)) {
            (label == "Needs:" ? script.needs : script.actions).emplace_back(word);
        }
    }
}

} // namespace

std::map<std::string, std::string> DeclaredNames(const Folder& project) {
    std::map<std::string, std::string> files;
    for (const std::string& path : project.List(".as")) {
        if (script::IsTestFile(path)) continue;
        try {
            for (const std::string& name : script::SurveySource({path, project.ReadText(path)}).declared)
                files.emplace(name, path);
        } catch (const Error&) {
            // The compiler reports it. Until it is mended, its name is the best guess at what it holds.
            files.emplace(StemOfScript(path), path);
        }
    }
    return files;
}

ScriptLibrary::ScriptLibrary() : folder_(BundledFolder("stdlib-scripts")) {
    for (const std::string& path : folder_.List(".as")) {
        // The folders hold its tests, effects and menus.
        if (path.find('/') != std::string::npos) continue;
        LibraryScript& script = scripts_.emplace_back();
        script.name = StemOfScript(path);
        script.file = {fmt::format("scripts/{}.as", script.name), folder_.ReadText(path)};
        ReadScriptHeading(script.file.text, script);
    }
}

const LibraryScript* ScriptLibrary::Find(std::string_view name) const {
    const auto found = std::ranges::find_if(scripts_, [&](const LibraryScript& script) {
        return EqualsIgnoreCase(script.name, name) || EqualsIgnoreCase(script.name + ".as", name);
    });
    return found == scripts_.end() ? nullptr : &*found;
}

std::vector<const LibraryScript*> ScriptLibrary::WithNeeds(const LibraryScript& script) const {
    std::vector<const LibraryScript*> all = {&script};
    for (size_t i = 0; i < all.size(); i++) {
        for (const std::string& name : all[i]->needs) {
            const LibraryScript* needed = Find(name);
            if (needed == nullptr) Fail("{} needs {}, which '{}' lacks", all[i]->name, name, folder_.Root());
            if (std::ranges::count(all, needed) == 0) all.push_back(needed);
        }
    }
    return all;
}

XmlDocument ScriptLibrary::WithActions(const LibraryScript& script, XmlDocument project) const {
    const XmlDocument own(folder_.Read(kProjectFile), Name(folder_.FullPath(kProjectFile)));
    for (const std::string& name : script.actions) {
        const XmlElement* action = migration::FindAction(own, name);
        if (action == nullptr && name.starts_with("Menu")) continue;
        if (action == nullptr)
            FailAt(own.Root().position, "{} needs the action {}, which is not here", script.name, name);
        project = migration::WithAction(project, XmlEditor(own).Extract(*action));
    }
    return project;
}

} // namespace pinion
