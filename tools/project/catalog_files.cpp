#include "project/catalog_files.h"

#include "content/locale.h"
#include "content/project.h"
#include "content/xml_reading.h"
#include "core/text.h"
#include "project/game_texts.h"
#include "text/catalog.h"
#include "text/text_setup.h"

#include <algorithm>

namespace pinion::project {
namespace {

constexpr size_t kMostReferences = 5;

struct KnownPlurals {
    std::string_view locales;
    std::string_view rule;
};
constexpr auto kKnownPlurals = std::to_array<KnownPlurals>({
    {"id ja km ko lo ms my th vi zh", "nplurals=1; plural=0;"},
    {"fa fil fr hi pt_BR", "nplurals=2; plural=(n > 1);"},
    {"be bs hr ru sr uk",
     "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"},
    {"pl", "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"},
    {"cs sk", "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"},
    {"lt", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);"},
    {"lv", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2);"},
    {"ro", "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);"},
    {"sl", "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);"},
    {"ar", "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);"},
    {"af bg ca da de el en eo es et eu fi gl he hu it nb nl nn pt sq sv sw tr ur", "nplurals=2; plural=(n != 1);"},
});

std::string_view PluralFormsOf(std::string_view locale) {
    for (const std::string_view name : {locale, LanguageOf(locale)}) {
        for (const KnownPlurals& known : kKnownPlurals) {
            if (HasWord(known.locales, name)) return known.rule;
        }
    }
    return {};
}

std::string QuotedForCatalog(std::string_view text) {
    constexpr std::string_view kEscaped = "\n\t\r\"\\";
    std::string quoted = "\"";
    for (const char c : text) {
        const size_t escape = kEscaped.find(c);
        if (escape != std::string_view::npos) quoted += '\\';
        quoted += escape != std::string_view::npos ? R"(ntr"\)"[escape] : c;
    }
    return quoted + '"';
}

// One text, with every place that has it.
struct Message {
    std::string Entry(size_t formCount) const {
        std::string entry = "\n";
        for (const std::string& place : places) entry += fmt::format("#: {}\n", place);
        if (!context.empty()) entry += fmt::format("msgctxt {}\n", QuotedForCatalog(context));
        entry += fmt::format("msgid {}\n", QuotedForCatalog(text));
        if (plural.empty()) return entry + "msgstr \"\"\n";
        entry += fmt::format("msgid_plural {}\n", QuotedForCatalog(plural));
        for (size_t form = 0; form < formCount; form++) entry += fmt::format("msgstr[{}] \"\"\n", form);
        return entry;
    }

    std::string context;
    std::string text;
    std::string plural;
    std::vector<std::string> places;
};

std::vector<Message> GatherMessages(const GameTexts& texts) {
    std::vector<Message> messages;
    std::map<std::pair<std::string, std::string>, size_t> indices;
    for (const GameText& text : texts.all) {
        if (!text.translated || !HasWords(text)) continue;
        const auto [known, isNew] = indices.try_emplace({text.context, text.text}, messages.size());
        if (isNew) messages.push_back({text.context, text.text});
        Message& message = messages[known->second];
        if (message.plural.empty()) message.plural = text.plural;
        std::string place = fmt::format("{}:{}", text.position.file.View(), text.position.line);
        if (message.places.size() < kMostReferences && std::ranges::count(message.places, place) == 0)
            message.places.push_back(std::move(place));
    }
    return messages;
}

std::string CatalogHeader(std::string_view locale, std::string_view pluralForms) {
    return fmt::format(R"(msgid ""
msgstr ""
"Language: {}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: {}\n"
)",
                       locale, pluralForms);
}

// In the file's own encoding and line ends.
std::string WithEntriesAdded(const Folder& folder, const std::string& path, std::string_view entries) {
    DecodedText file = DecodeText(folder.Read(path), Name(path));
    const std::string_view lineEnd = file.text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    if (!file.text.empty() && !file.text.ends_with('\n')) file.text += lineEnd;
    for (const char c : entries) file.text += c == '\n' ? lineEnd : std::string_view(&c, 1);
    return EncodeText(file.text, file.encoding);
}

// A language may have several files. The first gets what none of them has.
void UpdateLanguage(Library& library, const TextSetup& setup, const std::string& locale,
                    const std::vector<Message>& messages, Plan& plan) {
    const auto first = std::ranges::find(setup.catalogs, locale, &CatalogFile::locale);
    if (first == setup.catalogs.end()) return;
    std::vector<std::shared_ptr<const Catalog>> catalogs;
    for (const CatalogFile& file : setup.catalogs) {
        if (file.locale == locale) catalogs.push_back(library.Get(file.path, &LoadCatalog));
    }
    std::string added;
    size_t translated = 0;
    for (const Message& message : messages) {
        const CatalogEntry* entry = nullptr;
        for (size_t i = 0; i < catalogs.size() && (entry == nullptr || !entry->IsTranslated()); i++) {
            if (const CatalogEntry* found = catalogs[i]->Find(message.context, message.text)) entry = found;
        }
        if (entry == nullptr) added += message.Entry(catalogs.front()->plural.FormCount());
        translated += entry != nullptr && entry->IsTranslated() ? 1 : 0;
    }
    if (!added.empty()) plan.Add(library.Files(), first->path, WithEntriesAdded(library.Files(), first->path, added));
    plan.notes.push_back(fmt::format("{}: {} of {} texts are translated", locale, translated, messages.size()));
}

} // namespace

Plan PlanCatalogs(Library& library, const std::string& newLocale, Diagnostics& diagnostics) {
    const Folder& folder = library.Files();
    LoadProject(folder, diagnostics);
    const std::shared_ptr<const TextSetup> setup = TextSetupOf(&library);
    const std::vector<Message> messages = GatherMessages(CollectTexts(library, diagnostics));
    const std::string beside = setup->catalogs.empty() ? "locale/" : setup->catalogs.front().path;
    const std::string home =
        beside.substr(0, beside.find("/LC_MESSAGES/") != std::string::npos ? 0 : beside.rfind('/') + 1);
    const auto allEntries = [&](size_t formCount) {
        std::string entries;
        for (const Message& message : messages) entries += message.Entry(formCount);
        return entries;
    };
    Plan plan;
    plan.Add(folder, home + "texts.pot",
             "# Made by `pinion texts`, which writes it anew each time.\n" +
                 CatalogHeader("", "nplurals=INTEGER; plural=EXPRESSION;") + allEntries(2));
    for (const std::string& locale : setup->Locales()) {
        const auto first = std::ranges::find(setup->catalogs, locale, &CatalogFile::locale);
        const SourcePosition file{first != setup->catalogs.end() ? Name(first->path) : Name()};
        ReadOrReport(diagnostics, file, [&] { UpdateLanguage(library, *setup, locale, messages, plan); });
    }
    if (newLocale.empty() || std::ranges::count(setup->catalogs, newLocale, &CatalogFile::locale) > 0) return plan;
    const std::string path = fmt::format("{}{}.po", home, newLocale);
    if (folder.Exists(path)) FailAt({Name(path)}, "this file is there already, but its header names another language");
    std::string_view rule = PluralFormsOf(newLocale);
    if (rule.empty()) {
        rule = kKnownPlurals.back().rule;
        plan.notes.push_back(
            fmt::format("{} has the Plural-Forms of English; correct them if {} counts otherwise", path, newLocale));
    }
    plan.Add(folder, path, CatalogHeader(newLocale, rule) + allEntries(PluralRule(rule).FormCount()));
    return plan;
}

} // namespace pinion::project
