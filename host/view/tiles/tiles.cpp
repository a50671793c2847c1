#include "view/tiles/tiles.h"

#include "contracts/bodies.h"
#include "reflect/describer.h"
#include "view/tiles/tile_map.h"

namespace pinion {

void RegisterTiles(Registry& registry) {
    RegisterBodies(registry);
    registry.Add<TileMap>();
}

} // namespace pinion
