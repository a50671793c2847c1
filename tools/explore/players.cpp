#include "explore/players.h"

#include "contracts/collider2d.h"
#include "gameplay/motion/motion2d.h"
#include "tactics/control_source.h"
#include "view/parallax.h"
#include "view/ui/controls.h"
#include "view/ui/image.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"
#include "view/virtual_camera.h"

#include <algorithm>

namespace pinion::explore {
namespace {

constexpr size_t kStepsOfAProbe = 16;

using Poses = std::vector<Vec2>;

std::vector<Controls> ProbingControls(World& world, uint64_t actionsRead, bool pointerRead) {
    std::vector<Controls> tries;
    for (const size_t slot : SlotsOf(world.settings.actions.size(), world.settings.players)) {
        if ((actionsRead >> slot % kMaxActions & 1U) != 0) tries.emplace_back().Set(slot, 1);
    }
    if (pointerRead) tries.emplace_back().Point(world.input.ScreenSize * 0.6F);
    return tries;
}

} // namespace

bool IsInterface(const World& world, NodeId node) {
    return world.Get<Panel>(node) != nullptr || world.Get<Label>(node) != nullptr ||
           world.Get<Image>(node) != nullptr || world.Get<Button>(node) != nullptr;
}

void FindPlayers(Stage& stage, Catalogue& catalogue, std::vector<NodeId>& players) {
    const World& world = stage.GetWorld();
    players.clear();
    const auto add = [&](NodeId node) {
        if (players.size() < kMostPlayers && world.Active(node)) players.push_back(node);
    };
    for (const ControlSource& control : world.Each<ControlSource>()) {
        if (control.Driver == Driver::Player) add(control.node);
    }
    if (players.empty()) world.EachWithTag("Player", add);
    if (!players.empty()) return;
    const std::vector<uint64_t> steered = catalogue.Steered(stage.Scene());
    if (steered.empty()) return;
    for (const NodeId node : world.Nodes()) {
        if (std::ranges::count(steered, LastingIdOf(world, node, stage.Scene())) > 0) add(node);
    }
}

std::optional<Vec2> PlayerPosition(Stage& stage, Catalogue& catalogue) {
    std::vector<NodeId> players;
    FindPlayers(stage, catalogue, players);
    return players.empty() ? std::nullopt : std::optional(stage.GetWorld().WorldPosition(players[0]));
}

void ProbeForPlayers(Stage& stage, Catalogue& catalogue) {
    World& world = stage.GetWorld();
    const Name scene = stage.Scene();
    Stage::Moment start;
    stage.Save(start);
    std::vector<NodeId> nodes = world.Nodes();
    std::erase_if(nodes, [&](NodeId node) {
        const bool onlyShows = world.Get<VirtualCamera2D>(node) != nullptr || world.Get<Parallax>(node) != nullptr ||
                               IsInterface(world, node);
        return !world.Active(node) || (onlyShows && world.Get<Collider2D>(node) == nullptr);
    });
    const auto goesOn = [&] { return stage.game.SceneHasRun() && !stage.game.exitCode && !world.time.Paused; };

    std::vector<Poses> idle;
    uint64_t actionsRead = 0;
    bool pointerRead = false;
    for (stage.Step({}); idle.size() < kStepsOfAProbe && goesOn(); stage.Step({})) {
        actionsRead |= world.input.used.actions;
        pointerRead = pointerRead || (world.input.used.devices & InputUse::kMouse) != 0;
        Poses& poses = idle.emplace_back(nodes.size());
        std::ranges::transform(nodes, poses.begin(), [&](NodeId node) { return world.Position(node); });
    }

    std::vector<NodeId> moved;
    for (const Controls& controls : ProbingControls(world, actionsRead, pointerRead)) {
        stage.Load(start);
        std::vector<NodeId> first;
        for (size_t step = 0; step < idle.size() && first.empty(); step++) {
            stage.Step(controls);
            for (size_t i = 0; i < nodes.size() && goesOn(); i++) {
                if (world.Alive(nodes[i]) && world.Position(nodes[i]) != idle[step][i]) first.push_back(nodes[i]);
            }
            if (!goesOn()) break;
        }
        moved.insert(moved.end(), first.begin(), first.end());
    }

    stage.Load(start);
    // What has a body counts before what only follows it, or follows the pointer.
    for (const auto& hasBody : std::array<std::function<bool(NodeId)>, 2>{
             [&](NodeId node) { return world.Get<Motion2D>(node) != nullptr; },
             [&](NodeId node) { return world.Get<Collider2D>(node) != nullptr; }}) {
        if (std::ranges::any_of(moved, hasBody)) std::erase_if(moved, std::not_fn(hasBody));
    }
    std::vector<uint64_t> ids;
    for (const NodeId node : nodes) {
        if (ids.size() < kMostPlayers && std::ranges::count(moved, node) > 0 &&
            std::ranges::count(moved, world.Parent(node)) == 0)
            ids.push_back(LastingIdOf(world, node, scene));
    }
    catalogue.NoteSteered(scene, std::move(ids));
}

} // namespace pinion::explore
