#pragma once

#include "content/aseprite/sprite_sheet.h"

namespace pinion::aseprite {

/// The JSON that Aseprite exports with a sprite sheet, in its hash or its array form.
SpriteSheet ReadExportedSheet(AssetLoad& load);

} // namespace pinion::aseprite
