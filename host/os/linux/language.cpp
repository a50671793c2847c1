#include "os/language.h"

#include <cstdlib>
#include <initializer_list>

namespace pinion::os {

std::string UserLanguage() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value == nullptr || *value == '\0') continue;
        // LANGUAGE is a list.
        const std::string languages = value;
        return languages.substr(0, languages.find(':'));
    }
    return {};
}

} // namespace pinion::os
