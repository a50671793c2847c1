#pragma once

#include "text/catalog.h"
#include "text/text_setup.h"

namespace pinion {

/// Looks texts up in a project's catalogs, for one locale.
class Translator {
public:
    Translator() = default;
    /// Takes the catalogs of the locale that fits best, then those of its language alone, then those of the project's
    /// own language, which give the words for keys such as `menu.start`.
    Translator(Library* library, const TextSetup& setup, std::string_view wanted);

    /// Nothing if no catalog has it. An entry with plural forms gives the one for `count`.
    std::string_view Find(std::string_view context, std::string_view id, uint64_t count = 1) const;
    /// The same, but from the chosen language only.
    const CatalogEntry* FindOwn(std::string_view context, std::string_view id) const;
    /// The locale that was chosen.
    Name Locale() const { return locale_; }

private:
    Name locale_;
    std::vector<std::shared_ptr<const Catalog>> catalogs_;
    size_t ownCount_ = 0;
};

} // namespace pinion
