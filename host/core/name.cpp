#include "core/name.h"

#include "core/diagnostics.h"
#include "core/hasher.h"

#include <deque>
#include <mutex>
#include <string>
#include <unordered_map>

namespace pinion {
namespace {

// Shared by all worlds. Entries never change or move, so no world can observe another through it.
struct NameTable {
    std::mutex mutex;
    std::deque<std::string> texts;
    std::unordered_map<std::string_view, Name::Entry> entries;
    size_t madeUpBytes = 0;
};

} // namespace

Name::Name(std::string_view text, bool madeUp) {
    if (text.empty()) return;
    static auto* const table = new NameTable;
    const std::lock_guard lock(table->mutex);
    auto found = table->entries.find(text);
    if (found == table->entries.end()) {
        constexpr size_t kBytesOfAnEntry = 128;
        const size_t bytes = madeUp ? text.size() + kBytesOfAnEntry : 0;
        if (table->madeUpBytes + bytes > kMaxMadeUpNameBytes) {
            Fail("the different names, tags and paths that scripts have set are past the limit of {} MB; reuse them",
                 kMaxMadeUpNameBytes >> 20U);
        }
        table->madeUpBytes += bytes;
        const std::string_view kept = table->texts.emplace_back(text);
        found = table->entries.emplace(kept, Entry{kept, HashText(kept)}).first;
    }
    entry_ = &found->second;
}

} // namespace pinion
