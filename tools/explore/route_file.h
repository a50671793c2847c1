#pragma once

#include "content/input_script.h"
#include "explore/route.h"
#include "world/world.h"

#include <map>

// Routes as input files.
namespace pinion::explore {

struct RouteFile {
    InputHeading heading;
    Route route;
    /// The steps at which it enters a scene. The file has them as comments.
    std::map<int, std::string> scenes = {};
    /// False if a line was wrong, so that the route is only what came before that.
    bool whole = true;
};

/// Its first line, `# steps N`, says for how long to play it.
std::string WriteRouteFile(const RouteFile& file, const WorldSettings& settings);
/// Throws an Error only for a wrong heading, or bytes that are no text.
RouteFile ReadRouteFile(std::string_view bytes, Name file, const WorldSettings& settings);

} // namespace pinion::explore
