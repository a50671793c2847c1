#pragma once

#include "reflect/registry.h"

namespace pinion {

class Library;

/// Adds Animator and the `tween` service; register the view too. Clips find their files through
/// `world.Provider<Library>()`.
void RegisterAnimation(Registry& registry);

/// Loads an XML file if it is a clip or a controller, and says whether it is one. Its problems go to the Library's
/// diagnostics. Throws an Error only for a file that is not readable text.
bool CheckAnimationFile(Library& library, std::string_view path);

} // namespace pinion
