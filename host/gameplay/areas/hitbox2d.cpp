#include "gameplay/areas/hitbox2d.h"

#include "gameplay/areas/hurtbox2d.h"
#include "gameplay/areas/hurtbox_index.h"
#include "reflect/describer.h"
#include "world/world.h"
#include "world/world_axes.h"

#include <algorithm>

namespace pinion {
namespace {

// One hitbox's hits in one step.
class HitRound {
public:
    HitRound(World& world, const Hitbox2D& hitbox, const Trail& before, VisitorLog& log, const Allegiance& allegiance)
        : world_(world), hitbox_(hitbox), before_(before), log_(log), allegiance_(allegiance) {}

    void Run(std::span<const MetHurtbox> met, std::span<const Visitor> had) {
        const bool remembersLeavers = hitbox_.Active && hitbox_.Policy == HitPolicy::OncePerActivation;
        if (!remembersLeavers) had = {};
        for (const auto& [hurtbox, covered] : met) {
            // One that was inside a step ago has only left, which is no crossing.
            if (!covered && log_.Recall(hurtbox->serial) != nullptr) continue;
            for (; !had.empty() && had.front().serial <= hurtbox->serial; had = had.subspan(1)) {
                if (had.front().serial < hurtbox->serial) KeepIfAlive(had.front());
            }
            const std::optional<Visitor> visitor = Meet(*hurtbox, covered);
            if (visitor && hitbox_.Active && (covered || remembersLeavers)) log_.Keep(*visitor);
        }
        for (const Visitor& absent : had) KeepIfAlive(absent);
    }

private:
    void KeepIfAlive(const Visitor& visitor) {
        if (world_.Alive(visitor.node)) log_.Keep(visitor);
    }

    // Gives what there is to remember of the target.
    std::optional<Visitor> Meet(const PlacedHurtbox& hurtbox, bool covered) {
        const Visitor* known = log_.Recall(hurtbox.serial);
        const int now = world_.time.Step;
        const bool due = known == nullptr || (hitbox_.Policy == HitPolicy::Periodic && now >= known->due);
        if ((due || hitbox_.pulsing) && Land(hurtbox, covered)) {
            return Visitor{hurtbox.target, hurtbox.serial, int64_t{now} + world_.time.StepsIn(hitbox_.Period)};
        }
        if (known != nullptr) return *known;
        // Coming in while invulnerable uses up an entry. The other policies try again in the next step.
        const bool entered =
            hitbox_.Policy == HitPolicy::OnEnter && allegiance_.MayHurt(*world_.Get<Health>(hurtbox.target));
        return entered ? std::optional(Visitor{hurtbox.target, hurtbox.serial}) : std::nullopt;
    }

    bool Land(const PlacedHurtbox& hurtbox, bool covered) {
        const float damage = hitbox_.Damage * hurtbox.multiplier;
        if (!LandHit(world_, allegiance_, {hitbox_.node, hurtbox.target, damage, KnockbackOn(hurtbox, covered)}))
            return false;
        world_.Emit(Hitbox2D::Hit, hitbox_.node, hurtbox.target, damage);
        return true;
    }

    Vec2 KnockbackOn(const PlacedHurtbox& hurtbox, bool covered) const {
        if (hitbox_.Knockback == Vec2{}) return {};
        const Transform& transform = hitbox_.trail.pose;
        // Once they have passed through each other, the way from one to the other is the wrong way round.
        const Vec2 away = Normalized(covered ? hurtbox.area.center - transform.Point(hitbox_.Offset)
                                             : hurtbox.area.center - hurtbox.leap - before_.pose.Point(hitbox_.Offset));
        if (hitbox_.KnockbackFromCenter && away != Vec2{}) return away * Length(hitbox_.Knockback);
        return Normalized(transform.axisX) * hitbox_.Knockback.x + Normalized(transform.axisY) * hitbox_.Knockback.y;
    }

