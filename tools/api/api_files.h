#pragma once

#include "core/files.h"
#include "sim/engine.h"

namespace pinion::api {

struct ApiFile {
    std::string path;
    std::string text;
    /// A project may do without it.
    bool optional = false;
};

/// What text editors read: `as.predefined` and `pinion.xsd`.
std::vector<ApiFile> EditorFiles(const Engine& engine);
/// `pinion-api.md`, the whole reference.
ApiFile ReferenceFile(const Engine& engine);
/// Whether this is the text of one of those files, from any release.
bool IsGenerated(std::string_view text);

/// The Markdown pages in a folder that have `<!-- api: NAME -->` and `<!-- /api -->`, with that section of the
/// reference between them. Throws an Error for an unknown name or a missing end.
std::vector<ApiFile> FilledPages(const Engine& engine, const Folder& folder);

} // namespace pinion::api
