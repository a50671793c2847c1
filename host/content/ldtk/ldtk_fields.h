#pragma once

#include "content/ldtk/ldtk_json.h"
#include "content/ldtk/ldtk_project.h"

namespace pinion {

/// The `fieldInstances` of a level or an entity, without those that are null. A point is a cell of `gridSize`, and is
/// kept as the way from `origin` to its middle.
TiledProperties ReadLdtkFields(const LdtkJson& owner, const LdtkProject& project, int gridSize, Vec2 origin,
                               Diagnostics& diagnostics);

/// LDtk has no properties on layers or tiles, so each line `name = value` of their free text is one.
void ReadLdtkNotes(const LdtkJson& owner, std::string_view key, TiledProperties& properties);

/// What the name of an integer value, of its group or of its layer says about collision.
TileSurface SurfaceOfLdtkName(std::string_view name);

} // namespace pinion
