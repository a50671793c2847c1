#include "text/translator.h"

#include "content/library.h"
#include "content/locale.h"

#include <algorithm>

namespace pinion {

Translator::Translator(Library* library, const TextSetup& setup, std::string_view wanted)
    : locale_(setup.BestLocaleFor(wanted)) {
    const auto add = [&](std::string_view locale) {
        for (const CatalogFile& file : setup.catalogs) {
            if (file.locale != locale) continue;
            if (auto catalog = library->TryGet(file.path, &LoadCatalog)) catalogs_.push_back(std::move(catalog));
        }
    };
    const std::string_view chosen = locale_.View();
    add(chosen);
    if (LanguageOf(chosen) != chosen && LocaleFit(chosen, LanguageOf(chosen)) > 1) add(LanguageOf(chosen));
    ownCount_ = catalogs_.size();
    if (chosen != setup.settings.locale) add(setup.settings.locale);
}

std::string_view Translator::Find(std::string_view context, std::string_view id, uint64_t count) const {
    for (const std::shared_ptr<const Catalog>& catalog : catalogs_) {
        const CatalogEntry* entry = catalog->Find(context, id);
        if (entry == nullptr || !entry->IsTranslated()) continue;
        return entry
            ->forms[entry->pluralId.empty() ? 0 : std::min(catalog->plural.FormFor(count), entry->forms.size() - 1)];
    }
    return {};
}

const CatalogEntry* Translator::FindOwn(std::string_view context, std::string_view id) const {
    for (size_t i = 0; i < ownCount_; i++) {
        const CatalogEntry* entry = catalogs_[i]->Find(context, id);
        if (entry != nullptr && entry->IsTranslated()) return entry;
    }
    return nullptr;
}

} // namespace pinion
