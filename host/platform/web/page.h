#pragma once

#include <emscripten/val.h>

namespace pinion {

/// The object of tools/web/page/page.js, which has the canvas and the browser's events.
inline const emscripten::val& Page() {
    static const emscripten::val page = emscripten::val::module_property("page");
    return page;
}

} // namespace pinion
