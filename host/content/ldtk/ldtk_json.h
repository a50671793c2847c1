#pragma once

#include "content/data_tree.h"

#include <optional>
#include <span>

namespace pinion {

/// Reads the members of an object in one of LDtk's files. A wrong one is an Error at its place. A member that is null
/// counts as missing, and one that has no fallback is required.
class LdtkJson {
public:
    explicit LdtkJson(const DataNode& object);

    const DataNode* Find(std::string_view key) const;
    const DataNode& Get(std::string_view key) const;
    std::string_view Text(std::string_view key, std::optional<std::string_view> fallback = {}) const;
    /// A name, a path or a note. Many things may hold a copy of one, so its length is limited.
    std::string_view ShortText(std::string_view key, std::optional<std::string_view> fallback = {},
                               size_t most = 255) const;
    float Number(std::string_view key, std::optional<float> fallback = {}) const;
    int Integer(std::string_view key, int min, int max, std::optional<int> fallback = {}) const;
    /// Any number that LDtk knows a thing by. -1 when it is missing.
    int Uid(std::string_view key) const { return Integer(key, -1, INT32_MAX, -1); }
    bool Flag(std::string_view key, bool fallback) const;
    Color Colour(std::string_view key) const;
    /// Of two members.
    Vec2 Pair(std::string_view x, std::string_view y, Vec2 fallback = {}) const;
    /// The two numbers of an array that start at `first`.
    Vec2 Pair(std::string_view key, size_t first = 0) const;
    /// Empty when it is missing.
    std::span<const DataNode> List(std::string_view key) const;

    static int IntegerOf(const DataNode& value, int min, int max);

    const DataNode& node;
};

} // namespace pinion
