#pragma once

#include "support/temp_folder.h"

#include <cstdlib>
#include <optional>
#include <vector>

namespace pinion::test {

/// While it lives, it is the home folder of this process and of those that it starts.
class OwnHome : public TempFolder {
public:
    OwnHome() {
        SetVariable("HOME", Path());
        SetVariable("XDG_CONFIG_HOME", Path("config"));
        SetVariable("XDG_STATE_HOME", Path("state"));
    }
    ~OwnHome() {
        for (const auto& [name, value] : before_) value ? setenv(name, value->c_str(), 1) : unsetenv(name);
    }
    OwnHome(const OwnHome&) = delete;
    OwnHome& operator=(const OwnHome&) = delete;

    /// Once for each name. It too is put back.
    void SetVariable(const char* name, const std::string& value) {
        const char* old = std::getenv(name);
        before_.emplace_back(name, old != nullptr ? std::optional<std::string>(old) : std::nullopt);
        setenv(name, value.c_str(), 1);
    }

private:
    std::vector<std::pair<const char*, std::optional<std::string>>> before_;
};

} // namespace pinion::test
