#include "script/calls/runner.h"

#include "core/hasher.h"
#include "script/jit/jit.h"
#include "script/vm/memory.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace pinion::script {
namespace {

constexpr size_t kMostStackLines = 12;
// Unwinding takes about as long as this many loop iterations.
constexpr int64_t kCostOfAFailure = 200;

std::string_view PlainWords(std::string_view exception, bool worldIsSealed) {
    if (exception == "Null pointer access") {
        return worldIsSealed
                   ? "null handle: an initialiser or constructor cannot use its node, the world or a later variable; "
                     "do this in Ready()"
                   : "this handle is null";
    }
    if (exception == "Divide by zero") return "division by zero";
    static const std::string kOverflow = fmt::format("stack overflow: calls nest more than {} deep", kMaxCallDepth);
    return exception == "Stack overflow" ? kOverflow : exception;
}

} // namespace

const char* LastExceptionOf(asIScriptContext* context) {
    return context != nullptr && context->GetExceptionLineNumber() >= 0 ? context->GetExceptionString() : nullptr;
}

Runner::Runner(asIScriptEngine& engine, const Declarations& declarations)
    : engine_(engine), declarations_(declarations) {}
Runner::~Runner() = default;

void Runner::UseNativeCode(jit::ContainerLayout containers) {
    if (observer_ == nullptr) jit_ = jit::Jit::Create(engine_, fuel_, std::move(containers));
}

asIScriptContext* Runner::TakeContext() {
    if (idle_.empty()) {
        asIScriptContext* context = engine_.CreateContext();
        if (observer_ == nullptr) {
            context->SetLineCallback(asFUNCTION(Fuel::Tick), &fuel_, asCALL_CDECL);
        } else {
            context->SetLineCallback(asFUNCTION(TraceTick), this, asCALL_CDECL);
            context->SetExceptionCallback(asFUNCTION(TraceException), this, asCALL_CDECL);
        }
        if (++contextCount_ > idle_.capacity()) idle_.reserve(contextCount_ * 2);
        return context;
    }
    asIScriptContext* context = idle_.back();
    idle_.pop_back();
    return context;
}

void Runner::ReturnContext(asIScriptContext* context) {
    // A finished context stays prepared, which makes the next call of the same function quicker.
    const asEContextState state = context->GetState();
    if (state == asEXECUTION_SUSPENDED) context->Abort();
    // Otherwise its next call would still see an exception that this one caught.
    if (state != asEXECUTION_FINISHED || LastExceptionOf(context) != nullptr) context->Unprepare();
    idle_.push_back(context);
}

void Runner::ReleaseContexts() {
    for (asIScriptContext* context : idle_) context->Release();
    idle_.clear();
    jit_.reset();
}

void Runner::TraceTick(asIScriptContext* context, Runner* runner) {
    const bool unbudgeted = runner->observer_->Tick(*context);
    if (unbudgeted && !MemoryLimit::Passed()) {
        runner->fuel_.left = kCallBudget;
    } else if (unbudgeted && context->GetState() == asEXECUTION_ACTIVE) {
        runner->observer_->OnFailure(*context, runner->fuel_.ExhaustedMessage(), false);
    }
    Fuel::Tick(context, &runner->fuel_);
}

void Runner::TraceException(asIScriptContext* context, Runner* runner) {
    runner->observer_->OnFailure(*context,
                                 std::string(PlainWords(context->GetExceptionString(), runner->sandbox.Sealed())),
                                 context->WillExceptionBeCaught());
}

void Runner::RequireBudget() const {
    if (fuel_.left < 0) throw Error(fuel_.ExhaustedMessage());
}

bool Runner::Run(asIScriptContext& context, Budget budget) {
    return Guard(context, budget, [&] {
        const int state = context.Execute();
        return state == asEXECUTION_FINISHED || state == asEXECUTION_SUSPENDED;
    });
}

bool Runner::Resume(asIScriptContext& context) {
    // Native code would go round an interceptor.
    if (jit_ == nullptr || sandbox.interceptor != nullptr) return Run(context, Budget::Own);
    return Guard(context, Budget::Own, [&] {
        const int state = jit::Jit::Entry(*jit_).Execute(context);
        return state == asEXECUTION_FINISHED || state == asEXECUTION_SUSPENDED;
    });
}

