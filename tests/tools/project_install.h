#pragma once

#include "support/temp_folder.h"

#include <gmock/gmock.h>

#include <map>

namespace pinion::test {

/// Every file and folder under one, hidden ones too.
std::map<std::string, std::string> EverythingIn(const std::string& folder);

/// The real program, installed beside a small library and a sample of the test's own. `game` is a new project.
class InstalledPinion : public testing::Test {
protected:
    InstalledPinion();

    /// Runs it in `work`, and gives its exit status, a colon, and all that it printed.
    std::string Run(const std::string& arguments, const std::string& shellPrefix = "") const;
    /// What a command prints, having shown that it fails and changes no byte.
    std::string Refusal(const std::string& arguments, const std::string& shellPrefix = "") const;

    TempFolder install;
    TempFolder work;
};

} // namespace pinion::test
