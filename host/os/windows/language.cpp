#include "os/language.h"

#include "os/windows/win32.h"

#include <array>

namespace pinion::os {

std::string UserLanguage() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(MAKELCID(GetUserDefaultUILanguage(), SORT_DEFAULT), name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return PortablePath(name.data());
}

} // namespace pinion::os
