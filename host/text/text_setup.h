#pragma once

#include "content/text_settings.h"
#include "core/diagnostics.h"

#include <memory>

namespace pinion {

class Library;

struct CatalogFile {
    std::string path;
    /// Empty if the file does not say.
    std::string locale;
};

/// A project's fonts and languages. As an asset, it is reloaded and rewound with the others.
struct TextSetup {
    /// The project's own language, then each that a catalog has.
    std::vector<std::string> Locales() const;
    /// The one of those that a reader of this locale is best served by.
    std::string_view BestLocaleFor(std::string_view wanted) const;

    TextSettings settings;
    /// Of project.xml.
    SourcePosition position;
    /// Every `.po` file outside tests/, by path.
    std::vector<CatalogFile> catalogs;
};

/// Never null. With no library, it is that of an empty project.
std::shared_ptr<const TextSetup> TextSetupOf(Library* library);

} // namespace pinion
