#include "sim/engine.h"

#include "anim/register.h"
#include "contracts/bodies.h"
#include "gameplay/register.h"
#include "reflect/describer.h"
#include "script/script.h"
#include "script/signal_connection.h"
#include "sim/saves/save_position.h"
#include "sim/services/game_service.h"
#include "sim/services/language_service.h"
#include "sim/services/net_service.h"
#include "sim/services/random_service.h"
#include "sim/services/rebinding_service.h"
#include "sim/services/save_service.h"
#include "sim/services/scene_service.h"
#include "sim/services/settings_service.h"
#include "tactics/register.h"
#include "view/tiles/tiles.h"
#include "view/view.h"
#include "world/world.h"

namespace pinion {

Engine::Engine(script::Bindings scriptBindings, script::Execution scriptExecution)
    : bindings(scriptBindings), execution(scriptExecution) {
    registry.Add<Time>();
    registry.Add<Input>();
    registry.Add<Stats>();
    // Before the kit, so that Ready runs before a StateMachine enters its first state.
    registry.Add<Script>();
    RegisterBodies(registry);
    RegisterKit(registry);
    RegisterTactics(registry);
    RegisterAnimation(registry);
    RegisterView(registry);
    RegisterTiles(registry);
    registry.Add<SavePosition>();
    registry.Add<SignalConnection>();
    registry.Add<SceneService>();
    registry.Add<GameService>();
    registry.Add<RandomService>();
    registry.Add<SaveService>();
    registry.Add<SettingsService>();
    registry.Add<RebindingService>();
    registry.Add<LanguageService>();
    registry.Add<NetService>();
}

} // namespace pinion
