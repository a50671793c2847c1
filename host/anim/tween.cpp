#include "anim/tween.h"

#include "anim/field_path.h"
#include "reflect/describer.h"

#include <array>
#include <bitset>
#include <tuple>
#include <unordered_map>

namespace pinion {
namespace {

using Tween = Tweens::Tween;

constexpr size_t kMaxTweens = 1'000'000;

struct TweenStart {
    /// That of its node, or 0 for a field of a global, which is the same whatever the node.
    uint32_t slot;
    uint64_t family;
    int id;
    const FieldPath* path;

    auto Order() const { return std::tuple(slot, family, id); }
};

// Paths are never forgotten, so a restored tween finds its own.
class TweenFields {
public:
    const FieldPath& Parse(const Registry& registry, std::string_view text) {
        const FieldPath*& known = bySpelling_[Name::MadeUp(text)];
        if (known != nullptr) return *known;
        const FieldPath path(registry, text);
        known = &byHash_.try_emplace(path.Text().Hash(), path).first->second;
        return *known;
    }
    const FieldPath& Of(const Tween& tween) const {
        auto& [hash, path] = recent_[tween.field % recent_.size()];
        if (path == nullptr || hash != tween.field) {
            hash = tween.field;
            path = &byHash_.at(tween.field);
        }
        return *path;
    }