bool Runner::Guard(asIScriptContext& context, Budget budget, FunctionRef<bool()> work) {
    if (depth_ >= kMaxNestedCalls) {
        failure_ = {fmt::format("stack overflow: callbacks and coroutines nest more than {} deep", kMaxNestedCalls),
                    declarations_.PositionOf(context.GetFunction()),
                    {}};
        Charge(kCostOfAFailure);
        return false;
    }
    return Budgeted(context, budget, work);
}

template <class Work> bool Runner::Budgeted(asIScriptContext& context, Budget budget, const Work& work) {
    const bool shared = budget == Budget::Shared && depth_ > 0;
    const int64_t outerFuel = fuel_.left;
    const int64_t allowance = budget == Budget::Outside ? kFrameBudget * 4 : fuel_.Allowance();
    std::optional<MemoryLimit> limit;
    if (!shared) {
        fuel_.left = allowance;
        limit.emplace(fuel_.left);
    }
    const int nesting = budget == Budget::Outside ? 0 : 1;
    depth_ += nesting;
    const bool succeeded = work();
    depth_ -= nesting;
    if (shared && !succeeded) NoteFailure(context);
    if (shared) return succeeded;

    // A caller pays for the callbacks that it caused, but not for one that ran away, unless there is no end of those.
    const int64_t used = succeeded ? allowance - std::max<int64_t>(fuel_.left, 0) : CloseFailedCall(context, allowance);
    const bool callerPays = depth_ > 0 && (succeeded || !failure_.ranAway || fuel_.usedInFrame > 2 * kFrameBudget);
    fuel_.left = outerFuel - (callerPays ? used : 0);
    if (!callerPays) fuel_.usedInFrame += used;
    return succeeded;
}

int64_t Runner::CloseFailedCall(asIScriptContext& context, int64_t allowance) {
    NoteFailure(context);
    if (fuel_.left < 0) NoteOverrun(context, allowance);
    return allowance - std::max<int64_t>(fuel_.left, 0) + kCostOfAFailure;
}

bool Runner::Invoke(asIScriptFunction& function, asIScriptObject* object, std::span<const void* const> arguments,
                    Budget budget, asIScriptObject** made) {
    if (jit_ == nullptr || depth_ >= kMaxNestedCalls) return Interpret(function, object, arguments, budget, made);
    jit::Routine& routine = jit_->Find(function, object);
    // A context knows how to dispose of a result that nobody wants.
    if (routine.returnsObject && made == nullptr) return Interpret(function, object, arguments, budget, made);
    jit::Jit::Entry entry(*jit_);
    const bool succeeded = Budgeted(entry.Context(), budget, [&] { return entry.Run(routine, object, arguments); });
    if (succeeded && made != nullptr) *made = static_cast<asIScriptObject*>(entry.Returned());
    return succeeded;
}

jit::Routine* Runner::FindTimedHook(asIScriptFunction& method, asIScriptObject* object) {
    if (jit_ == nullptr) return nullptr;
    jit::Routine& routine = jit_->Find(method, object);
    const bool fits =
        !routine.returnsObject && routine.parameters.size() == 1 && routine.parameters[0].size == sizeof(float);
    return fits ? &routine : nullptr;
}

bool Runner::Interpret(asIScriptFunction& function, asIScriptObject* object, std::span<const void* const> arguments,
                       Budget budget, asIScriptObject** made) {
    Call call(*this, &function, object);
    call.SetArguments(arguments);
    if (!call.Run(budget)) return false;
    if (made != nullptr) {
        *made = static_cast<asIScriptObject*>(call.Context().GetReturnAddress());
        (*made)->AddRef();
    }
    return true;
}

void Runner::Raise(const std::exception& error) {
    const auto* known = dynamic_cast<const Error*>(&error);
    cause_ = {Severity::Error, known != nullptr ? known->Position() : SourcePosition{}, error.what()};
    if (asIScriptContext* context = asGetActiveContext()) context->SetException(error.what());
}

