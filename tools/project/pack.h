#pragma once

#include "content/xml_document.h"
#include "core/files.h"
#include "project/archive.h"
#include "reflect/registry.h"

namespace pinion::project {

/// A prefab with all that it needs.
struct Pack {
    /// `<Pack Version Prefab Project Migration>`, holding an `<Input>` and an `<Audio>`.
    XmlDocument manifest;
    Archive files;

    std::string Bytes() const;
};

/// What it leaves out goes into `diagnostics`, as warnings.
Pack MakePack(const Folder& folder, const Registry& types, std::string_view prefab, Diagnostics& diagnostics);
/// Throws an Error for a pack that is damaged, from a newer release, or holds what a pack may not.
Pack ReadPack(const std::string& file);

} // namespace pinion::project
