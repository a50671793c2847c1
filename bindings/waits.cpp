// What the token pass turns Wait and its kin into. Each function that may suspend has a name that starts with `__Wait`.
#include "anim/animator.h"
#include "bindings/parts.h"

namespace pinion::script {
namespace {

Animator& AnimatorOf(const Native& native, NodeId node) {
    native.GetWorld().RequireAlive(node);
    auto* animator = native.GetWorld().Get<Animator>(node);
    if (animator == nullptr) Fail("this Animator has been removed");
    return *animator;
}

template <auto Play> void BindPlayToWait(Binder& b, std::string_view name) {
    b.Method("Animator", fmt::format("Animator@ __{}(const string &in name, float fade = 0)", name),
             [](const Native& n, NodeHandle self, const String& clip, float fade) {
                 if (!(std::abs(fade) <= kLargestNumber)) Fail("fade must be a finite number, not {}", fade);
                 (AnimatorOf(n, self.Node()).*Play)(n.GetWorld(), clip, fade);
                 return self;
             });
}

void ListWrittenWaits(Binder& b) {
    const auto form = [&](std::string_view declaration, DocText doc) {
        b.Doc(doc);
        b.List(Bound::What::Function, {}, declaration);
    };
    form("void Wait(float seconds)", "In a coroutine: goes on in the first step that is at least this much later.");
    form("void WaitReal(float seconds)",
         "In a coroutine: goes on after this many real seconds, whatever the scale or pause.");
    form("void WaitSteps(int steps)", "In a coroutine: goes on this many fixed steps later.");
    form("void WaitFrame()", "In a coroutine: goes on in the next frame, paused or not.");
    form("void WaitUntil(? &in condition)",
         "In a coroutine: goes on once the condition is true. It is worked out at once, and then again in each step.");
    form("? WaitFor(? &in what, ? &out values ...)",
         "In a coroutine: goes on when a signal is delivered, or when a task, a tween or an Animator's clip ends. It "
         "gives a signal's first value, or stores its values in the variables that follow. If the signal's node goes "
         "first, the coroutine ends.");
}

} // namespace

void BindWaits(Binder& b) {
    const auto wait = [&](const std::string& declaration, auto function) {
        b.As(Intrinsic::NeedsContext).Function(declaration, function);
    };
    wait("void __Wait(float seconds)", [](const Native& n, float seconds) { RuntimeOf(n).tasks.WaitSeconds(seconds); });
    wait("void __WaitReal(float seconds)",
         [](const Native& n, float seconds) { RuntimeOf(n).tasks.WaitRealSeconds(seconds); });
    wait("void __WaitSteps(int steps)", [](const Native& n, int steps) { RuntimeOf(n).tasks.WaitSteps(steps); });
    wait("void __WaitFrame()", [](const Native& n) { RuntimeOf(n).tasks.WaitFrame(); });
    wait("void __WaitToLookAgain()", [](const Native& n) { RuntimeOf(n).tasks.WaitToLookAgain(); });
    wait("void __WaitForTask(const Task &in)",
         [](const Native& n, uint32_t& task) { RuntimeOf(n).tasks.WaitForTask(task); });
    b.Function("void __TakeSignalValue(uint index, ? &out)",
               [](const Native& n, uint32_t index, Any target) { RuntimeOf(n).tasks.TakeSignalValue(index, target); });
    ListWrittenWaits(b);

    if (b.GetProgram().Engine().GetTypeInfoByName("Animator") == nullptr) return;
    BindPlayToWait<&Animator::Play>(b, "Play");
    BindPlayToWait<&Animator::Replay>(b, "Replay");
    b.Method("Animator", "int64 __Laps() const",
             [](const Native& n, NodeHandle self) { return AnimatorOf(n, self.Node()).playhead.laps; });
}

} // namespace pinion::script
