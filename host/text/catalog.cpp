#include "text/catalog.h"

#include "content/library.h"
#include "content/locale.h"
#include "core/hasher.h"
#include "core/parse.h"
#include "core/text.h"
#include "core/unicode.h"

#include <algorithm>
#include <optional>

namespace pinion {
namespace {

uint64_t CatalogKey(std::string_view context, std::string_view id) { return HashText(context) * 31 + HashText(id); }

// Takes what follows a backslash.
char TakeEscape(std::string_view& text) {
    constexpr std::string_view kLetters = "ntrabfv\\\"'?";
    constexpr std::string_view kMeanings = "\n\t\r\a\b\f\v\\\"'?";
    if (const size_t known = kLetters.find(text[0]); known != std::string_view::npos) {
        text.remove_prefix(1);
        return kMeanings[known];
    }
    const bool hex = text[0] == 'x';
    const std::string_view digits = hex ? text.substr(1, 2) : text.substr(0, 3);
    const size_t count = std::min(digits.find_first_not_of(hex ? "0123456789abcdefABCDEF" : "01234567"), digits.size());
    if (count == 0) Fail("this backslash starts no escape; write \\\\ for one");
    int value = 0;
    for (const char digit : digits.substr(0, count))
        value = value * (hex ? 16 : 8) + (digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10);
    text.remove_prefix(count + (hex ? 1 : 0));
    return static_cast<char>(value);
}

class CatalogReader {
public:
    CatalogReader(std::string_view text, Name file) : rest_(text), position_{file, 0, 1} {}

    /// Nothing at the end of the file.
    std::optional<CatalogEntry> Next() {
        try {
            return ReadEntry();
        } catch (const Error& error) {
            throw Error(error.what(), error.PositionOr(position_));
        }
    }

private:
    // Moves on to the next line with anything on it, unless this one still has something.
    bool FindText() {
        for (line_ = Trim(line_); line_.empty() && !rest_.empty(); line_ = Trim(line_)) {
            line_ = rest_.substr(0, rest_.find('\n'));
            rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
            position_.line++;
        }
        return !line_.empty();
    }

    bool Take(std::string_view keyword) {
        if (!FindText() || !line_.starts_with(keyword)) return false;
        line_.remove_prefix(keyword.size());
        return true;
    }

    [[noreturn]] void Expected(std::string_view what) const {
        if (line_.empty()) Fail("the file ends where {} should follow", what);
        const std::string lookalike = DescribeLookalike(line_.substr(0, 3));
        Fail("expected {}, not {}", what, lookalike.empty() ? fmt::format("'{}'", line_) : lookalike);
    }

    std::string ReadStrings() {
        if (!FindText() || !line_.starts_with('"')) Expected("a text in double quotes");
        std::string text;
        while (Take("\"")) {
            for (;;) {
                const size_t stop = line_.find_first_of("\"\\");
                if (stop == std::string_view::npos || line_.substr(stop) == "\\")
                    Fail("this text has no closing quote");
                const bool closes = line_[stop] == '"';
                text.append(line_.substr(0, stop));
                line_.remove_prefix(stop + 1);
                if (closes) break;
                text += TakeEscape(line_);
            }
            line_ = Trim(line_);
            if (!line_.empty() && !line_.starts_with('"') && !line_.starts_with('#') && !line_.starts_with("msg"))
                Fail("there is more after the closing quote; write \\\" for a quote inside a text");
        }
        return text;
    }

    // Gives whether they mark the entry that follows as fuzzy.
    bool ReadComments() {
        bool fuzzy = false;
        for (; Take("#"); line_ = {}) {
            // The flags before an obsolete entry are its own.
            if (line_.starts_with('~')) fuzzy = false;
            if (line_.starts_with(',')) fuzzy = fuzzy || HasWord(line_, "fuzzy");
        }
        return fuzzy;
    }

