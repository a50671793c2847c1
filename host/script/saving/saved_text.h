#pragma once

#include "script/saved_values.h"
#include "script/values/value_type.h"

#include <span>

// How a saved game spells numbers, enums, vectors and colours.
namespace pinion::script {

std::string NumberText(const ValueType& type, const void* slot);
/// Converts to the type that the field has now. False when the text is no number and none of the enum's names.
bool ReadNumber(const ValueType& type, std::string_view text, void* slot);
/// As TakeWord, and quicker for the numbers of an array as they are written.
std::string_view TakeNumber(std::string_view& list);
/// Exactly `count` of them, at most four. With no target, it only checks the text.
bool ReadFloats(std::string_view text, size_t count, void* target);

/// Finds the values of a name without a search of all. They must outlive it.
class SavedByName {
public:
    explicit SavedByName(const SavedValues& values);

    /// In their order.
    std::span<const SavedValue* const> All(std::string_view name) const;
    /// Null when there is none.
    const SavedValue* First(std::string_view name) const { return All(name).empty() ? nullptr : All(name).front(); }

private:
    std::vector<const SavedValue*> sorted_;
};

} // namespace pinion::script
