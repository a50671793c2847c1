#pragma once

#include "platform/picture.h"

namespace pinion {

/// With its colours multiplied by their alpha, in which form filtering gives no dark fringe.
Picture Premultiplied(Picture picture);
/// The picture premultiplied, and then halved again and again down to one pixel. An odd last row or column is dropped,
/// so a pixel of level n is always the mean of a square of 2^n.
std::vector<Picture> MipmapsOf(const Picture& picture);
/// Undoes Premultiplied for a shader that expects plain alpha. Clear pixels take the colour of their neighbours.
Picture WithPlainAlpha(const Picture& premultiplied);

} // namespace pinion
