#include "online/shared_saves.h"

#include "content/xml_reading.h"
#include "core/compression.h"
#include "net/bytes.h"
#include "net/protocol.h"
#include "os/system.h"

#include <zstd.h>

#include <charconv>
#include <filesystem>

namespace pinion::online {
namespace {

constexpr int kSavesCompression = 9;
constexpr size_t kRoomForASlotsName = 128;
constexpr size_t kLargestSlotList = kLargestSharedSaves + kMostSharedSlots * kRoomForASlotsName;

// Undoes os::StorableName.
std::string SlotOfStem(std::string stem) {
    for (size_t i = 0; os::kIsWindows && i + 2 < stem.size(); i++) {
        unsigned char code = 0;
        if (stem[i] == '%' && std::from_chars(&stem[i + 1], &stem[i + 3], code, 16).ptr == &stem[i + 3])
            stem.replace(i, 3, 1, static_cast<char>(code));
    }
    return stem;
}

std::set<std::string> SlotsInFolder(const PlayerFiles& files) {
    namespace fs = std::filesystem;
    std::set<std::string> slots;
    std::error_code error;
    if (!fs::is_directory(files.SaveFolder(), error)) return slots;
    for (fs::directory_iterator each(files.SaveFolder(), error), end; !error && each != end; each.increment(error)) {
        if (each->path().extension() != ".xml") continue;
        try {
            if (std::string slot = SlotOfStem(each->path().stem().string()); files.HasSlot(slot))
                slots.insert(std::move(slot));
        } catch (const Error&) {
            // No slot can have that name.
            continue;
        }
    }
    if (error) Fail("the saved games in {} cannot be listed: {}", files.SaveFolder(), error.message());
    return slots;
}

// Any other file stays on this machine, and the match finds a slot that cannot be loaded.
std::string TextToShare(const PlayerFiles& files, const std::string& slot) {
    constexpr const char* kStandIn = "<Unreadable/>";
    try {
        std::string text = files.ReadSlot(slot);
        if (XmlDocument(text, Name("a saved game")).Root().name != "SavedGame") return kStandIn;
        return text;
    } catch (const Error&) {
        return kStandIn;
    }
}

[[noreturn]] void RefuseToShare(const PlayerFiles& files, size_t limit, std::string_view unit) {
    Fail("the saved games are over a match's limit of {} {}; move some out of {}", limit, unit, files.SaveFolder());
}

} // namespace

std::string PackSaves(const PlayerFiles& files) {
    const std::set<std::string> slots = SlotsInFolder(files);
    if (slots.empty()) return {};
    if (slots.size() > kMostSharedSlots) RefuseToShare(files, kMostSharedSlots, "slots");
    net::ByteWriter list;
    list.Number(slots.size());
    size_t total = 0;
    for (const std::string& slot : slots) {
        total += files.SizeOfSlot(slot);
        if (total > kLargestSharedSaves) RefuseToShare(files, kLargestSharedSaves >> 20U, "MB");
        list.Text(slot);
        list.Text(TextToShare(files, slot));
    }
    std::string dense(ZSTD_compressBound(list.bytes.size()), '\0');
    const size_t size =
        ZSTD_compress(dense.data(), dense.size(), list.bytes.data(), list.bytes.size(), kSavesCompression);
    if (ZSTD_isError(size) != 0) Fail("cannot compress the saved games: {}", ZSTD_getErrorName(size));
    net::ByteWriter packed;
    packed.Number(list.bytes.size());
    packed.bytes.append(dense, 0, size);
    if (packed.bytes.size() > net::kLargestPackedSaves)
        RefuseToShare(files, net::kLargestPackedSaves >> 20U, "MB when compressed");
    return std::move(packed.bytes);
}

void UnpackSaves(std::string_view packed, PlayerFiles& files) {
    if (packed.empty()) return;
    PlayerFiles::InMemory memory = files.CopyMemory();
    try {
        net::ByteReader outer(packed);
        std::string list(outer.Number(kLargestSlotList), '\0');
        ExpandState(outer.Rest(), list);
        net::ByteReader in(list);
        for (size_t left = in.Number(kMostSharedSlots); left > 0; left--) {
            const std::string slot(in.Text(kRoomForASlotsName));
            RequireSlotName(slot);
            memory.slots[slot] = in.Text(kLargestSharedSaves);
        }
        in.RequireEnd();
    } catch (const Error& error) {
        Fail("the host's saved games came damaged: {}", error.what());
    }
    files.RestoreMemory(memory);
}

} // namespace pinion::online
