#pragma once

#include "content/node_drafts.h"

#include <functional>

namespace pinion {

// Two types, so that the Library keeps them apart.
struct SceneFile : ExpandedFile {};
struct PrefabFile : ExpandedFile {};

SceneFile ReadSceneFile(AssetLoad& load);
PrefabFile ReadPrefabFile(AssetLoad& load);

/// Given a <Node> that overrides nothing, it may fill in the draft, with all under it, and give true.
using DraftSupplier = std::function<bool(const XmlElement&, DraftNode&)>;

/// For an editor: leaves out whatever is wrong, however much, and keeps no diagnostics. Throws only past a limit.
ExpandedFile ExpandDocument(AssetLoad& load, const XmlDocument& document, const DraftSupplier& known = {});

/// Reports that a file which `user` needs is missing or broken.
void ReportNestedFailure(AssetLoad& load, std::string_view path, const Error& error, SourcePosition user);

/// Gets an asset for the file being loaded. If it is missing or broken, reports that at `user` and gives null.
template <class T>
std::shared_ptr<const T> GetNested(AssetLoad& load, std::string_view path, AssetLoader<T> loader, SourcePosition user) {
    try {
        return load.library.Get(path, loader);
    } catch (const Error& error) {
        ReportNestedFailure(load, path, error, user);
        return nullptr;
    }
}

} // namespace pinion