[[gnu::noinline]] void Runner::NoteFailure(asIScriptContext& context) {
    const bool threw = context.GetState() == asEXECUTION_EXCEPTION;
    failure_.message = threw ? PlainWords(context.GetExceptionString(), sandbox.Sealed()) : fuel_.abortReason;
    failure_.position = threw && cause_.message == context.GetExceptionString() ? cause_.position : SourcePosition{};
    failure_.stack.clear();
    failure_.ranAway = false;
    // AngelScript runs a copy or a member's constructor by a nested call, and keeps only that it failed.
    if (failure_.message.ends_with("in a nested call") && !cause_.message.empty()) failure_.message = cause_.message;
    cause_ = {};
    for (asUINT level = 0; level < context.GetCallstackSize() && failure_.stack.size() <= kMostStackLines; level++) {
        asIScriptFunction* function = context.GetFunction(level);
        if (function == nullptr || function->GetFuncType() != asFUNC_SCRIPT) continue;
        int column = 0;
        const char* section = nullptr;
        // After an exception in a bound function, the program counter has moved on to the next instruction.
        const int line = threw && level == 0 ? context.GetExceptionLineNumber(&column, &section)
                                             : context.GetLineNumber(level, &column, &section);
        const SourcePosition position = declarations_.AuthorPosition(section, line, column);
        // A factory has no lines of its own.
        if (position.line == 0 || std::string_view(function->GetName()).starts_with("__")) continue;
        if (failure_.position.file.Empty()) failure_.position = position;
        failure_.stack.push_back({function->GetName()[0] != '\0' ? function : nullptr, position});
    }
}

// A call that had less than a whole budget may only have come after the guilty ones. It is taken for one of them if it
// is the same callback, so that a thousand instances with an endless loop cost one slow frame and not hundreds.
[[gnu::noinline]] void Runner::NoteOverrun(asIScriptContext& context, int64_t allowance) {
    const asIScriptFunction* callback = context.GetFunction(std::max(context.GetCallstackSize(), 1U) - 1);
    const bool known = std::ranges::count(runaways_, callback) > 0;
    failure_.ranAway = known || allowance > kCallBudget / 2 || MemoryLimit::Passed();
    if (failure_.ranAway && !known) runaways_.push_back(callback);
}

Diagnostic Runner::Failure() const {
    Diagnostic failure{Severity::Error, failure_.position, failure_.message};
    for (const auto& [function, position] : failure_.stack) {
        if (failure.notes.size() == kMostStackLines) {
            failure.notes.emplace_back("and more");
            break;
        }
        failure.notes.push_back(fmt::format("in {} at {}:{}",
                                            function != nullptr ? ShownName(QualifiedName(function)) : "an initialiser",
                                            position.file.View(), position.line));
    }
    return failure;
}

uint64_t Runner::FailureSite() const {
    Hasher site;
    const auto add = [&](const SourcePosition& position) {
        site.Add(position.file);
        site.Add(std::array{position.line, position.column});
    };
    site.Add(failure_.ranAway);
    add(failure_.position);
    for (const FailedCall::Frame& frame : failure_.stack) add(frame.position);
    return site.Result();
}

Call::Call(Runner& runner, asIScriptFunction* function, asIScriptObject* object)
    : runner_(runner), function_(function), context_(runner.TakeContext()) {
    context_->Prepare(function);
    if (object != nullptr) context_->SetObject(object);
}

Call::~Call() {
    if (context_ != nullptr) runner_.ReturnContext(context_);
}

asIScriptContext* Call::Detach() { return std::exchange(context_, nullptr); }

void Call::SetArgument(asUINT index, const void* value) {
    int type = 0;
    asDWORD flags = 0;
    function_->GetParam(index, &type, &flags);
    if ((flags & asTM_INOUTREF) != 0) {
        context_->SetArgAddress(index, const_cast<void*>(value));
    } else if ((type & asTYPEID_OBJHANDLE) != 0) {
        context_->SetArgObject(index, Peek<void*>(value));
    } else if ((type & asTYPEID_MASK_OBJECT) != 0) {
        context_->SetArgObject(index, const_cast<void*>(value));
    } else {
        std::memcpy(context_->GetAddressOfArg(index), value, function_->GetEngine()->GetSizeOfPrimitiveType(type));
    }
}

void Call::SetArguments(std::span<const void* const> values) {
    const size_t count = std::min<size_t>(values.size(), function_->GetParamCount());
    for (asUINT i = 0; i < count; i++) SetArgument(i, values[i]);
}

void Call::RunOrThrow() {
    if (Run(Budget::Shared)) return;
    const Diagnostic failure = runner_.Failure();
    throw Error(failure.message, failure.position);
}

} // namespace pinion::script
