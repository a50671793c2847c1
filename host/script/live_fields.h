#pragma once

#include "script/script.h"

#include <span>

// The fields of running scripts, for a tool to show and to change between frames.
namespace pinion::script {

/// The names that lead from a script, or from the globals, to a value: fields, array indices and dictionary keys.
using FieldPath = std::vector<std::string>;

struct LiveField {
    std::string name;
    /// As a script spells it.
    std::string typeName;
    /// Void when it has no counterpart in the engine, or would lose digits there. Text is good until a script runs.
    Value value = {};
    /// What to show in place of a Void value, such as `null` or `3 items`.
    std::string summary = {};
    /// Of an enum.
    std::vector<std::pair<std::string_view, int>> choices = {};
    /// It is an object, an array or a dictionary with something in it.
    bool opens = false;
    bool writable = false;
    bool exported = false;
};

inline constexpr size_t kMostLiveFields = 200;

/// What is directly inside the value at this path, or the first kMostLiveFields of that. Empty for a path that leads
/// nowhere. A null `script` means the globals.
std::vector<LiveField> ListLiveFields(const World& world, const Script* script, std::span<const std::string> path);
/// Throws an Error when there is no such field, or the value does not fit it.
void SetLiveField(const World& world, const Script* script, std::span<const std::string> path, const Value& value);

} // namespace pinion::script
