#include "explore/observer.h"

#include "explore/players.h"
#include "gameplay/areas/checkpoint2d.h"
#include "gameplay/areas/pickup2d.h"
#include "gameplay/health.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/respawn.h"
#include "view/ui/menu.h"

#include <algorithm>
#include <utility>

namespace pinion::explore {

Observer::Observer(Stage& stage, Catalogue& catalogue)
    : stage_(stage), world_(stage.GetWorld()), catalogue_(catalogue), facts_(world_, catalogue) {
    world_.signals.Listen([this](const SignalEvent& signal) { Hear(signal); });
}

void Observer::Hear(const SignalEvent& signal) {
    if (signal.signal == &Pickup2D::Collected || signal.signal == &Checkpoint2D::Reached) {
        reached_.push_back(LastingIdOf(world_, signal.source, stage_.Scene()));
    } else if (signal.signal == &Health::Died || (signal.signal == &Respawn::Respawned && !now.dead)) {
        const auto player = std::ranges::find(now.players, signal.source);
        if (player == now.players.end() || death_) return;
        const Vec2 lastSeen = now.positions[static_cast<size_t>(player - now.players.begin())];
        death_ = signal.signal == &Health::Died ? world_.WorldPosition(signal.source) : lastSeen;
    }
}

void Observer::LookAtPlayers(bool sameScene) {
    const bool wasDead = now.dead;
    const bool destroyed = sameScene && !now.players.empty() && !world_.Alive(now.players[0]);
    if (destroyed && !wasDead && !death_) death_ = now.positions[0];
    FindPlayers(stage_, catalogue_, now.players);
    std::erase_if(now.players, [this](NodeId player) { return !IsFinite(world_.WorldPosition(player)); });
    now.positions.resize(now.players.size());
    std::ranges::transform(now.players, now.positions.begin(),
                           [this](NodeId node) { return world_.WorldPosition(node); });
    now.dead = !now.players.empty() && std::ranges::all_of(now.players, [this](NodeId player) {
        const Health* health = world_.Get<Health>(player);
        const Respawn* respawn = world_.Get<Respawn>(player);
        return (health != nullptr && health->Dead) || (respawn != nullptr && respawn->Waiting);
    });
    if (now.dead && !wasDead && sameScene && !death_) death_ = now.positions[0];
    const Motion2D* motion = now.players.empty() ? nullptr : world_.Get<Motion2D>(now.players[0]);
    now.velocity = motion != nullptr ? motion->Velocity : Vec2{};
    now.footing = motion == nullptr || motion->Mode != MotionMode::Platformer || motion->Grounded ? Footing::Ground
                  : motion->OnWall || motion->Climbing                                            ? Footing::Wall
                  : Dot(motion->Velocity, motion->Up()) >= 0                                      ? Footing::Rising
                                                                                                  : Footing::Falling;
    now.airJumpsUsed = motion != nullptr ? motion->state.airJumpsUsed : 0;
}

void Observer::LookAtHealth(bool sameScene) {
    now.harm = 0;
    for (size_t i = 0; i < now.foes.size() && sameScene; i++) {
        const Health* health = world_.Get<Health>(now.foes[i]);
        now.harm += foesHp_[i] - (health != nullptr ? health->Hp : 0);
    }
    if (const Health* own = now.players.empty() ? nullptr : world_.Get<Health>(now.players[0])) playerTeam_ = own->Team;
    for (const Health& health : world_.Each<Health>())
        hasTeams_ = hasTeams_ || (playerTeam_ && health.Team != playerTeam_);
    now.foes.clear();
    now.foesHp = 0;
    foesHp_.clear();
    float hp = 0;
    float most = 0;
    for (const Health& health : world_.Each<Health>()) {
        if (std::ranges::count(now.players, health.node) > 0 || (hasTeams_ && health.Team == playerTeam_)) {
            hp += health.Hp;
            most += health.Max;
        } else if (!health.Dead) {
            now.foes.push_back(health.node);
            foesHp_.push_back(health.Hp);
            now.foesHp += health.Hp;
        }
    }
    now.vigor = now.dead ? 0 : most > 0 ? hp / most : 1;
}

void Observer::LookAtLandmarks() {
    now.newLandmarks.clear();
    const auto note = [this](const Area& area, bool isCheckpoint) {
        if (!world_.Alive(area.node) || !IsPlaced(world_, area.node, now.scene)) return;
        const uint64_t id = LastingIdOf(world_, area.node, now.scene);
        const bool live = area.IsLive(world_);
        // One that is switched on later is told of again.
        if (!landmarks_.insert(id + (live ? 1 : 0)).second) return;
        now.newLandmarks.push_back({id, now.scene, world_.PathOf(area.node), world_.Info(area.node).source,
                                    area.Placed(world_).center, isCheckpoint, live});
    };
    for (const Pickup2D& pickup : world_.All<Pickup2D>()) note(pickup, false);
    for (const Checkpoint2D& checkpoint : world_.Each<Checkpoint2D>()) {
        note(checkpoint, true);
        // After one of a higher priority it sends no signal.
        if (!now.positions.empty() && checkpoint.Placed(world_).Contains(now.positions[0]))
            reached_.push_back(LastingIdOf(world_, checkpoint.node, now.scene));
    }
}

void Observer::Look(int steps, FactReader::Sequel sequel) {
    if (sequel == FactReader::Sequel::None) {
        death_.reset();
        reached_.clear();
    }
    now.scene = stage_.Scene();
    now.steps = steps;
    now.paused = world_.time.Paused;
    const NodeId menu = world_.Service<Menus>().Current;
    now.menu = 0;
    if (const Menu* open = world_.Get<Menu>(menu)) {
        const uint64_t focus = world_.Alive(open->Focus) ? LastingIdOf(world_, open->Focus, now.scene) : 0;
        // Rows that a script has spawned may share an id.
        const uint64_t row = world_.Alive(open->Focus) ? world_.Info(open->Focus).serial - world_.Info(menu).serial : 0;
        now.menu = JoinHashes(JoinHashes(LastingIdOf(world_, menu, now.scene), focus), row % 256) | 1U;
    }
    LookAtPlayers(sequel == FactReader::Sequel::SameScene);
    LookAtHealth(sequel == FactReader::Sequel::SameScene);
    LookAtLandmarks();
    facts_.Read(now, sequel);
    now.progress = stage_.Progress();
    now.death = std::exchange(death_, {});
    now.landmarksReached.swap(reached_);
    reached_.clear();
}

} // namespace pinion::explore
