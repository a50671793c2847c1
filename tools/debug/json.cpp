#include "debug/json.h"

#include "core/parse.h"

namespace pinion::debug {
namespace {

template <class Parse> auto ParsedArgument(const Json& object, const char* name, const Parse& parse) {
    const Json& value = Argument(object, name);
    try {
        const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
        return value.is_null() || text.empty() ? std::nullopt : std::optional(parse(text));
    } catch (const Error& error) {
        Fail("{}: {}", name, error.what());
    }
}

} // namespace

const Json& Argument(const Json& object, const char* name) {
    static const Json kMissing;
    const auto found = object.find(name);
    return found != object.end() ? *found : kMissing;
}

std::string TextArgument(const Json& object, const char* name) {
    const Json& value = Argument(object, name);
    if (!value.is_null() && !value.is_string()) Fail("{} must be a string", name);
    return value.is_null() ? "" : value.get<std::string>();
}

std::optional<bool> FlagArgument(const Json& object, const char* name) {
    return ParsedArgument(object, name, ParseBool);
}

std::optional<int64_t> NumberArgument(const Json& object, const char* name, int64_t max) {
    return ParsedArgument(object, name, [max](std::string_view text) { return ParseInteger(text, 0, max); });
}

const Json& ListArgument(const Json& object, const char* name) {
    const Json& value = Argument(object, name);
    if (!value.is_null() && !value.is_array()) Fail("{} must be an array", name);
    return value;
}

} // namespace pinion::debug
