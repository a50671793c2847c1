#include "script/saving/saved_text.h"

#include "core/from_chars.h"
#include "core/text.h"
#include "script/saved_values.h"

#include <algorithm>

namespace pinion::script {
namespace {

// Unlike a scene, a save may hold NaN and infinity, since a script's field can.
template <class T> std::optional<T> ReadWhole(std::string_view text) {
    T value{};
    const auto [end, error] = FromChars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

} // namespace

bool ReadFloats(std::string_view text, size_t count, void* target) {
    std::array<float, 4> numbers{};
    for (size_t i = 0; i < count; i++) {
        const std::optional<float> number = ReadWhole<float>(TakeWord(text));
        if (!number) return false;
        numbers[i] = *number;
    }
    if (target != nullptr && text.empty()) std::memcpy(target, numbers.data(), count * sizeof(float));
    return text.empty();
}

std::string NumberText(const ValueType& type, const void* slot) {
    if (type.id == asTYPEID_BOOL) return ReadInteger(type, slot) != 0 ? "true" : "false";
    if (type.id == asTYPEID_FLOAT) return fmt::format("{}", Peek<float>(slot));
    if (type.id == asTYPEID_DOUBLE) return fmt::format("{}", Peek<double>(slot));
    if (type.id == asTYPEID_UINT64) return std::to_string(Peek<uint64_t>(slot));
    if (type.storage == Storage::Enum && type.EnumName(Peek<int>(slot)))
        return std::string(*type.EnumName(Peek<int>(slot)));
    return std::to_string(ReadInteger(type, slot));
}

bool ReadNumber(const ValueType& type, std::string_view text, void* slot) {
    if (text == "true" || text == "false") text = text == "true" ? "1" : "0";
    if (const auto named = type.storage == Storage::Enum ? type.EnumValue(text) : std::nullopt) {
        Poke(slot, *named);
    } else if (const auto single = type.id == asTYPEID_FLOAT ? ReadWhole<float>(text) : std::nullopt) {
        Poke(slot, *single);
    } else if (const auto whole = ReadWhole<int64_t>(text); whole && !IsReal(type)) {
        WriteInteger(type, slot, *whole);
    } else if (const auto large = ReadWhole<uint64_t>(text); large && type.id == asTYPEID_UINT64) {
        Poke(slot, *large);
    } else if (const auto real = ReadWhole<double>(text)) {
        WriteReal(type, slot, *real);
    } else {
        return false;
    }
    return true;
}

std::string_view TakeNumber(std::string_view& list) {
    const size_t start = !list.empty() && list[0] == ' ' ? 1 : 0;
    size_t end = start;
    while (end < list.size() && list[end] > ',' && list[end] <= '~') end++;
    if (end == start || (end < list.size() && list[end] != ' ')) return TakeWord(list);
    const std::string_view number(list.data() + start, end - start);
    list.remove_prefix(end);
    return number;
}

SavedByName::SavedByName(const SavedValues& values) {
    sorted_.reserve(values.size());
    for (const SavedValue& value : values) sorted_.push_back(&value);
    std::ranges::sort(sorted_, [](const SavedValue* a, const SavedValue* b) {
        return a->name != b->name ? a->name < b->name : a < b;
    });
}

std::span<const SavedValue* const> SavedByName::All(std::string_view name) const {
    const auto first = std::ranges::partition_point(sorted_, [&](const SavedValue* each) { return each->name < name; });
    return {first, std::find_if(first, sorted_.end(), [&](const SavedValue* each) { return each->name != name; })};
}

const SavedValue* FindSaved(const SavedValues& values, std::string_view name) {
    const auto found = std::ranges::find(values, name, &SavedValue::name);
    return found == values.end() ? nullptr : &*found;
}

void AddCarried(const SavedValues& carried, SavedValues& values) {
    for (const SavedValue& old : carried) {
        const auto replaces = [&](const SavedValue& value) { return value.name == old.name && value.type == old.type; };
        if (std::ranges::none_of(values, replaces)) values.push_back(old);
    }
}

void CheckSavedValue(const SavedValue& value) {
    if (value.form != SavedValue::Form::Text) return;
    const bool valid = HasWord("int int8 int16 int64 uint uint8 uint16 uint64 float double", value.type)
                           ? ReadWhole<double>(value.text).has_value()
                       : value.type == "bool"  ? value.text == "true" || value.text == "false"
                       : value.type == "Vec2"  ? ReadFloats(value.text, 2, nullptr)
                       : value.type == "Color" ? ReadFloats(value.text, 4, nullptr)
                                               : true;
    if (!valid) Fail("'{}' is not a value of type {}", value.text, value.type);
}

void CheckSavedNumbers(const SavedObject& array) {
    if (!array.numbers) return;
    if (!array.IsArray()) Fail("only an array has a list of numbers, and this is a {}", array.type);
    std::string_view rest = *array.numbers;
    for (std::string_view word = TakeNumber(rest); !word.empty(); word = TakeNumber(rest)) {
        if (!ReadWhole<double>(word)) Fail("'{}' is not a number", word);
    }
}

} // namespace pinion::script
