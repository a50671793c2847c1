#pragma once

#include "core/diagnostics.h"
#include "core/function_ref.h"
#include "script/calls/call_observer.h"
#include "script/compiler/declarations.h"
#include "script/vm/fuel.h"
#include "script/vm/sandbox.h"

#include <exception>
#include <memory>
#include <span>

namespace pinion::script {

namespace jit {
struct ContainerLayout;
class Jit;
struct Routine;
} // namespace jit

enum class Budget {
    /// A callback: it fails or succeeds by itself.
    Own,
    /// Part of the running call, such as a comparison for a sort.
    Shared,
    /// A test, whose frames are not part of it.
    Outside,
};

/// The message of the last exception of its present call, caught or not. Null if there was none.
const char* LastExceptionOf(asIScriptContext* context);

/// Runs script code under its budgets, and turns failures into diagnostics.
class Runner {
public:
    Runner(asIScriptEngine& engine, const Declarations& declarations);
    ~Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    asIScriptContext* TakeContext();
    /// A suspended context is aborted, and its locals are released.
    void ReturnContext(asIScriptContext* context);
    /// Lets go of everything that depends on the engine.
    void ReleaseContexts();

    /// Before any call is made. Observed calls are always interpreted.
    void SetObserver(std::unique_ptr<CallObserver> observer) { observer_ = std::move(observer); }
    /// From now on Invoke runs native code, on machines where it can.
    void UseNativeCode(jit::ContainerLayout containers);
    /// Null when all is interpreted.
    const jit::Jit* NativeCode() const { return jit_.get(); }
    /// Runs a function to its end, with as many of the arguments as it takes; each is what a script's `T&` points at.
    /// The caller keeps `object` alive. A factory's new object goes to `made`, with one reference.
    bool Invoke(asIScriptFunction& function, asIScriptObject* object, std::span<const void* const> arguments,
                Budget budget, asIScriptObject** made = nullptr);
    /// For calling one method that takes a float on many objects of one class. Null when Invoke must do it. See
    /// HookRun.
    jit::Routine* FindTimedHook(asIScriptFunction& method, asIScriptObject* object);
    /// False when the code threw or was stopped; Failure() then says why. True also when it suspended.
    bool Run(asIScriptContext& context, Budget budget);
    /// As Run, in native code where there is any. The context must be one of TakeContext's.
    bool Resume(asIScriptContext& context);
    /// As Run, for work that AngelScript does with the context itself.
    bool Guard(asIScriptContext& context, Budget budget, FunctionRef<bool()> work);
    Diagnostic Failure() const;
    /// The same for two failures that came by the same calls to the same place, whatever their messages say.
    uint64_t FailureSite() const;
    /// Whether the failed call used up a budget of its own, and was not merely left nothing by the rest of the frame.
    bool RanAway() const { return failure_.ranAway; }
    /// Makes an engine error the running script's exception.
    void Raise(const std::exception& error);

    void BeginFrame() {
        fuel_.usedInFrame = 0;
        runaways_.clear();
    }
    /// Counts work done for the script against its budget.
    void Charge(int64_t cost) { fuel_.left -= cost; }
    void ChargeForItems(size_t count) { fuel_.left -= static_cast<int64_t>(count / 8); }
    /// Throws if the budget is spent. For long work that runs no script code.
    void RequireBudget() const;
    /// How many calls are running, not counting a test.
    int Depth() const { return depth_; }

    /// What a bound function threw at native code. The interpreter's repeat of that call raises it, and runs nothing.
    std::exception_ptr thrown;
    Sandbox sandbox;

private:
    friend class HookRun;

    /// Not yet in words, so that a script which throws in every step costs no memory.
    struct FailedCall {
        struct Frame {
            /// Null for an initialiser.
            asIScriptFunction* function;
            SourcePosition position;
        };
        std::string message;
        SourcePosition position;
        /// From the innermost.
        std::vector<Frame> stack;
        bool ranAway = false;
    };

    template <class Work> bool Budgeted(asIScriptContext& context, Budget budget, const Work& work);
    /// For a failed call that had a budget of its own. Gives what it has cost.
    int64_t CloseFailedCall(asIScriptContext& context, int64_t allowance);
    bool Interpret(asIScriptFunction& function, asIScriptObject* object, std::span<const void* const> arguments,
                   Budget budget, asIScriptObject** made);
    /// The callbacks of every context while a debugger follows the scripts.
    static void TraceTick(asIScriptContext* context, Runner* runner);
    static void TraceException(asIScriptContext* context, Runner* runner);
    void NoteFailure(asIScriptContext& context);
    void NoteOverrun(asIScriptContext& context, int64_t allowance);

    asIScriptEngine& engine_;
    const Declarations& declarations_;
    std::unique_ptr<CallObserver> observer_;
    std::vector<asIScriptContext*> idle_;
    std::unique_ptr<jit::Jit> jit_;
    size_t contextCount_ = 0;
    Fuel fuel_;
    int depth_ = 0;
    /// Where the latest engine error said that its cause lies.
    Diagnostic cause_;
    FailedCall failure_;
    /// The callbacks that have run away in this frame.
    std::vector<const asIScriptFunction*> runaways_;
};

/// One call of a script function.
class Call {
public:
    Call(Runner& runner, asIScriptFunction* function, asIScriptObject* object = nullptr);
    ~Call();
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    /// `value` is what a script's `T&` would point at. It must last until the call has run.
    void SetArgument(asUINT index, const void* value);
    /// Passes as many of these as the function takes.
    void SetArguments(std::span<const void* const> values);
    bool Run(Budget budget = Budget::Own) { return runner_.Run(*context_, budget); }
    /// Runs as a part of the calling script, whose error any failure becomes.
    void RunOrThrow();

    asIScriptContext& Context() const { return *context_; }
    /// Gives up the context, for a coroutine to keep.
    asIScriptContext* Detach();

private:
    Runner& runner_;
    asIScriptFunction* function_;
    asIScriptContext* context_;
};

} // namespace pinion::script
