#include "explore/plan.h"

#include "core/text.h"
#include "player/scene_path.h"

#include <algorithm>
#include <filesystem>
#include <thread>

namespace pinion::explore {
namespace {

// What the program takes before it explores, and each worker for its games and their code.
constexpr int64_t kMegabytesOfTheProgram = 48;
constexpr int64_t kMegabytesOfAWorker = 40;

std::string OnlyGoal(OpenProject& project) {
    const Game game(project, {});
    const std::vector<script::WatchedFunction> goals = script::ListGoals(game.world);
    if (goals.size() < 2) return goals.empty() ? "" : std::string(goals[0].name.View());
    std::string names;
    for (const script::WatchedFunction& goal : goals) names.append(names.empty() ? "" : ", ").append(goal.name.View());
    Fail("there are several goals, so choose one with --goal: {}", names);
}

std::optional<RouteFile> TryRouteFile(OpenProject& project, const std::string& path) {
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return std::nullopt;
    try {
        return ReadRouteFile(ReadFile(path), Name(path), project.project.Settings());
    } catch (const Error& error) {
        project.diagnostics.Warning(error.PositionOr({Name(path)}), fmt::format("not started from: {}", error.what()));
        return std::nullopt;
    }
}

bool NamesAGoal(std::string_view bytes) {
    try {
        // Prose may well have a line that starts with that word.
        return bytes.starts_with("# steps ") && !ReadInputHeading(bytes, {}).goal.empty();
    } catch (const Error&) {
        return false;
    }
}

// Before the search, so that a slip of the hand costs neither a file nor the time.
void CheckOutputs(const Options& options) {
    namespace fs = std::filesystem;
    std::error_code error;
    const auto contentOf = [&](std::string_view flag, const std::string& path) {
        if (!fs::exists(path, error)) return std::string();
        if (!fs::is_regular_file(path, error)) Fail("{}: '{}' is not a file", flag, path);
        return ReadFile(path);
    };
    const std::string out = contentOf("--out", options.out);
    if (!out.empty() && !ToLower(options.out).ends_with(".input") && !NamesAGoal(out))
        Fail("--out: '{}' is not an input file, so it will not be replaced", options.out);
    const std::string map = contentOf("--map", options.map);
    if (!map.empty() && !map.starts_with("\x89PNG"))
        Fail("--map: '{}' is not a PNG, so it will not be replaced", options.map);
    const auto placeOf = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(path, error), error);
    };
    if (!options.out.empty() && !options.map.empty() && placeOf(options.out) == placeOf(options.map))
        Fail("--out and --map both name '{}'", options.out);
    if (fs::exists(options.findings, error) && !fs::is_directory(options.findings, error))
        Fail("--findings: '{}' is not a folder", options.findings);
}

void ChooseStart(OpenProject& project, const Options& options, Plan& plan) {
    const std::optional<RouteFile> old = TryRouteFile(project, options.out);
    const InputHeading heading = old ? old->heading : InputHeading{};
    Setup& setup = plan.setup;
    setup.goal = !options.goal.empty() ? options.goal : !heading.goal.empty() ? heading.goal : OnlyGoal(project);
    const auto sceneOf = [&](const std::string& scene) {
        return scene.empty() ? project.project.start : NormalizePath(scene);
    };
    setup.scene = sceneOf(options.scene.empty() ? heading.scene : ScenePath(options.folder, options.scene));
    std::optional<int64_t> seed = options.seed ? options.seed : heading.seed;
    const auto consider = [&](const RouteFile& file, const std::string& path) {
        if (sceneOf(file.heading.scene) != setup.scene) return;
        if (!seed) seed = file.heading.seed.value_or(0);
        plan.known.push_back(file);
        plan.knownPaths.push_back(path);
    };
    if (!options.fresh && !setup.goal.empty()) {
        if (old) consider(*old, options.out);
        for (const std::string& path : project.library.Files().List()) {
            const std::string full = project.library.Files().FullPath(path);
            if (std::error_code error; !script::IsTestFile(path) || !ToLower(path).ends_with(".input") ||
                                       std::filesystem::equivalent(full, options.out, error))
                continue;
            if (const auto file = TryRouteFile(project, full); file && file->heading.goal == setup.goal)
                consider(*file, path);
        }
    }
    setup.seed = static_cast<uint64_t>(seed.value_or(0));
}

} // namespace

Plan MakePlan(OpenProject& project, const Options& options) {
    CheckOutputs(options);
    Plan plan;
    ChooseStart(project, options, plan);

    const int64_t megabytes = options.megabytes.value_or(kDefaultMegabytes) - kMegabytesOfTheProgram;
    const int64_t cores = std::max(std::thread::hardware_concurrency(), 1U);
    const int64_t room = std::max<int64_t>(megabytes / (kMegabytesOfAWorker + 16), 1);
    if (options.workers.value_or(1) > room)
        Fail("{} workers need --memory {}", *options.workers,
             kMegabytesOfTheProgram + *options.workers * (kMegabytesOfAWorker + 16));
    const int64_t workers = options.workers.value_or(std::min(cores, room));
    const auto bytes = static_cast<size_t>(megabytes - workers * kMegabytesOfAWorker) << 20U;
    plan.workers = static_cast<size_t>(workers);
    // The rest is for what the allocator wastes.
    plan.archiveBytes = bytes / 5;
    plan.cacheBytes = bytes / 2 / plan.workers;

    // About a character's height. A game whose metres are very small or large shows that by how many are on its screen.
    const Project& settings = project.project;
    const float screen =
        (settings.resolution != Vec2{} ? settings.resolution : settings.window).y / settings.pixelsPerUnit;
    plan.grid = std::clamp(1.5F, screen / 24, screen / 7);
    return plan;
}

} // namespace pinion::explore
