#pragma once

#include "core/diagnostics.h"
#include "text/plural_rule.h"

#include <unordered_map>
#include <vector>

namespace pinion {

class AssetLoad;

struct CatalogEntry {
    /// Whether it has all its forms, and is not marked as a guess.
    bool IsTranslated() const;

    std::string context;
    std::string id;
    /// Empty unless it has a form for each number.
    std::string pluralId;
    std::vector<std::string> forms;
    bool fuzzy = false;
    SourcePosition position;
};

/// One gettext `.po` file.
class Catalog {
public:
    /// Takes UTF-8 with `\n` line ends. Throws an Error at the first line that is wrong.
    Catalog(std::string_view text, Name file);

    /// Null if it has none, translated or not.
    const CatalogEntry* Find(std::string_view context, std::string_view id) const;

    /// Without the header and the obsolete ones.
    std::vector<CatalogEntry> entries;
    PluralRule plural;

private:
    std::unordered_map<uint64_t, size_t> index_;
};

/// The Library's loader for catalogs.
Catalog LoadCatalog(AssetLoad& load);

/// The locale that the file's header names, or else its name or that of a folder above it. Empty if none does.
std::string LocaleOfCatalog(std::string_view text, std::string_view path);

} // namespace pinion
