#include "fuzz/fuzz_target.h"

#include "core/diagnostics.h"

namespace pinion::fuzz {
namespace {

struct NamedTarget {
    std::string_view name;
    std::unique_ptr<Target> (*make)();
};

constexpr NamedTarget kTargets[] = {
    {"tokens", MakeTokensTarget},        {"scenes", MakeScenesTarget},   {"maps", MakeMapsTarget},
    {"clips", MakeClipsTarget},          {"ldtk", MakeLdtkTarget},       {"bindings", MakeBindingsTarget},
    {"saves", MakeSavesTarget},          {"replays", MakeReplaysTarget}, {"migrations", MakeMigrationsTarget},
    {"aseprite", MakeAsepriteTarget},    {"sheets", MakeSheetsTarget},   {"sounds", MakeSoundsTarget},
    {"tiled_json", MakeTiledJsonTarget}, {"worlds", MakeWorldsTarget},   {"tiled_projects", MakeTiledProjectsTarget},
    {"packets", MakePacketsTarget}};

} // namespace

std::vector<std::string> TargetNames() {
    std::vector<std::string> names;
    for (const NamedTarget& target : kTargets) names.emplace_back(target.name);
    return names;
}

std::unique_ptr<Target> MakeTarget(std::string_view name) {
    for (const NamedTarget& target : kTargets) {
        if (target.name == name) return target.make();
    }
    return nullptr;
}

bool TryInput(Target& target, std::string_view input) {
    try {
        target.Read(input);
        return true;
    } catch (const Error&) {
        return false;
    }
}

void Require(bool holds, std::string_view what) {
    if (!holds) throw std::logic_error(fmt::format("this should hold: {}", what));
}

} // namespace pinion::fuzz
