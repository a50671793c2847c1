#pragma once

#include <string>

namespace pinion::os {

/// The language that the user reads, as the system writes it: `de_DE.UTF-8`, `de-DE`. It may be empty, or `C`.
std::string UserLanguage();

} // namespace pinion::os
