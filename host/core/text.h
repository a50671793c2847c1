#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pinion {

/// Compares ASCII letters without regard to case, whatever the locale.
bool EqualsIgnoreCase(std::string_view a, std::string_view b);
std::string ToLower(std::string_view text);
bool IsSpace(char c);
std::string_view Trim(std::string_view text);

/// Takes the next word off a list parted by spaces or commas. Empty at the end of the list.
std::string_view TakeWord(std::string_view& list);
bool HasWord(std::string_view list, std::string_view word);

/// The known name that a mistyped one most likely meant. Empty when there are none.
std::string_view NearestName(std::string_view name, const std::vector<std::string_view>& known);
/// "; did you mean 'X'?" to end a message with, or nothing.
std::string DidYouMean(std::string_view name, const std::vector<std::string_view>& known);
/// They differ in letter case, in one letter, or in two that stand together in a long name or have changed places.
bool IsSlipFor(std::string_view written, std::string_view known);

} // namespace pinion
