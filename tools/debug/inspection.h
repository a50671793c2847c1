#pragma once

#include "debug/client.h"
#include "debug/debuggee.h"

namespace pinion::debug {

/// The requests that look into a stopped game. Nothing when the request is another.
std::optional<Json> AnswerInspection(const Request& request, Debuggee& debuggee, const Client& client);

} // namespace pinion::debug
