#pragma once

#include "platform/picture.h"

namespace pinion::editor {

/// The size of a sheet's frames, judged by the clear gaps between them. A strip with none has square frames.
Vec2 GuessFrameSize(const Picture& sheet);

} // namespace pinion::editor
