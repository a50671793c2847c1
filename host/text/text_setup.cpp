#include "text/text_setup.h"

#include "content/library.h"
#include "content/locale.h"
#include "content/project.h"
#include "text/catalog.h"

#include <algorithm>

namespace pinion {
namespace {

TextSetup LoadTextSetup(AssetLoad& load) {
    TextSetup setup;
    if (load.Exists(kProjectFile)) {
        const XmlDocument document(load.Read(kProjectFile), Name(kProjectFile));
        // Whoever reads the whole of project.xml reports these.
        Diagnostics ignored;
        setup.settings = ReadTextSettings(document.Root(), nullptr, ignored);
        setup.position = document.Root().position;
    }
    for (const std::string& path : load.library.Files().List(".po")) {
        if (path.starts_with("tests/")) continue;
        std::string text;
        try {
            text = load.ReadText(path);
        } catch (const Error&) {
            // Its name may still tell its language, and loading it then says what is wrong.
            text.clear();
        }
        setup.catalogs.push_back({path, LocaleOfCatalog(text, path)});
    }
    return setup;
}

} // namespace

std::vector<std::string> TextSetup::Locales() const {
    std::vector<std::string> locales = {settings.locale};
    for (const CatalogFile& file : catalogs) {
        if (!file.locale.empty() && std::ranges::find(locales, file.locale) == locales.end())
            locales.push_back(file.locale);
    }
    return locales;
}

std::string_view TextSetup::BestLocaleFor(std::string_view wanted) const {
    std::string_view best = settings.locale;
    for (const CatalogFile& file : catalogs) {
        if (LocaleFit(wanted, file.locale) > LocaleFit(wanted, best)) best = file.locale;
    }
    return best;
}

std::shared_ptr<const TextSetup> TextSetupOf(Library* library) {
    static const auto empty = std::make_shared<const TextSetup>();
    std::shared_ptr<const TextSetup> setup =
        library != nullptr ? library->TryGet(kCatalogList, &LoadTextSetup) : nullptr;
    return setup != nullptr ? setup : empty;
}

} // namespace pinion
