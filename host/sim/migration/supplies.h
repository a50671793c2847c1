#pragma once

#include "content/migration/migrate.h"
#include "script/compile.h"

namespace pinion::migration {

/// What a project must gain for its migrated content. `pinion migrate` writes it; other readers hold it in memory.
struct Supplies {
    /// project.xml, with the actions that it lacked.
    XmlDocument projectFile;
    /// From the script library.
    std::vector<script::SourceFile> scripts = {};
};

/// Throws an Error for a replacement that is nowhere, or for content that disagrees about an action.
Supplies Supply(const Folder& project, const Needs& needs);
/// For all the content that can be migrated now. Nothing when no step replaces a component.
std::optional<Supplies> SupplyContent(const Folder& project, const Registry& types);

} // namespace pinion::migration
