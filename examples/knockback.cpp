// Builds a world in code and steps it, with no window, files or scripts.
#include "contracts/collider2d.h"
#include "gameplay/areas/hitbox2d.h"
#include "gameplay/areas/hurtbox2d.h"
#include "gameplay/health.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/register.h"
#include "physics/physics.h"
#include "world/world.h"

using namespace pinion;

namespace {

NodeId AddBox(World& world, std::string_view name, Vec2 position, Vec2 size) {
    const NodeId node = world.CreateNode(Name(name));
    world.SetPosition(node, position);
    world.Set(world.Add<Collider2D>(node), &Collider2D::Size, size);
    return node;
}

void RunSteps(World& world, int steps) {
    for (int i = 0; i < steps; i++) world.RunFrame();
}

} // namespace

int main() {
    Registry registry;
    RegisterBodies(registry);
    RegisterKit(registry);
    World world(registry);
    const Physics physics(world);

    AddBox(world, "Floor", {0, 0.5F}, {40, 1});
    const NodeId hero = AddBox(world, "Hero", {0, -1}, {0.8F, 1.6F});
    world.Add<Motion2D>(hero);
    world.Add<Health>(hero);
    world.Add<Hurtbox2D>(hero);
    RunSteps(world, 30);

    world.Get<Health>(hero)->Damage(world, 3);
    fmt::print("After Damage: {} hit points\n", world.Get<Health>(hero)->Hp);

    Hitbox2D blow;
    blow.Damage = 2;
    blow.Knockback = {12, -4};
    world.Add(world.CreateNode(Name("Trap")), blow);
    RunSteps(world, 60);
    fmt::print("After the trap: {} hit points, thrown {:.1f} m\n", world.Get<Health>(hero)->Hp, world.Position(hero).x);

    world.Get<Health>(hero)->Kill(world);
    fmt::print("Hits {}, deaths {}, controllers {}\n", world.stats.Hits, world.stats.Deaths, world.stats.Controllers);
}