    std::optional<CatalogEntry> ReadEntry() {
        CatalogEntry entry;
        entry.fuzzy = ReadComments();
        if (!FindText()) return {};
        entry.position = position_;
        if (Take("msgctxt")) entry.context = ReadStrings();
        if (!Take("msgid")) Expected("msgid");
        entry.id = ReadStrings();
        if (!Take("msgid_plural")) {
            if (!Take("msgstr")) Expected("msgstr");
            if (line_.starts_with('[')) Fail("msgstr[0] needs a msgid_plural before it");
            entry.forms.push_back(ReadStrings());
            return entry;
        }
        entry.pluralId = ReadStrings();
        while (entry.forms.empty() || (FindText() && line_.starts_with("msgstr"))) {
            const std::string keyword = fmt::format("msgstr[{}]", entry.forms.size());
            if (!Take(keyword)) Expected(keyword);
            entry.forms.push_back(ReadStrings());
        }
        return entry;
    }

    std::string_view rest_;
    std::string_view line_;
    SourcePosition position_;
};

bool IsHeader(const CatalogEntry& entry) { return entry.id.empty() && entry.context.empty(); }

std::string_view HeaderField(const CatalogEntry& header, std::string_view name) {
    for (std::string_view rest = header.forms.front(); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        const size_t colon = line.find(':');
        if (colon != std::string_view::npos && EqualsIgnoreCase(Trim(line.substr(0, colon)), name))
            return Trim(line.substr(colon + 1));
    }
    return {};
}

} // namespace

bool CatalogEntry::IsTranslated() const {
    return !fuzzy && std::ranges::none_of(forms, [](const std::string& form) { return form.empty(); });
}

Catalog::Catalog(std::string_view text, Name file) {
    CatalogReader reader(text, file);
    bool hasRule = false;
    while (std::optional<CatalogEntry> entry = reader.Next()) {
        if (IsHeader(*entry)) {
            // A template has a stand-in there, which some tools leave.
            const std::string_view rule = HeaderField(*entry, "Plural-Forms");
            hasRule = !rule.empty() && rule.find("INTEGER") == std::string_view::npos;
            try {
                if (hasRule) plural = PluralRule(rule);
            } catch (const Error& error) {
                throw Error(error.what(), entry->position);
            }
            continue;
        }
        if (!entry->pluralId.empty() && entry->IsTranslated() && entry->forms.size() != plural.FormCount()) {
            FailAt(entry->position, "'{}' has {} forms, but {} {}", entry->id, entry->forms.size(),
                   hasRule ? "the header's Plural-Forms has" : "with no Plural-Forms in the header there are",
                   plural.FormCount());
        }
        const auto [known, isNew] = index_.try_emplace(CatalogKey(entry->context, entry->id), entries.size());
        if (!isNew)
            FailAt(entry->position, "'{}' is already on line {}", entry->id, entries[known->second].position.line);
        entries.push_back(std::move(*entry));
    }
}

const CatalogEntry* Catalog::Find(std::string_view context, std::string_view id) const {
    const auto found = index_.find(CatalogKey(context, id));
    return found != index_.end() ? &entries[found->second] : nullptr;
}

Catalog LoadCatalog(AssetLoad& load) { return {load.ReadText(load.Path()), Name(load.Path())}; }

std::string LocaleOfCatalog(std::string_view text, std::string_view path) {
    std::string locale;
    try {
        const std::optional<CatalogEntry> first = CatalogReader(text, {}).Next();
        if (first && IsHeader(*first)) locale = NormalizeLocale(HeaderField(*first, "Language"));
    } catch (const Error&) {
        // Loading it says what is wrong.
        locale.clear();
    }
    if (!locale.empty()) return locale;
    // `de/LC_MESSAGES/game.po`, `de.po` or `game.de.po`.
    const size_t messages = path.find("/LC_MESSAGES/");
    const std::string_view named = path.substr(0, messages != std::string_view::npos ? messages : path.rfind('.'));
    return NormalizeLocale(named.substr(named.find_last_of("/.") + 1));
}

} // namespace pinion
