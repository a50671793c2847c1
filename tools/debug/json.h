#pragma once

#include "core/diagnostics.h"

#include <nlohmann/json.hpp>

#include <optional>

// A request's arguments. One that is missing or null is not given; one of the wrong type throws an Error.
namespace pinion::debug {

using Json = nlohmann::json;

/// Null when it is missing.
const Json& Argument(const Json& object, const char* name);
std::string TextArgument(const Json& object, const char* name);
/// These two also take text, which is what a client's own variables expand to.
std::optional<bool> FlagArgument(const Json& object, const char* name);
std::optional<int64_t> NumberArgument(const Json& object, const char* name, int64_t max = INT32_MAX);
const Json& ListArgument(const Json& object, const char* name);

} // namespace pinion::debug