    World& world_;
    const Hitbox2D& hitbox_;
    const Trail& before_;
    VisitorLog& log_;
    const Allegiance& allegiance_;
};

// What a hitbox leaves behind as its trail is followed.
struct HitboxWay {
    Trail before;
    /// Holds its path.
    Box4 box;
};

constexpr size_t kHitboxesInABatch = 64;
using HitboxWays = std::array<HitboxWay, kHitboxesInABatch>;

Allegiance AllegianceOf(const World& world, const Hitbox2D& hitbox) {
    return Allegiance::Of(world, hitbox.node, hitbox.Team, hitbox.FriendlyFire);
}

[[gnu::noinline]] const AreaSieve& FoesOf(const World& world, const HurtboxIndex& index, const Hitbox2D& hitbox) {
    return index.SieveWithout(AllegianceOf(world, hitbox).spared);
}

[[gnu::noinline]] void FollowTurn(const World& world, Hitbox2D& hitbox, HitboxWay& way) {
    hitbox.trail.Follow(world, hitbox.node);
    way.box = Box4::Of(AreaPath(hitbox, way.before).Box());
}

// Follows their trails, and gives a bit for each that needs a closer look. Most hitboxes are nowhere near a foe.
// Sifting them out in a loop of its own, with no branch that depends on where they are, lets the processor work on
// several at once.
[[gnu::flatten, gnu::noinline]] uint64_t SiftHitboxes(const World& world, const HurtboxIndex& index,
                                                      std::span<Hitbox2D> hitboxes, HitboxWays& ways) {
    uint64_t armed = 0;
    // Neighbours are mostly on one side, so their foes are looked up only when something that decides the side changes.
    uint64_t side = UINT64_MAX;
    const AreaSieve* foes = &index.SieveWithout(std::nullopt);
    for (size_t i = 0; i < hitboxes.size(); i++) {
        Hitbox2D& hitbox = hitboxes[i];
        if (!(hitbox.Active || hitbox.pulsing) || !hitbox.node || !world.Pose(hitbox.node).active) [[unlikely]] {
            hitbox.visitors = {};
            hitbox.pulsing = false;
            continue;
        }
        PrefetchAhead(world, hitbox);
        Trail& trail = hitbox.trail;
        ways[i].before = trail;
        const Float4 axes = WorldAxes(world, hitbox.node);
        if (!KeepsAxes(trail, axes)) [[unlikely]] {
            FollowTurn(world, hitbox, ways[i]);
            armed |= uint64_t{1} << i;
            continue;
        }
        const Vec2 origin = world.WorldPosition(hitbox.node);
        const Health* owner = hitbox.Team == -1 ? world.GetInParents<Health>(hitbox.node) : nullptr;
        const uint64_t team = owner != nullptr ? uint64_t{1} << 32U | static_cast<uint32_t>(owner->Team)
                                               : static_cast<uint32_t>(hitbox.Team);
        if (const uint64_t own = team << 1U | static_cast<uint64_t>(hitbox.FriendlyFire); own != side) [[unlikely]] {
            side = own;
            foes = &FoesOf(world, index, hitbox);
        }
        const Float4 axisX = Shuffle<0, 1, 0, 1>(axes);
        const Float4 axisY = Shuffle<2, 3, 2, 3>(axes);
        const Float4 offset = axisX * hitbox.Offset.x + axisY * hitbox.Offset.y;
        const Vec2 span = hitbox.Size + Vec2{std::abs(hitbox.Skew.x), std::abs(hitbox.Skew.y)};
        const Float4 half = (Abs4(axisX) * span.x + Abs4(axisY) * span.y) * Float4{-0.5F, -0.5F, 0.5F, 0.5F};
        const Box4 line = Box4::Of({origin, origin}).Joined(Box4::Of({trail.pose.origin, trail.pose.origin}));
        const Box4 box{line.sides + offset + half};
        ways[i].box = box;
        trail.FollowShift(world, hitbox.node, origin);
        const uint32_t business =
            static_cast<uint32_t>(foes->MayMeet(box)) | hitbox.visitors.count | static_cast<uint32_t>(hitbox.pulsing);
        armed |= static_cast<uint64_t>(business != 0) << i;
    }
    return armed;
}

void RunHitbox(World& world, HurtboxIndex& index, VisitorLog& log, Hitbox2D& hitbox, HitboxWay& way) {
    // A pulse alone hits only where it stands.
    if (!hitbox.Active) way.before.stage = Trail::Stage::Unstarted;
    const Allegiance allegiance = AllegianceOf(world, hitbox);
    const std::span<const Visitor> had = log.Open(hitbox.visitors);
    // Its own team is no concern of its, apart from one that joined that team while it was inside.
    static constexpr std::optional<int> kNoTeam;
    const bool knowsAFriend = std::ranges::any_of(had, [&](const Visitor& visitor) {
        const Health* health = world.Get<Health>(visitor.node);
        return health != nullptr && health->Team == allegiance.spared;
    });
    const std::span<const MetHurtbox> met =
        index.Met(world, hitbox, way.before, way.box, knowsAFriend ? kNoTeam : allegiance.spared);
    if (!met.empty() || !had.empty()) HitRound(world, hitbox, way.before, log, allegiance).Run(met, had);
    hitbox.pulsing = false;
}

void RunHitboxes(World& world) {
    const size_t count = world.All<Hitbox2D>().size();
    VisitorLog log(world, &AreaMemory::hitboxes, count == 0 ? 0 : count + world.All<Health>().size());
    if (count == 0) {
        // For the first move of the next hitbox to appear.
        for (Hurtbox2D& hurtbox : world.Each<Hurtbox2D>()) hurtbox.trail.Follow(world, hurtbox.node);
        return;
    }
    HurtboxIndex& index = HurtboxIndex::Build(world);
    HitboxWays& ways = world.Resource<HitboxWays>();
    for (size_t first = 0; first < count; first += kHitboxesInABatch) {
        const std::span<Hitbox2D> batch =
            world.All<Hitbox2D>().subspan(first, std::min(count - first, kHitboxesInABatch));
        for (uint64_t armed = SiftHitboxes(world, index, batch, ways); armed != 0; armed &= armed - 1) {
            const auto i = static_cast<size_t>(std::countr_zero(armed));
            RunHitbox(world, index, log, batch[i], ways[i]);
        }
    }
}

} // namespace

const EnumInfo& DescribeEnum(HitPolicy) {
    static const EnumInfo info{"HitPolicy", {"OnEnter", "OncePerActivation", "Periodic"}};
    return info;
}

void Hitbox2D::Activate(World& world) {
    if (Policy == HitPolicy::OncePerActivation) visitors = {};
    SetActive(world, true);
}

void Hitbox2D::SetActive(World& world, bool active) {
    if (std::exchange(Active, active) != active) RestartTrail(world);
}

void Hitbox2D::RestartTrail(World& world) {
    visitors = {};
    Area::RestartTrail(world);
}

void Hitbox2D::Describe(Describer<Hitbox2D>& d) {
    using H = Hitbox2D;
    d.Named("Hitbox2D", "An area that hurts the Healths whose hurtboxes it covers or crosses.");
    DescribeArea(d);
    d.Authored("Damage", &H::Damage, "The hit points that a hit takes, before the hurtbox's Multiplier.").AtLeast(0);
    d.Authored("Team", &H::Team, "Its side; -1 borrows that of the closest Health up the tree, and never hurts it.")
        .AtLeast(-1);
    d.Authored("FriendlyFire", &H::FriendlyFire, "Hurts its own team too.");
    d.Authored("Knockback", &H::Knockback, "Velocity for a Motion2D, or impulse for a body; it turns with the node.");
    d.Authored("KnockbackFromCenter", &H::KnockbackFromCenter, "Points Knockback away from the hitbox's centre.");
    d.Authored("Policy", &H::Policy, "How often a target is hit.");
    d.Authored("Period", &H::Period, "Seconds between the hits of the periodic policy.").AtLeast(0);
    d.Hidden("pulsing", &H::pulsing);
    d.Hidden("visitors", &H::visitors);
    d.Method<&H::Activate>("Activate", "", "Makes it active, and starts a new activation.");
    d.Method<&H::Deactivate>("Deactivate", "", "Makes it inactive.");
    d.Method<&H::Pulse>("Pulse", "", "Hits all that it covers once, in the next round of hits, active or not.");
    d.Emits(Hit, "target, damage", "It has hurt the Health of this node.");
    d.System(Phase::Post, RunHitboxes);
}

} // namespace pinion
