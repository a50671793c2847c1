#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace pinion::shipping {

/// A file of an export: a copy of `source`, or with none these bytes.
struct Item {
    std::filesystem::path source = {};
    std::string bytes = {};
    bool executable = false;
};

/// By path from the export's root.
using Contents = std::map<std::string, Item>;

/// Readable by everyone, whatever its source's permissions. Gives its size.
uintmax_t WriteItem(const std::filesystem::path& root, const std::string& path, const Item& item);
/// Waits until it is on the disk.
void SyncFile(const std::filesystem::path& file);

} // namespace pinion::shipping
