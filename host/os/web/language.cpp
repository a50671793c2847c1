#include "os/language.h"

#include <cstdlib>

namespace pinion::os {

// Emscripten makes it from the browser's first language.
std::string UserLanguage() {
    const char* language = std::getenv("LANG");
    return language != nullptr ? language : "";
}

} // namespace pinion::os
