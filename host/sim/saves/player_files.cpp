#include "sim/saves/player_files.h"

#include "content/xml_reading.h"
#include "content/xml_writer.h"
#include "core/files.h"
#include "core/hasher.h"
#include "core/text.h"
#include "os/file_names.h"
#include "os/files.h"
#include "os/system.h"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace pinion {
namespace {

// Not .xml, so that no slot's name can mean this file.
constexpr std::string_view kSettingsFile = "/settings.cfg";
constexpr int kSettingsVersion = 2;
constexpr size_t kLongestSlotName = 100;
constexpr size_t kLongestSetting = 65536;
constexpr size_t kMostSettings = 10000;
// So that they fit a file however many of their characters are escaped.
constexpr size_t kMostSettingBytes = size_t{8} << 20U;
// Well within what XmlDocument reads, so that a good file is never replaced by one that cannot be loaded.
constexpr size_t kLargestPlayerFile = size_t{64} << 20U;

bool IsKeyBinding(std::string_view key) {
    return key.starts_with("Input.") && (key.ends_with(".Keys") || key.ends_with(".NegativeKeys"));
}

StagedFile StagePlayerFile(const std::string& path, std::string_view text) {
    if (text.size() > kLargestPlayerFile) Fail("it is larger than the limit of {} MB", kLargestPlayerFile >> 20U);
    return {path, text};
}

bool PlayerFileExists(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

// Under the first name that is free, unless an earlier run has kept the same bytes.
void KeepCopyOfRefused(const std::string& path) {
    const std::string bytes = ReadFile(path);
    for (int number = 1;; number++) {
        const std::string copy = fmt::format("{}.refused{}", path, number > 1 ? std::to_string(number) : "");
        if (!PlayerFileExists(copy)) return WriteFileAtomically(copy, bytes);
        if (ReadFile(copy) == bytes) return;
    }
}

bool IsUnsafeInAFileName(char c) { return c == '/' || c == '\\' || c == ':' || static_cast<unsigned char>(c) < ' '; }

} // namespace

void RequireSlotName(std::string_view slot) {
    if (slot.empty() || slot.size() > kLongestSlotName || slot[0] == '.' ||
        std::any_of(slot.begin(), slot.end(), IsUnsafeInAFileName)) {
        Fail("a save slot's name has 1 to {} characters, no slashes or colons, and no dot at its start",
             kLongestSlotName);
    }
}

void CheckSetting(std::string_view key, std::string_view value) {
    if (key.empty() || key.size() + value.size() > kLongestSetting)
        Fail("a setting needs a key, and holds at most {} bytes", kLongestSetting);
    for (const std::string_view text : {key, value}) {
        if (std::any_of(text.begin(), text.end(), [](char c) { return static_cast<signed char>(c) <= 0; }))
            EscapeXml(text);
    }
}

PlayerFiles::PlayerFiles(std::string folder, Diagnostics& diagnostics)
    : folder_(std::move(folder)), diagnostics_(diagnostics) {
    if (!folder_.empty()) os::RemoveAbandonedWrites(folder_);
    LoadSettings();
}

std::string PlayerFiles::PathOfSlot(std::string_view slot) const {
    RequireSlotName(slot);
    if (folder_.empty()) return fmt::format("{}.xml", slot);
    const std::string name = os::StorableName(fmt::format("{}.xml", slot));
    const std::string plain = fmt::format("{}/{}", folder_, name);
    // Windows would save `Bob` over `bob`, so there the later of two such slots is named by its hash.
    std::string hashed = fmt::format("{}/%{:016x}.xml", folder_, HashText(slot));
    if (PlayerFileExists(hashed)) return hashed;
    const std::string spelling = os::SpellingOnDisk(plain);
    const auto isTwin = [&](const auto& other) { return other.first != slot && EqualsIgnoreCase(other.first, slot); };
    const bool taken = spelling.empty() ? os::kIsWindows && std::ranges::any_of(staged_, isTwin) : spelling != name;
    return taken ? hashed : plain;
}

bool PlayerFiles::HasSlot(std::string_view slot) const {
    const std::string path = PathOfSlot(slot);
    return folder_.empty() ? slotsInMemory_.contains(slot) : PlayerFileExists(path);
}

std::string PlayerFiles::ReadSlot(std::string_view slot) const {
    const std::string path = PathOfSlot(slot);
    if (folder_.empty()) return std::string(SlotInMemory(slot));
    return PlayerFileExists(path) ? ReadFile(path) : std::string();
}

size_t PlayerFiles::SizeOfSlot(std::string_view slot) const {
    const std::string path = PathOfSlot(slot);
    return folder_.empty() ? SlotInMemory(slot).size() : static_cast<size_t>(os::StampOf(path).size);
}

std::string PlayerFiles::ReadPartOfSlot(std::string_view slot, size_t offset, size_t count) const {
    const std::string path = PathOfSlot(slot);
    const std::string_view inMemory = SlotInMemory(slot);
    if (folder_.empty()) return std::string(inMemory.substr(std::min(offset, inMemory.size()), count));
    std::string bytes(count, '\0');
    if (os::ReadFilePart(path, offset, bytes)) bytes.clear();
    return bytes;
}

std::string_view PlayerFiles::SlotInMemory(std::string_view slot) const {
    const auto found = slotsInMemory_.find(slot);
    return found != slotsInMemory_.end() ? std::string_view(found->second) : std::string_view();
}

void PlayerFiles::StageSlot(std::string_view slot, std::string text) {
    const std::string path = PathOfSlot(slot);
    std::optional<StagedFile> file;
    if (!folder_.empty()) {
        if (refused_.contains(slot) && HasSlot(slot)) KeepCopyOfRefused(path);
        file = StagePlayerFile(path, text);
    }
    staged_.insert_or_assign(std::string(slot), Staged{std::move(text), std::move(file)});
}

void PlayerFiles::CommitSlot(std::string_view slot, FunctionRef<std::string_view()> latest) {
    if (folder_.empty()) version_++;
    std::exception_ptr failure;
    try {
        const std::string_view text = latest();
        const auto early = staged_.find(slot);
        if (early == staged_.end() || early->second.text != text) StageSlot(slot, std::string(text));
    } catch (const Error&) {
        failure = std::current_exception();
    }
    if (auto staged = staged_.extract(std::string(slot))) {
        if (staged.mapped().file) staged.mapped().file->Commit();
        if (folder_.empty()) slotsInMemory_[staged.key()] = std::move(staged.mapped().text);
        refused_.erase(staged.key());
    }
    if (failure != nullptr) std::rethrow_exception(failure);
}

bool PlayerFiles::DeleteSlot(std::string_view slot) {
    const std::string path = PathOfSlot(slot);
    if (folder_.empty()) version_++;
    staged_.erase(std::string(slot));
    if (folder_.empty()) return slotsInMemory_.erase(std::string(slot)) > 0;
    std::error_code error;
    return !std::filesystem::is_directory(path, error) && std::filesystem::remove(path, error);
}

std::optional<std::string_view> PlayerFiles::Setting(std::string_view key) const {
    const auto found = settings_.find(key);
    return found == settings_.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

void PlayerFiles::SetSetting(std::string_view key, std::optional<std::string_view> value) {
    const std::optional<std::string_view> old = Setting(key);
    if (old == value) return;
    if (!old && settings_.size() >= kMostSettings) Fail("there cannot be more than {} settings", kMostSettings);
    const size_t bytes =
        settingBytes_ - (old ? key.size() + old->size() : 0) + (value ? key.size() + value->size() : 0);
    if (bytes > std::max(settingBytes_, kMostSettingBytes))
        Fail("the settings cannot hold more than {} MB", kMostSettingBytes >> 20U);
    settingBytes_ = bytes;
    if (value) {
        settings_[std::string(key)] = *value;
    } else {
        settings_.erase(settings_.find(key));
    }
    version_++;
}

void PlayerFiles::RenameKeysByPlace(FunctionRef<std::string(std::string_view)> rename) {
    if (!std::exchange(keysByLayout_, false)) return;
    for (auto& [key, value] : settings_) {
        if (!IsKeyBinding(key)) continue;
        settingBytes_ -= value.size();
        value = rename(value);
        settingBytes_ += value.size();
    }
    version_++;
}

void PlayerFiles::LoadSettings() {
    const std::string path = folder_ + std::string(kSettingsFile);
    if (folder_.empty() || !PlayerFileExists(path)) return;
    try {
        const XmlDocument document(ReadFile(path), Name(path));
        const int version = CheckRoot(document.Root(), "Settings", kSettingsVersion);
        for (const XmlElement& setting : document.Root().children) {
            settings_[RequireAttribute(setting, "Key").value] = RequireAttribute(setting, "Value").value;
        }
        for (const auto& [key, value] : settings_) {
            settingBytes_ += key.size() + value.size();
            keysByLayout_ = keysByLayout_ || (version == 1 && IsKeyBinding(key));
        }
    } catch (const Error& error) {
        settings_.clear();
        settingsLocked_ = true;
        diagnostics_.Warning(
            error.Position(),
            fmt::format("settings are not loaded or kept until this file is mended or removed: {}", error.what()));
    }
}

void PlayerFiles::Flush() {
    if (flushedVersion_ == version_ || folder_.empty() || settingsLocked_) return;
    try {
        XmlWriter writer;
        writer.Open("Settings").Attribute("Version", std::to_string(keysByLayout_ ? 1 : kSettingsVersion));
        for (const auto& [key, value] : settings_)
            writer.Open("Setting").Attribute("Key", key).Attribute("Value", value).Close();
        StagePlayerFile(folder_ + std::string(kSettingsFile), writer.Close().Result()).Commit();
        // After a failure the next flush tries again, since a full disk may have room by then.
        flushedVersion_ = version_;
    } catch (const Error& error) {
        diagnostics_.Warning({}, fmt::format("the settings were not kept: {}", error.what()));
    }
}

} // namespace pinion
