#pragma once

#include <string>
#include <string_view>

namespace pinion {

/// As `de`, `pt_BR` or `zh_Hant_TW`, from the ways in which systems write one: `pt-br`, `de_DE.UTF-8`, `sr@latin`.
/// Empty for `C`, and for what is no locale.
std::string NormalizeLocale(std::string_view text);
/// The same, but throws an Error instead of giving nothing.
std::string ParseLocale(std::string_view text);

/// These take normalised locales.
std::string_view LanguageOf(std::string_view locale);
/// How well texts in `offered` serve a reader of `wanted`: 0 for another language, 1 for another way of writing it, and
/// more the nearer it is.
int LocaleFit(std::string_view wanted, std::string_view offered);
bool IsRightToLeft(std::string_view locale);

} // namespace pinion
