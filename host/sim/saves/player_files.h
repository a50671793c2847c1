#pragma once

#include "core/diagnostics.h"
#include "core/function_ref.h"
#include "core/staged_file.h"

#include <map>
#include <optional>
#include <set>

namespace pinion {

/// One player's saved games and settings: `SLOT.xml` and `settings.cfg` in a folder, or in memory with no folder.
class PlayerFiles {
public:
    using Settings = std::map<std::string, std::string, std::less<>>;

    /// Files that cannot be read or written give warnings, since they are no fault of the project.
    PlayerFiles(std::string folder, Diagnostics& diagnostics);
    ~PlayerFiles() { Flush(); }
    PlayerFiles(const PlayerFiles&) = delete;
    PlayerFiles& operator=(const PlayerFiles&) = delete;

    const std::string& SaveFolder() const { return folder_; }

    /// All of these throw an Error for a name that is no slot's.
    std::string PathOfSlot(std::string_view slot) const;
    bool HasSlot(std::string_view slot) const;
    /// Empty when there is none.
    std::string ReadSlot(std::string_view slot) const;
    /// In bytes, and 0 when there is none.
    size_t SizeOfSlot(std::string_view slot) const;
    /// Fewer bytes if it ends first, or cannot be read.
    std::string ReadPartOfSlot(std::string_view slot, size_t offset, size_t count) const;
    /// Writes the text beside the slot's file. Throws an Error if it could not take that file's place.
    void StageSlot(std::string_view slot, std::string text);
    /// Puts the text that `latest` gives in the slot. If that fails it puts in the staged one, and throws an Error.
    void CommitSlot(std::string_view slot, FunctionRef<std::string_view()> latest);
    /// The game could not load this slot, so the next save to it keeps a copy of what was there.
    void NoteRefused(std::string_view slot) { refused_.emplace(slot); }
    bool DeleteSlot(std::string_view slot);

    std::optional<std::string_view> Setting(std::string_view key) const;
    const Settings& AllSettings() const { return settings_; }
    /// No value removes it. It reaches the disk at the next Flush.
    void SetSetting(std::string_view key, std::optional<std::string_view> value);
    /// Rises with each change of a setting, and with no folder, of a slot.
    int SettingsVersion() const { return version_; }
    /// If they are of version 1, passes each list of keys that the player has bound through `rename`, and makes them
    /// version 2.
    void RenameKeysByPlace(FunctionRef<std::string(std::string_view)> rename);
    void Flush();

    /// All that is kept with no folder. It is in no snapshot, so a tool that goes back in time keeps it beside one.
    struct InMemory {
        Settings settings;
        std::map<std::string, std::string, std::less<>> slots;

        bool operator==(const InMemory&) const = default;
    };
    InMemory CopyMemory() const { return {settings_, slotsInMemory_}; }
    void RestoreMemory(const InMemory& memory) {
        settings_ = memory.settings;
        slotsInMemory_ = memory.slots;
        settingBytes_ = 0;
        for (const auto& [key, value] : settings_) settingBytes_ += key.size() + value.size();
        version_++;
    }

private:
    struct Staged {
        std::string text;
        /// None when slots are in memory.
        std::optional<StagedFile> file;
    };

    std::string_view SlotInMemory(std::string_view slot) const;
    void LoadSettings();

    std::string folder_;
    Diagnostics& diagnostics_;
    Settings settings_;
    size_t settingBytes_ = 0;
    std::map<std::string, std::string, std::less<>> slotsInMemory_;
    std::map<std::string, Staged, std::less<>> staged_;
    std::set<std::string, std::less<>> refused_;
    int version_ = 0;
    int flushedVersion_ = 0;
    /// The file was damaged or is from a newer release, so it is left as it is.
    bool settingsLocked_ = false;
    bool keysByLayout_ = false;
};

/// Throws an Error unless the name can only mean a file directly in the save folder.
void RequireSlotName(std::string_view slot);
/// Throws an Error for a key or a value that the settings file cannot hold.
void CheckSetting(std::string_view key, std::string_view value);

} // namespace pinion
