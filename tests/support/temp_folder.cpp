#include "support/temp_folder.h"

#include "core/diagnostics.h"
#include "core/files.h"

#include <filesystem>
#include <fstream>

namespace pinion::test {

TempFolder::TempFolder() : path_((std::filesystem::temp_directory_path() / "pinion-XXXXXX").string()) {
    if (mkdtemp(path_.data()) == nullptr) Fail("cannot make a temporary folder");
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void TempFolder::Write(std::string_view file, std::string_view bytes) const {
    std::filesystem::create_directories(std::filesystem::path(Path(file)).parent_path());
    std::ofstream(Path(file), std::ios::binary) << bytes;
}

std::string TempFolder::Read(std::string_view file) const { return ReadFile(Path(file)); }

void TempFolder::CopyFrom(std::string_view repositoryFolder) const {
    std::filesystem::copy(std::filesystem::path(PINION_SOURCE_DIR) / repositoryFolder, path_,
                          std::filesystem::copy_options::recursive);
}

} // namespace pinion::test
