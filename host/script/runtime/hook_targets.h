#pragma once

#include "reflect/describer.h"
#include "script/dispatch/method_times.h"
#include "script/instances/instances.h"
#include "script/jit/jit.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <tuple>

namespace pinion::script {

/// Goes through the scripts that are awake and have a hook. Those that are added meanwhile wait for the next round.
class HookTargets {
public:
    HookTargets(Instances& instances, Hook hook)
        : instances_(instances), world_(instances.GetWorld()), store_(world_.StoreOf(DescriptionOf<Script>())),
          times_(world_.Provider<MethodTimes>()), hook_(static_cast<size_t>(hook)),
          nested_(instances.Code().Calls().Depth() > 0) {
        // A hook that only a few scripts have should not cost a look at each of the others in every frame.
        Span& span = world_.Resource<Spans>().ofHook[hook == Hook::Update ? 1 : 0];
        const std::tuple state(instances.Generation(), world_.NextSerial(), store_.Size());
        if (std::exchange(span.state, state) != state) {
            span.first = 0;
            span.end = store_.Size();
            while (span.first < span.end && !HasHook(At(span.first))) span.first++;
            while (span.first < span.end && !HasHook(At(span.end - 1))) span.end--;
        }
        next_ = span.first;
        end_ = span.end;
    }

    /// Stops at the next that has not been called. False if there is none.
    bool Find() {
        for (; next_ < end_; next_++) {
            const Script& script = At(next_);
            // Whether its node is active comes last, since that is another cache line.
            if (!script.Awake() || !HasHook(script) || !script.node || !world_.Pose(script.node).active) continue;
            // Neighbours are mostly of one class, so what to call is looked up only when the class changes.
            if (instances_[script.slot].type != type_) ChangeClass(instances_[script.slot]);
            return true;
        }
        return false;
    }
    const Script& Found() const { return At(next_); }
    /// Of the one that was found. Null if the dispatcher must make the call, and Skip comes before that.
    jit::Routine* NativeCode() const { return routine_; }
    void Skip() { next_++; }

    /// The one that was found, and some of its class that follow. They hold until a call is not quiet.
    template <class SecondsOf> std::span<const jit::HookCall> Gather(const SecondsOf& secondsOf) {
        static_assert(sizeof(Owner) == offsetof(jit::HookCall, argument) && offsetof(Owner, slot) == sizeof(NodeId));
        const Script* scripts = &At(next_);
        const Instance* instances = &instances_[0];
        const NodePose* poses = &world_.Pose({});
        const ValueType* type = type_;
        size_t count = 0;
        for (const size_t most = std::min(wanted_, end_ - next_); count < most; count++) {
            const Script& script = scripts[count];
            if (!script.Awake() || !script.node) break;
            const Instance& instance = instances[script.slot];
            const NodePose& pose = poses[script.node.index];
            if (instance.type != type || instance.object == nullptr || !pose.active) break;
            calls_[count] = {std::bit_cast<uint64_t>(script.node), script.slot, secondsOf(script.node), instance.object,
                             &pose};
        }
        return {calls_.data(), count};
    }
    /// This many of those have been made.
    void NoteCalls(size_t count, bool lastWasQuiet) {
        next_ += count;
        wanted_ = lastWasQuiet ? std::min(2 * wanted_, calls_.size()) : std::max<size_t>(count / 2, 1);
        if (timed_) timed_->calls += static_cast<int>(count);
    }

private:
    /// Where in the store the scripts with a hook lie, for as long as none comes or goes.
    struct Span {
        std::tuple<uint32_t, uint64_t, uint32_t> state;
        size_t first = 0;
        size_t end = 0;
    };
    struct Spans {
        /// FixedUpdate and Update.
        std::array<Span, 2> ofHook;
    };

    const Script& At(size_t index) const { return static_cast<const Script*>(store_.Data())[index]; }
    bool HasHook(const Script& script) const {
        return instances_.ObjectOf(script) != nullptr && instances_[script.slot].type->hooks[hook_] != nullptr;
    }
    void ChangeClass(const Instance& instance) {
        type_ = instance.type;
        asIScriptFunction& method = *type_->hooks[hook_];
        routine_ = nested_ ? nullptr : instances_.Code().Calls().FindTimedHook(method, instance.object);
        timed_.reset();
        if (times_ != nullptr && routine_ != nullptr) timed_.emplace(*times_, method.GetId()).calls = 0;
    }

    Instances& instances_;
    World& world_;
    const ComponentStore& store_;
    MethodTimes* times_;
    const size_t hook_;
    const bool nested_;
    size_t next_ = 0;
    size_t end_ = 0;
    const ValueType* type_ = nullptr;
    jit::Routine* routine_ = nullptr;
    std::optional<MethodTimes::Scope> timed_;
    std::array<jit::HookCall, 64> calls_;
    size_t wanted_ = 1;
};

} // namespace pinion::script
