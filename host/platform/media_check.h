#pragma once

#include "core/diagnostics.h"

namespace pinion {

class Library;

/// Reads audio.xml, its sounds, and the textures, fonts and sounds that scenes and prefabs name. Their errors go to
/// the Library's diagnostics, naming file and user. Any other such file of the project, which a script or a map may
/// use, gets a warning here if it cannot be read. Needs neither a display nor a sound device, so skips shaders.
void CheckMedia(Library& library, Diagnostics& diagnostics);

} // namespace pinion
