#pragma once

#include "content/xml_document.h"
#include "core/files.h"
#include "script/compile.h"

#include <map>

namespace pinion {

/// The file that declares each class, function and global of a project, apart from its tests.
std::map<std::string, std::string> DeclaredNames(const Folder& project);

struct LibraryScript {
    std::string name;
    std::string summary;
    std::vector<std::string> actions;
    std::vector<std::string> needs;
    /// With the path that it has in a project.
    script::SourceFile file;
};

/// The scripts of stdlib-scripts/. Each starts with comment lines: a summary, then `Actions:` and `Needs:`.
class ScriptLibrary {
public:
    ScriptLibrary();

    const std::vector<LibraryScript>& All() const { return scripts_; }
    /// In any letter case, with or without `.as`.
    const LibraryScript* Find(std::string_view name) const;
    /// The script, then all that it needs.
    std::vector<const LibraryScript*> WithNeeds(const LibraryScript& script) const;
    /// A project.xml with those of the script's actions that it lacks.
    XmlDocument WithActions(const LibraryScript& script, XmlDocument project) const;

private:
    Folder folder_;
    std::vector<LibraryScript> scripts_;
};

} // namespace pinion
