#pragma once

#include "anim/clip.h"
#include "content/library.h"

namespace pinion {

ClipCall ReadCall(AssetLoad& load, const XmlElement& element);
ClipCall ReadSound(AssetLoad& load, const XmlElement& element);

} // namespace pinion
