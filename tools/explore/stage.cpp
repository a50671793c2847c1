#include "explore/stage.h"

#include <algorithm>
#include <cmath>

namespace pinion::explore {

Stage::Stage(OpenProject& project, const Setup& setup)
    : game(project, {.scene = setup.scene, .seed = setup.seed}), progress(script::ListProgress(game.world)) {
    if (!setup.goal.empty()) goal = script::FindGoal(game.world, setup.goal);
    const auto besideGoal = [this](const script::WatchedFunction& function) {
        return goal && function.position.file == goal->position.file;
    };
    if (std::ranges::any_of(progress, besideGoal)) std::erase_if(progress, std::not_fn(besideGoal));
    if (game.Start()) return;
    game.world.diagnostics.ThrowFirstError();
    Fail("the game cannot start in {}", game.options.scene);
}

void Stage::Step(const Controls& controls) {
    game.RunFrame(controls.After(held_, game.world.input));
    held_ = controls;
}

void Stage::Save(Moment& moment) {
    // By way of a snapshot that has the room, so that the moment takes no more than it needs.
    game.world.Save(scratch_);
    moment.snapshot = scratch_;
    PlayerFiles::InMemory files = game.files.CopyMemory();
    if (files_ == nullptr || files != *files_) files_ = std::make_shared<PlayerFiles::InMemory>(std::move(files));
    moment.files = files_;
    moment.held = held_;
    moment.used = game.world.input.used;
}

void Stage::Load(const Moment& moment) {
    game.world.Restore(moment.snapshot);
    files_ = moment.files;
    game.files.RestoreMemory(*files_);
    held_ = moment.held;
    game.world.input.used = moment.used;
    game.exitCode.reset();
    game.world.diagnostics.Clear();
}

std::optional<float> Stage::Progress() {
    std::optional<float> sum;
    for (script::WatchedFunction& function : progress) {
        const std::optional<double> value = function.Call(game.world);
        if (!value || std::isnan(*value)) return std::nullopt;
        sum = sum.value_or(0) + static_cast<float>(std::clamp(*value, -1e30, 1e30));
    }
    return sum;
}

} // namespace pinion::explore
