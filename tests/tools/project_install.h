#pragma once

#include "support/temp_folder.h"

#include <gmock/gmock.h>

#include <map>
#include <optional>

namespace pinion::test {

/// Every file and folder under one, hidden ones too.
std::map<std::string, std::string> EverythingIn(const std::string& folder);

/// The real program, installed beside a small library and a sample of the test's own. `game` is a new project.
class InstalledPinion : public testing::Test {
protected:
    InstalledPinion();

    /// Runs it in `work` with these words, or 'quoted words'. Gives its status, a colon, its output and its errors.
    std::string Run(const std::string& arguments, std::optional<size_t> largestFile = {}) const;
    /// What a command prints, having shown that it fails and changes no byte.
    std::string Refusal(const std::string& arguments, std::optional<size_t> largestFile = {}) const;

    TempFolder install;
    TempFolder work;
};

} // namespace pinion::test
