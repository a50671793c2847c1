#include "content/locale.h"

#include "core/diagnostics.h"
#include "core/text.h"

#include <algorithm>

namespace pinion {
namespace {

constexpr size_t kScriptLength = 4;

// The script or the region.
std::string_view PartOfLocale(std::string_view locale, bool script) {
    for (size_t at = locale.find('_'); at != std::string_view::npos; at = locale.find('_', at + 1)) {
        const std::string_view part = locale.substr(at + 1, locale.find('_', at + 1) - at - 1);
        if ((part.size() == kScriptLength) == script) return part;
    }
    return {};
}

std::string_view ScriptOfLocale(std::string_view locale) {
    const std::string_view script = PartOfLocale(locale, true);
    if (!script.empty() || LanguageOf(locale) != "zh") return script;
    const std::string_view region = PartOfLocale(locale, false);
    return region == "TW" || region == "HK" || region == "MO" ? "Hant" : "Hans";
}

} // namespace

std::string NormalizeLocale(std::string_view text) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
    const std::string lower = ToLower(Trim(text));
    std::string_view rest = std::string_view(lower).substr(0, lower.find_first_of(".@"));
    const auto take = [&rest] {
        const std::string_view part = rest.substr(0, rest.find_first_of("-_"));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        return std::string(part);
    };
    const auto capitalise = [](std::string& part, size_t count) {
        for (size_t i = 0; i < count; i++) part[i] = part[i] >= 'a' ? static_cast<char>(part[i] - 'a' + 'A') : part[i];
    };
    std::string locale = take();
    if (locale.size() < 2 || locale.size() > 3 || locale.find_first_not_of(kLetters) != std::string::npos) return {};
    // Translators' files and players' systems often differ on Norwegian's name.
    if (locale == "no") locale = "nb";
    std::string part = take();
    if (part.size() == kScriptLength && part.find_first_not_of(kLetters) == std::string::npos) {
        capitalise(part, 1);
        locale += '_' + part;
        part = take();
    } else if (lower.ends_with("@latin")) {
        locale += "_Latn";
    }
    if (part.empty()) return locale;
    if (part.find_first_not_of(part.size() == 2 ? kLetters : "0123456789") != std::string::npos || part.size() > 3)
        return {};
    capitalise(part, part.size());
    return locale + '_' + part;
}

std::string ParseLocale(std::string_view text) {
    std::string locale = NormalizeLocale(text);
    if (locale.empty()) Fail("'{}' is not a locale such as de, pt_BR or zh_Hant", text);
    return locale;
}

std::string_view LanguageOf(std::string_view locale) { return locale.substr(0, locale.find('_')); }

int LocaleFit(std::string_view wanted, std::string_view offered) {
    if (offered.empty() || LanguageOf(wanted) != LanguageOf(offered)) return 0;
    if (wanted == offered) return 5;
    if (ScriptOfLocale(wanted) != ScriptOfLocale(offered)) return 1;
    const std::string_view region = PartOfLocale(offered, false);
    return region.empty() ? 3 : region == PartOfLocale(wanted, false) ? 4 : 2;
}

bool IsRightToLeft(std::string_view locale) {
    const std::string_view script = PartOfLocale(locale, true);
    if (!script.empty()) return script == "Arab" || script == "Hebr";
    return HasWord("ar ckb dv fa he iw ps sd ug ur yi", LanguageOf(locale));
}

} // namespace pinion
