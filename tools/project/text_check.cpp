#include "project/text_check.h"

#include "bindings/format_pattern.h"
#include "content/xml_reading.h"
#include "core/text.h"
#include "project/game_texts.h"
#include "text/font_chain.h"
#include "text/markup.h"
#include "text/translator.h"
#include "view/ui/binding.h"
#include "view/ui/shown_text.h"
#include "view/ui/theme.h"

#include <fmt/format.h>

#include <array>

namespace pinion::project {
namespace {

constexpr size_t kMostCharactersListed = 8;
constexpr size_t kLongestQuoted = 60;

std::string Abridged(std::string_view text) {
    std::string_view rest = text.substr(0, text.find('\n'));
    const size_t line = rest.size();
    for (size_t i = 0; i < kLongestQuoted && !rest.empty(); i++) TakeCodePoint(rest);
    const size_t kept = line - rest.size();
    return fmt::format("'{}{}'", text.substr(0, kept), kept < text.size() ? "…" : "");
}

// Such as `menu.start`, which is no text in any language.
bool LooksLikeAKey(std::string_view text) {
    const size_t mark = text.find_first_of("._");
    return text.find(' ') == std::string_view::npos && mark != std::string_view::npos && mark > 0 &&
           text.find_first_not_of("._", mark) != std::string_view::npos;
}

// What stands in braces, without the format: a binding, or a value of `format`. An empty pair counts as the next
// number.
std::set<std::string> PlaceholdersOf(std::string_view text) {
    std::set<std::string> found;
    int next = 0;
    SplitBindings(text, [&](std::string_view piece, bool braced) {
        if (!braced) return;
        std::string_view name = Trim(piece.substr(1, piece.size() - 2));
        const size_t colon = name.rfind(':');
        if (colon != std::string_view::npos && !name.substr(0, colon).ends_with(':')) name = name.substr(0, colon);
        found.insert(name.empty() ? std::to_string(next++) : std::string(name));
    });
    return found;
}

// Why the scripts' `format` would refuse the text whatever its values are, or nothing.
std::string ProblemAsFormatText(std::string_view text) {
    // Whole numbers, which every placeholder takes.
    const std::array<script::Shown, 16> values{};
    try {
        script::ReadPattern(
            text, values, [](std::string_view) {}, [](const script::Placeholder&) {});
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

class TextChecker {
public:
    explicit TextChecker(OpenProject& project)
        : library_(project.library), diagnostics_(project.diagnostics), actions_(project.project.Settings().actions),
          setup_(TextSetupOf(&library_)) {}

    void Run() {
        // Whoever checks those files has reported them.
        Diagnostics ignored;
        texts_ = CollectTexts(library_, ignored);
        if (!setup_->settings.theme.empty()) library_.TryGet(setup_->settings.theme, &LoadTheme, setup_->position);
        if (!setup_->settings.font.empty() || !setup_->settings.fallbackFonts.empty() ||
            !setup_->settings.boldFont.empty())
            MakeFontChain(&library_, {}, {}, setup_->position);
        std::set<std::string> broken;
        for (const CatalogFile& file : setup_->catalogs) {
            if (library_.TryGet(file.path, &LoadCatalog) == nullptr) {
                broken.insert(file.locale);
            } else if (file.locale.empty()) {
                diagnostics_.Error(
                    {Name(file.path), 1, 1},
                    R"(this file does not say which language it is; name it as de.po is, or give its header a "Language: de\n")");
            }
        }
        for (const std::string& locale : setup_->Locales()) {
            if (!broken.contains(locale)) translators_.emplace_back(&library_, *setup_, locale);
        }
        for (const GameText& text : texts_.all) CheckText(text);
        CheckTheRestOfCatalogs();
    }

private:
    void CheckText(const GameText& text) {
        CheckShown(text, text.text, text.position);
        CheckShown(text, text.plural, text.position);
        if (!text.translated || setup_->catalogs.empty()) return;
        std::vector<std::string_view> missing;
        for (const Translator& translator : translators_) {
            if (const CatalogEntry* entry = translator.FindOwn(text.context, text.text)) {
                CheckTranslation(text, *entry);
            } else if (translator.Locale() != setup_->settings.locale ||
                       (HasOwnCatalog() && LooksLikeAKey(text.text))) {
                missing.push_back(translator.Locale().View());
            }
        }
        if (missing.empty() || !HasWords(text) || !reported_.emplace(text.context, text.text).second) return;
        diagnostics_.Warning(text.position,
                             fmt::format("{}{} has no translation in {}", Abridged(text.text),
                                         text.context.empty() ? "" : fmt::format(" in the context '{}'", text.context),
                                         fmt::join(missing, ", ")));
    }

    bool HasOwnCatalog() const {
        return std::ranges::count(setup_->catalogs, setup_->settings.locale, &CatalogFile::locale) > 0;
    }

    void CheckTranslation(const GameText& text, const CatalogEntry& entry) {
        checked_.insert(&entry);
        if (!text.plural.empty() && entry.pluralId.empty())
            diagnostics_.Warning(entry.position, fmt::format("{} needs a msgid_plural, and a form for each number",
                                                             Abridged(text.text)));
        std::set<std::string> known = PlaceholdersOf(text.text);
        known.merge(PlaceholdersOf(text.plural));
        // A text of a script or of data is marked up if its own tags are sound.
        Diagnostics ofOriginal;
        CheckTextSyntax(actions_, text.text, text.binds, true, {}, ofOriginal);
        const bool markup =
            text.font ? text.markup : text.text.find('[') != std::string::npos && !ofOriginal.HasErrors();
        const bool formatted = !text.font && !text.binds && !known.empty() && ProblemAsFormatText(text.text).empty() &&
                               ProblemAsFormatText(text.plural).empty();
        for (const std::string& form : entry.forms) {
            CheckShown(text, form, entry.position);
            CheckTextSyntax(actions_, form, text.binds, markup, entry.position, diagnostics_);
            if (LooksLikeAKey(text.text) || (text.font && !text.binds)) continue;
            std::string problem = formatted ? ProblemAsFormatText(form) : std::string();
            for (const std::string& used : PlaceholdersOf(form)) {
                // A widget's translation may bind what its original does not, such as a name.
                if (known.contains(used) || (known.empty() && ParseBinding(used))) continue;
                diagnostics_.Error(entry.position, fmt::format("this translation has {{{}}}, which {} has not", used,
                                                               Abridged(text.text)));
                problem.clear();
            }
            if (!problem.empty()) diagnostics_.Error(entry.position, problem);
        }
    }

    // Scripts may ask for texts that are not written as literals.
    void CheckTheRestOfCatalogs() {
        for (const CatalogFile& file : setup_->catalogs) {
            const std::shared_ptr<const Catalog> catalog = library_.TryGet(file.path, &LoadCatalog);
            if (catalog == nullptr) continue;
            for (const CatalogEntry& entry : catalog->entries) {
                if (checked_.contains(&entry) || !entry.IsTranslated()) continue;
                for (const std::string& form : entry.forms) CheckShown({}, form, entry.position);
            }
        }
    }

    void CheckShown(const GameText& use, std::string_view text, SourcePosition position) {
        if (use.markup || !use.font) {
            for (const std::string& picture : PicturesIn(text)) {
                ReadOrReport(diagnostics_, position, [&] {
                    if (picture.find('{') == std::string::npos && !library_.Files().Exists(picture))
                        throw Error(MissingFileMessage(library_.Files(), picture));
                });
            }
        }
        std::vector<std::string> lacking;
        for (std::string_view rest = text; !rest.empty();) {
            const std::string_view before = rest;
            const char32_t character = TakeCodePoint(rest);
            // The built-in font has all of ASCII.
            if (character < 0x80 || IsInvisible(character) || SomeFontHas(use, character)) continue;
            std::string named = fmt::format("{} (U+{:04X})", before.substr(0, before.size() - rest.size()),
                                            static_cast<uint32_t>(character));
            if (std::ranges::count(lacking, named) == 0) lacking.push_back(std::move(named));
        }
        if (lacking.empty()) return;
        const size_t more = lacking.size() - std::min(lacking.size(), kMostCharactersListed);
        lacking.resize(lacking.size() - more);
        diagnostics_.Warning(position,
                             fmt::format("no font has {}{}; add one that does to FallbackFonts in project.xml",
                                         fmt::join(lacking, ", "), more > 0 ? fmt::format(" and {} more", more) : ""));
    }

    // Which theme a prefab comes under, and which widget a script's text goes to, is known only in play.
    bool SomeFontHas(const GameText& use, char32_t character) {
        const auto has = [&](const std::string& font) {
            const auto [chain, isNew] = chains_.try_emplace(font);
            if (isNew) chain->second = MakeFontChain(&library_, Name(font), {}, {});
            return chain->second.Has(character);
        };
        if (use.font && !use.font->empty()) return has(*use.font);
        return has(setup_->settings.font) || std::ranges::any_of(use.font ? texts_.themeFonts : texts_.fonts, has);
    }

    Library& library_;
    Diagnostics& diagnostics_;
    std::vector<Name> actions_;
    std::shared_ptr<const TextSetup> setup_;
    GameTexts texts_;
    std::vector<Translator> translators_;
    std::map<std::string, FontChain> chains_;
    std::set<const CatalogEntry*> checked_;
    std::set<std::pair<std::string, std::string>> reported_;
};

} // namespace

void CheckTexts(OpenProject& project) { TextChecker(project).Run(); }

} // namespace pinion::project