    std::vector<TweenStart> starts;

private:
    std::unordered_map<Name, const FieldPath*, NameHash> bySpelling_;
    std::unordered_map<uint64_t, FieldPath> byHash_;
    mutable std::array<std::pair<uint64_t, const FieldPath*>, 32> recent_{};
};

bool TweenRuns(const World& world, const Tween& tween, AnimationClock clock) {
    return world.Active(tween.node) && ClockOf(world, tween.node) == clock;
}

TweenStart StartOf(const Tween& tween, const TweenFields& fields) {
    const FieldPath& path = fields.Of(tween);
    const bool global = !path.InScript() && path.EngineField()->owner->isService;
    return {global ? 0 : tween.node.index, path.Family(), tween.begun != 0 ? 0 : tween.id, &path};
}

// Each number of a field goes to the tween that began last. One that ends as the next begins has its last say.
void HandOverTweens(World& world, AnimationClock clock, Ticks elapsed) {
    std::vector<Tween>& tweens = world.Service<Tweens>().tweens;
    auto& fields = world.Resource<TweenFields>();
    std::vector<TweenStart>& starts = fields.starts;
    const auto begins = [&](const Tween& tween) {
        return tween.begun == 0 && tween.elapsed + elapsed > 0 && TweenRuns(world, tween, clock);
    };
    starts.clear();
    starts.reserve(tweens.capacity());
    for (const Tween& tween : tweens) {
        if (begins(tween)) starts.push_back(StartOf(tween, fields));
    }
    if (starts.empty()) return;
    std::ranges::sort(starts, {}, &TweenStart::Order);
    // Most tweens are on other nodes than those that begin. Slot 0 stands for the globals, which any node can name.
    std::bitset<1024> slots;
    for (const TweenStart& start : starts) slots.set(start.slot % slots.size());
    for (Tween& tween : tweens) {
        if (!slots[0] && !slots[tween.node.index % slots.size()]) continue;
        if (!world.Alive(tween.node) || (tween.begun == 0 && !begins(tween))) continue;
        if (tween.elapsed + elapsed >= tween.length && TweenRuns(world, tween, clock)) continue;
        const TweenStart self = StartOf(tween, fields);
        const unsigned all = (1U << static_cast<unsigned>(tween.channelCount)) - 1;
        for (auto rival = std::ranges::upper_bound(starts, self.Order(), {}, &TweenStart::Order);
             rival != starts.end() && rival->slot == self.slot && rival->family == self.family && tween.lost != all;
             ++rival) {
            tween.lost |= static_cast<uint16_t>(self.path->SharedWith(*rival->path, world, tween.node) & all);
        }
        if (tween.lost == all) tween.node = {};
    }
}

// Writing can run a script that starts another tween, so `tween` is not used after it.
void AdvanceTween(World& world, Tween& tween, Ticks elapsed) {
    tween.elapsed += elapsed;
    if (tween.elapsed <= 0) return;
    const NodeId node = tween.node;
    const FieldPath& field = world.Resource<TweenFields>().Of(tween);
    const std::optional<Value> found = field.Read(world, node);
    const bool usable = found && ChannelCount(found->Holds()) == tween.channelCount;
    if (!usable || tween.elapsed >= tween.length) tween.node = {};
    if (!usable) return;
    if (std::exchange(tween.begun, uint16_t{1}) == 0) tween.from = ChannelsOf(*found);
    const float share = tween.node ? SecondsIn(tween.elapsed) / SecondsIn(tween.length) : 1;
    Channels value = Mixed(tween.from, tween.to, Eased(tween.ease, share));
    for (size_t i = 0; i < value.size(); i++) {
        if ((tween.lost >> i & 1U) != 0) value[i] = ChannelsOf(*found)[i];
    }
    field.Write(world, node, field.Clamped(ValueOf(found->Holds(), value)));
}

void RunTweens(World& world, AnimationClock clock) {
    std::vector<Tween>& tweens = world.Service<Tweens>().tweens;
    if (tweens.empty()) return;
    const Ticks elapsed = TicksElapsed(world, clock);
    HandOverTweens(world, clock, elapsed);
    // Those that begin come last, so that they start from the last say of those that they replace.
    const size_t count = tweens.size();
    for (const int begun : {1, 0}) {
        for (size_t i = 0; i < count; i++) {
            if (tweens[i].begun != begun || !TweenRuns(world, tweens[i], clock)) continue;
            const SourcePosition user = world.Info(tweens[i].node).source;
            try {
                AdvanceTween(world, tweens[i], elapsed);
            } catch (const Error& error) {
                tweens[i].node = {};
                world.diagnostics.Error(user, fmt::format("a tween of this node has stopped: {}", error.what()));
            }
        }
    }
    std::erase_if(tweens, [&world](const Tween& tween) { return !world.Alive(tween.node); });
}

} // namespace

int Tweens::Start(World& world, NodeId node, std::string_view field, const Value& value, float seconds, Ease ease,
                  float delay) {
    if (!world.Alive(node)) Fail("tween.To: the node is null or has been destroyed");
    for (const auto& [name, time] : {std::pair("seconds", seconds), std::pair("delay", delay)}) {
        if (!(time >= 0 && time <= kLargestNumber)) Fail("tween.To: {} must be at least 0, not {}", name, time);
    }
    const FieldPath& path = world.Resource<TweenFields>().Parse(world.registry, field);
    const std::optional<Value> found = path.Read(world, node);
    if (!found) Fail("tween.To: {}", path.WhyMissing(world, node));
    const Type type = path.InScript() ? Type{found->Holds()} : path.FieldType();
    if (ChannelCount(type.kind) != ChannelCount(value.Holds())) {
        Fail("tween.To: {} is of type {}, so it cannot go to a {}", path.Text().View(), TypeName(type),
             TypeName({value.Holds()}));
    }
    path.Validate(ValueOf(type.kind, ChannelsOf(value)));
    if (tweens.size() == kMaxTweens || lastId == INT32_MAX) Fail("tween.To: there are too many tweens");
    tweens.reserve(256);
    tweens.push_back({node,
                      path.Text().Hash(),
                      -TicksIn(delay),
                      TicksIn(seconds),
                      {},
                      ChannelsOf(value),
                      ++lastId,
                      ease,
                      ChannelCount(type.kind)});
    return lastId;
}

bool Tweens::Running(const World& world, int id) const {
    const auto found = std::ranges::lower_bound(tweens, id, {}, &Tween::id);
    return found != tweens.end() && found->id == id && world.Alive(found->node);
}

void Tweens::Stop(int id) {
    const auto found = std::ranges::lower_bound(tweens, id, {}, &Tween::id);
    if (found != tweens.end() && found->id == id) found->node = {};
}

void Tweens::StopAll(NodeId node) {
    for (Tween& tween : tweens) {
        if (tween.node == node) tween.node = {};
    }
}

void Tweens::Describe(Describer<Tweens>& d) {
    constexpr std::string_view kParameters = "node, field, value, seconds, ease = Ease::Linear, delay = 0";
    d.Named("tween", "Moves a field of a node, a component or a script to a value over time.");
    d.Hidden("tweens", &Tweens::tweens);
    d.Hidden("lastId", &Tweens::lastId);
    constexpr std::string_view kTo = "Moves a field, such as `Position` or `SpriteRenderer.Tint.A`, and gives an id.";
    d.Method<&Tweens::To<float>>("To", kParameters, kTo);
    d.Method<&Tweens::To<Vec2>>("To", kParameters, kTo);
    d.Method<&Tweens::To<Color>>("To", kParameters, kTo);
    d.Method<&Tweens::Running>("Running", "id", "Whether this tween has yet to end.");
    d.Method<&Tweens::Stop>("Stop", "id", "Ends this tween, leaving its field as it stands.");
    d.Method<&Tweens::StopAll>("StopAll", "node", "Ends every tween of this node.");
    d.System(Phase::Animation, [](World& world) { RunTweens(world, AnimationClock::Fixed); });
    d.System(Phase::Frame, [](World& world) { RunTweens(world, AnimationClock::Real); });
}

} // namespace pinion
