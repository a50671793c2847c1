#pragma once

#include "api/file_formats.h"
#include "api/script_api.h"

#include <map>

namespace pinion::api {

/// In the first lines of each generated file. A file without it is somebody's own.
inline constexpr std::string_view kGeneratedNote = "Written by `pinion api`, which replaces any edit.";

/// Declarations for the angel-lsp language server.
std::string WritePredefined(const ScriptApi& api);
/// An XML Schema of all the formats.
std::string WriteSchema(const std::vector<FileFormat>& formats);

/// Markdown: `scripts`, `files`, and the tables of each component under its name.
using Sections = std::map<std::string, std::string, std::less<>>;
Sections WriteSections(const ScriptApi& api, const std::vector<FileFormat>& formats);
/// All the sections as one page.
std::string WriteReference(const ScriptApi& api, const Sections& sections);

} // namespace pinion::api
