#pragma once

#include "anim/clip.h"
#include "content/library.h"

namespace pinion {

/// Reports each track's problems to the load, and reads on.
Clip ReadClip(AssetLoad& load, const XmlElement& element);
Clip ReadClipFile(AssetLoad& load);

} // namespace pinion
