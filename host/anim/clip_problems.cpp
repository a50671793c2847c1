#include "anim/clip_problems.h"

#include "core/text.h"
#include "view/sound/audio.h"

namespace pinion {

Diagnostic ClipProblem(const World& world, NodeId animator, SourcePosition position, std::string message) {
    std::string user = "played by the Animator of " + world.PathOf(animator);
    const SourcePosition source = world.Info(animator).source;
    if (!source.file.Empty()) user += fmt::format(" at {}:{}", source.file.View(), source.line);
    return {Severity::Error, position, std::move(message), {}, {std::move(user)}};
}

std::string MissingNodeMessage(const World& world, NodeId from, Name path) {
    std::vector<std::string> paths;
    const std::string top = world.PathOf(from);
    for (NodeId node = world.NextUnder(from, from); node; node = world.NextUnder(from, node)) {
        paths.push_back(world.PathOf(node).substr(top.size() + 1));
    }
    return fmt::format("there is no node '{}' from {}{}", path.View(), top,
                       DidYouMean(path.View(), {paths.begin(), paths.end()}));
}

void CheckClipTargets(World& world, NodeId animator, const Clip& clip, Diagnostics& diagnostics) {
    const auto report = [&](const TrackTarget& target, std::string message) {
        diagnostics.Report(ClipProblem(world, animator, target.position, std::move(message)));
    };
    const auto require = [&](const TrackTarget& target) {
        const std::string_view path = target.path.View();
        if (target.optional || path.starts_with("..") || path.find_first_of("/\\") == 0) return NodeId{};
        const NodeId node = target.Find(world, animator);
        if (!node) report(target, MissingNodeMessage(world, animator, target.path));
        return node;
    };
    for (const PropertyTrack& track : clip.properties) {
        const NodeId node = require(track.target);
        if (!node || track.field.InScript() || track.field.Read(world, node)) continue;
        report(track.target, track.field.WhyMissing(world, node));
    }
    for (const RootMotionTrack& track : clip.rootMotions) require(track.target);
    for (const ClipCall& call : clip.calls) {
        try {
            const std::shared_ptr<const SoundBank> bank = call.sound ? SoundBankOf(world) : nullptr;
            if (bank != nullptr) bank->Event(call.sound->event.View());
        } catch (const Error& error) {
            report(call.target, error.what());
        }
        NodeFields self{{require(call.target)}};
        if (!self.node || call.owner.Find(world, self) != nullptr) continue;
        report(call.target, call.owner.WhyMissing(world, self.node));
    }
}

} // namespace pinion
