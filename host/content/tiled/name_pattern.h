#pragma once

#include "core/function_ref.h"

#include <bitset>
#include <optional>
#include <string>
#include <vector>

namespace pinion {

/// The regular expression by which a world finds its maps: characters, classes, groups, choices, repeats and anchors.
/// The standard library's would fill the web's engine, and sets no bound on its time.
class NamePattern {
public:
    /// Throws an Error for what is no such expression.
    explicit NamePattern(std::string_view text);

    size_t GroupCount() const { return groups_; }
    /// What its groups hold at the first place where it matches. Throws an Error if that takes too long to find.
    std::optional<std::vector<std::string_view>> Search(std::string_view name) const;

private:
    struct Part {
        enum class Kind : uint8_t { Bytes, Group, Start, End };

        Kind kind = Kind::Bytes;
        std::bitset<256> bytes;
        std::vector<std::vector<Part>> choices;
        /// From 1 for a group that captures.
        size_t group = 0;
        size_t least = 1;
        size_t most = 1;
        bool lazy = false;
    };
    struct Attempt;

    bool Take(std::string_view text);
    unsigned char TakeByte();
    Part ReadGroup(size_t group, int depth);
    Part ReadPart(int depth);
    void ReadRepeat(Part& part);
    std::bitset<256> ReadClass();
    std::bitset<256> ReadCharacter();

    /// While it is being read.
    std::string_view rest_;
    bool ignoresCase_ = false;
    size_t groups_ = 0;
    Part whole_;
};

} // namespace pinion
