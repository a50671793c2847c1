#include "sim/migration/supplies.h"

#include "content/project.h"
#include "content/xml_reading.h"
#include "core/text.h"
#include "sim/migration/script_library.h"

namespace pinion::migration {
namespace {

void SupplyActions(const std::vector<WantedAction>& actions, XmlDocument& project) {
    const XmlDocument own = project;
    std::map<std::string, const WantedAction*> first;
    for (const WantedAction& action : actions) {
        if (const XmlElement* existing = FindAction(own, action.name)) {
            // The project's own bindings stand in for a step's defaults, but not for keys that a file chose.
            if (action.authored ? action.IsServedBy(*existing) : existing->Is("Axis") == action.isAxis) continue;
            FailAt(action.position,
                   "this needs {}, but {} defines it differently; change one to agree, or give the action another Name "
                   "in {}",
                   action.Xml(), kProjectFile, kStepsFile);
        }
        const WantedAction& other = *first.emplace(ToLower(action.name), &action).first->second;
        if (other.Xml() != action.Xml()) {
            FailAt(action.position,
                   "this needs {}, but {}:{} needs {}; make them agree, or give the action a 'To' in {}", action.Xml(),
                   other.position.file.View(), other.position.line, other.Xml(), kStepsFile);
        }
        if (&other == &action) project = WithAction(project, action.Xml());
    }
}

void SupplyScripts(const Folder& project, const std::vector<ScriptUse>& uses, Supplies& supplies) {
    if (uses.empty()) return;
    std::map<std::string, std::string> declared = DeclaredNames(project);
    std::optional<ScriptLibrary> library;
    for (const ScriptUse& use : uses) {
        const std::string& name = use.member.owner.name;
        if (declared.contains(name.substr(name.rfind(':') + 1))) continue;
        if (!library) library.emplace();
        const LibraryScript* wanted = library->Find(name);
        if (wanted == nullptr) {
            FailAt(use.position,
                   "{0}, but neither the project nor the script library has {1}; write 'class {1} : Script'", use.cause,
                   name);
        }
        for (const LibraryScript* script : library->WithNeeds(*wanted)) {
            if (!declared.emplace(script->name, script->file.path).second) continue;
            if (project.Exists(script->file.path)) {
                FailAt(use.position, "{}, but '{}' holds something else; rename that file", use.cause,
                       script->file.path);
            }
            supplies.scripts.push_back(script->file);
            supplies.projectFile = library->WithActions(*script, supplies.projectFile);
        }
    }
}

} // namespace

Supplies Supply(const Folder& project, const Needs& needs) {
    Supplies supplies{XmlDocument(project.Read(kProjectFile), Name(kProjectFile))};
    // First, so that the content's own keys win over those that a library script comes with.
    SupplyActions(needs.actions, supplies.projectFile);
    SupplyScripts(project, needs.scripts, supplies);
    return supplies;
}

std::optional<Supplies> SupplyContent(const Folder& project, const Registry& types) {
    // A file that cannot be migrated is reported when it is used.
    Diagnostics ignored;
    Library library(project, types, ignored);
    const auto replaces = [](const Change& change) { return change.kind == Change::Kind::ReplaceComponent; };
    if (std::ranges::none_of(ProjectSteps(library)->changes, replaces)) return {};
    Needs needs;
    for (const std::string& path : ListContent(project)) {
        ReadOrReport(ignored, {}, [&] { needs.Add(MigrateFile(library, path)->needs); });
    }
    return Supply(project, needs);
}

} // namespace pinion::migration
