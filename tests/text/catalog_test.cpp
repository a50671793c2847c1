#include "text/catalog.h"

#include "content/locale.h"
#include "core/encoding.h"
#include "support/errors.h"
#include "text/text_setup.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

constexpr std::string_view kPolishCatalog = R"po(# A translator's note.
#, fuzzy
msgid ""
msgstr ""
"Language: pl_PL\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 "
"|| n%100>=20) ? 1 : 2);\n"

#: scenes/main.xml:3
#. For the translator.
msgid ""
"Two "
"lines\n\"quoted\"\t\\ \101\x42"
msgstr "Dwie linie"

msgctxt "door"
msgid "Open"
msgstr "Otwórz"

#, c-format, fuzzy
#| msgid "Opened"
msgid "Open"
msgstr "Zgadywane"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Nie ma"

msgid "coin"
msgid_plural "coins"
msgstr[0] "moneta"
msgstr[1] "monety"
msgstr[2] "monet"
)po";

Catalog CatalogOf(std::string_view bytes) { return {NormalizeLineEnds(DecodeText(bytes, {}).text), Name("pl.po")}; }

TEST(CatalogTest, ReadsWhatGettextsToolsWrite) {
    std::string windows = "\xEF\xBB\xBF";
    for (const char c : kPolishCatalog) windows += c == '\n' ? std::string("\r\n") : std::string(1, c);
    std::string latin2(kPolishCatalog);
    latin2.replace(latin2.find("UTF-8"), 5, "ISO-8859-2");
    for (const std::string& bytes : {std::string(kPolishCatalog), windows, EncodeText(latin2, {"ISO-8859-2"}),
                                     EncodeText(kPolishCatalog, {"UTF-16LE", true})}) {
        const Catalog catalog = CatalogOf(bytes);
        ASSERT_EQ(catalog.entries.size(), 4);
        EXPECT_EQ(catalog.entries[0].id, "Two lines\n\"quoted\"\t\\ AB");
        EXPECT_EQ(catalog.Find("door", "Open")->forms.at(0), "Otwórz");
        EXPECT_FALSE(catalog.Find("", "Open")->IsTranslated());
        EXPECT_TRUE(catalog.Find("", "coin")->IsTranslated());
        for (const auto& [n, form] : {std::pair(0U, 2U), {1, 0}, {2, 1}, {5, 2}, {12, 2}, {22, 1}, {101, 2}})
            EXPECT_EQ(catalog.plural.FormFor(n), form) << n;
    }
}

TEST(CatalogTest, AMistakeIsNamedAtItsLine) {
    const auto problemOf = [](std::string_view text) -> std::string {
        try {
            CatalogOf(text);
            return {};
        } catch (const Error& error) {
            return fmt::format("{}: {}", error.Position().line, error.what());
        }
    };
    const auto header = [](std::string_view rule) {
        return fmt::format("msgid \"\"\nmsgstr \"Plural-Forms: {}\\n\"", rule);
    };
    EXPECT_EQ(problemOf("msgid \"a\"\nmsgstr \"b"), "2: this text has no closing quote");
    EXPECT_EQ(problemOf("msgid \"a\"\n\nmsgid \"b\""), "3: expected msgstr, not 'msgid \"b\"'");
    EXPECT_EQ(problemOf("msgid \"a\"\nmsgstr \"\"\nmsgid \"a\"\nmsgstr \"\""), "3: 'a' is already on line 1");
    EXPECT_THAT(problemOf("msgid \"a\"\nmsgstr \"say \"hi\"\""), testing::StartsWith("2: there is more after"));
    EXPECT_THAT(problemOf("msgid \"a\"\nmsgstr “b”"), testing::HasSubstr("curly quote"));
    EXPECT_THAT(problemOf("msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[0] \"c\""), testing::HasSubstr("has 1 forms"));
    EXPECT_THAT(problemOf(header("nplurals=2; plural=n;")), testing::HasSubstr("gives form 2 for 2"));
    EXPECT_THAT(problemOf(header("nplurals=2; plural=(n > 1;")), testing::HasSubstr("ends too soon"));
    EXPECT_EQ(problemOf(header("nplurals=2; plural=n/0%0;")), "");
    EXPECT_EQ(problemOf(header("nplurals=INTEGER; plural=EXPRESSION;")), "");
}

TEST(CatalogTest, ItsLanguageIsInItsHeaderOrItsPath) {
    EXPECT_EQ(LocaleOfCatalog(kPolishCatalog, "de.po"), "pl_PL");
    for (const char* path : {"pt-br.po", "locale/game.pt_BR.po", "pt_BR/LC_MESSAGES/game.po"})
        EXPECT_EQ(LocaleOfCatalog("", path), "pt_BR") << path;
    EXPECT_EQ(LocaleOfCatalog("", "texts.po"), "");
}

TEST(LocaleChoiceTest, APlayerGetsTheNearestLanguage) {
    TextSetup setup;
    for (const char* locale : {"de", "de_CH", "en_GB", "pt_BR", "zh_CN", "zh_Hant", "sr", "sr_Latn", "nb"})
        setup.catalogs.push_back({"", locale});
    for (const auto& [wanted, given] : {std::pair("de_AT.UTF-8", "de"),
                                        {"de-ch", "de_CH"},
                                        {"en_US", "en"},
                                        {"en_GB", "en_GB"},
                                        {"pt_PT", "pt_BR"},
                                        {"zh-HK", "zh_Hant"},
                                        {"zh-Hans-SG", "zh_CN"},
                                        {"sr_RS@latin", "sr_Latn"},
                                        {"no", "nb"},
                                        {"fr", "en"},
                                        {"C.UTF-8", "en"}})
        EXPECT_EQ(setup.BestLocaleFor(NormalizeLocale(wanted)), given) << wanted;
}

} // namespace
} // namespace pinion::test
