#pragma once

#include <cstdint>
#include <string_view>

namespace pinion {

inline constexpr size_t kMaxMadeUpNameBytes = size_t{256} << 20U;

/// Interned text: plain data that copies and compares as one word. For names, tags and paths.
/// The text lives as long as the process, so text that changes freely belongs in a std::string.
class Name {
public:
    Name() = default;
    /// Allocates only the first time that a text is seen.
    explicit Name(std::string_view text) : Name(text, false) {}
    /// For text that a script made up. Throws an Error for a new one once such names hold kMaxMadeUpNameBytes.
    static Name MadeUp(std::string_view text) { return Name(text, true); }

    /// Followed by a NUL.
    std::string_view View() const { return entry_ != nullptr ? entry_->text : std::string_view(""); }
    bool Empty() const { return entry_ == nullptr; }
    /// Depends on the text alone, so it is the same in every process.
    uint64_t Hash() const { return entry_ != nullptr ? entry_->hash : 0; }

    bool operator==(const Name&) const = default;
    bool operator==(std::string_view text) const { return View() == text; }

    struct Entry {
        std::string_view text;
        uint64_t hash;
    };

private:
    explicit Name(std::string_view text, bool madeUp);

    const Entry* entry_ = nullptr;
};

struct NameHash {
    size_t operator()(Name name) const { return name.Hash(); }
};

} // namespace pinion
