#include "gameplay/areas/hurtbox2d.h"

#include "gameplay/health.h"
#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {

Health* Hurtbox2D::Target(const World& world) const {
    return Health ? world.Get<pinion::Health>(Health) : world.GetInParents<pinion::Health>(node);
}

void Hurtbox2D::Check(World& world, SourcePosition position, Diagnostics& diagnostics) const {
    if (Target(world) != nullptr) return;
    const std::string where = Health ? "on " + world.PathOf(Health) : "on its node or above it";
    diagnostics.Warning(position, fmt::format("this Hurtbox2D finds no Health {}, so hits on it are ignored", where),
                        "GMP006");
}

void Hurtbox2D::Describe(Describer<Hurtbox2D>& d) {
    d.Named("Hurtbox2D", "An area where hitboxes can hurt a Health.");
    d.AllowSeveral();
    DescribeArea(d);
    d.Authored("Health", &Hurtbox2D::Health, "The node whose Health is hurt; by default the closest up the tree.");
    d.Authored("Multiplier", &Hurtbox2D::Multiplier, "Scales the damage of hits here.").AtLeast(0);
    d.Check<&Hurtbox2D::Check>();
}

} // namespace pinion
