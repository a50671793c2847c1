#pragma once

#include "script/jit/code_memory.h"
#include "script/jit/exits.h"

#include <array>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

// Native code works on the interpreter's own frames, in a context's own stack. So whatever is rare or fails, it simply
// stops at that instruction. The interpreter takes over the frames, and gives them back at its next loop iteration or
// call. Messages, lines, `catch`, waiting and clean-up therefore exist only once. docs/architecture.md has the rest.
namespace pinion::script::jit {

class Jit;
struct Routine;

/// What native code must know to use containers by itself. The numbers are offsets in bytes.
struct ContainerLayout {
    struct Element {
        uint32_t cellSize = 0;
        /// A cell holds the address of the value.
        bool indirect = false;
    };

    /// In any container.
    int references = 0;
    int marked = 0;
    int firstCursor = 0;
    /// In a cursor, which begins with its place.
    int cursorContainer = 0;
    int nextCursor = 0;
    /// In an array.
    int cells = 0;
    int size = 0;
    /// By the element's type id. It is asked only while a function is translated.
    std::function<Element(int typeId)> elementOf = {};
};

/// Remembers where a call last led: by the object's class, or by the function in a handle.
struct Dispatch {
    const void* key = nullptr;
    Routine* target = nullptr;
    Routine* method = nullptr;
};

/// A script function, as native code knows it.
struct Routine {
    /// How the engine's value becomes an argument.
    struct Parameter {
        enum class Passing : uint8_t { Reference, Bytes, Handle, Copy } passing;
        int size;
        asITypeInfo* type;
    };

    /// Until the first call, this is code that translates the function.
    const void* code = nullptr;
    asIScriptFunction* function = nullptr;
    Jit* jit = nullptr;
    int argumentWords = 0;
    bool takesObject = false;
    bool isVirtual = false;
    bool returnsObject = false;
    /// Its result is left in the object register.
    bool returnsHandle = false;
    std::vector<Parameter> parameters;
    /// For a virtual method: the last call from the engine, and every class met so far.
    Dispatch latest;
    std::vector<Dispatch> overrides;
    /// See Jit::OnlyVersionOf.
    std::optional<asIScriptFunction*> onlyVersion;
};

/// Where native code stopped in one function.
struct StoppedFrame {
    asIScriptFunction* function;
    asDWORD* instruction;
    asDWORD* base;
    asDWORD* stack;
};

/// One of a run of calls of a method that takes a float.
struct HookCall {
    /// Whose call it is: a node as a script's handle has it, which must be alive, and a slot.
    uint64_t node = UINT64_MAX;
    uint32_t slot = 0;
    float argument = 0;
    void* object = nullptr;
    /// The node's NodePose.
    const void* pose = nullptr;
};

/// The part of a Level that native code reads and writes.
struct Registers {
    /// The virtual machine's two registers.
    uint64_t value = 0;
    void* object = nullptr;
    Fuel* fuel = nullptr;
    /// The hook that is running, until it calls anything that could change the world's nodes. Otherwise `noCall`.
    const HookCall* known = &noCall;
    /// For a run of hooks: their code, the present one, the last, the budget of each, and where its node and slot are
    /// shown.
    const void* const* code = nullptr;
    const HookCall* call = nullptr;
    const HookCall* lastCall = nullptr;
    int64_t allowance = 0;
    void* owner = nullptr;
    HookCall noCall;
    const asDWORD* stackLimit = nullptr;
    /// How much of the processor's stack the calls may take, and where that ends.
    int64_t machineStackSize = int64_t{kMostNativeFrames} * kMachineFrameSize;
    const void* machineStackLimit = nullptr;
    /// The code that every exit leads to.
    const void* leave = nullptr;
    /// For the result of a helper.
    uint64_t scratch = 0;
    /// A Vec2 that is passed by value lies on the heap. These are the places of the last few, to be used again.
    static constexpr uint32_t kMostSpares = 8;
    uint32_t spareCount = 0;
    std::array<void*, kMostSpares> spares{};
    /// The processor's registers at an exit.
    std::array<uint64_t, kRegisterCount> general{};
    std::array<uint64_t, kRegisterCount> vector{};
};

/// The stack of one call from the engine. Calls nest, so there are several.
struct Level : Registers {
    Jit* jit = nullptr;
    asIScriptContext* context = nullptr;
    asDWORD* top = nullptr;
    bool interpreted = false;
    /// The innermost first.
    std::vector<StoppedFrame> stopped;
    std::vector<asDWORD> savedStack;
};

/// Puts what native code had in registers into its frames, and adds those to the level's stopped ones.
void NoteStop(Registers* registers, const Exits* exits, uint32_t index) noexcept;

/// Translates one program's functions to x86-64 as they are first called, and runs them.
class Jit {
public:
    /// Null where scripts can only be interpreted.
    static std::unique_ptr<Jit> Create(asIScriptEngine& engine, Fuel& fuel, ContainerLayout containers);
    Jit(asIScriptEngine& engine, Fuel& fuel, ContainerLayout containers);
    ~Jit();
    Jit(const Jit&) = delete;
    Jit& operator=(const Jit&) = delete;

    /// Holds a level for one call, and afterwards for as long as its failure is being looked at.
    class Entry {
    public:
        explicit Entry(Jit& jit) : level_(jit.depth_ < jit.levels_.size() ? *jit.levels_[jit.depth_] : jit.AddLevel()) {
            jit.depth_++;
        }
        ~Entry() {
            if (level_.interpreted) Clean(level_);
            level_.jit->depth_--;
        }
        Entry(const Entry&) = delete;
        Entry& operator=(const Entry&) = delete;

        asIScriptContext& Context() const { return *level_.context; }
        /// False when it threw or was stopped, as the context then tells. The caller keeps `object` alive.
        bool Run(Routine& routine, void* object, std::span<const void* const> arguments);
        struct Ran {
            /// How many of the calls were made.
            size_t count;
            /// Of the last of them: as Run gives, and whether it kept to native code.
            bool succeeded;
            bool quiet;
        };
        /// Makes one call after another, each with the fuel that is there now, and adds what all but the last have used
        /// to the frame's. It stops after one that calls the engine, or that leaves less for the next.
        /// It may be used again unless that one failed.
        Ran RunEach(Routine& routine, std::span<const HookCall> calls, void* owner) {
            level_.call = calls.data();
            level_.lastCall = &calls.back();
            level_.allowance = level_.fuel->left;
            level_.owner = owner;
            bool succeeded = level_.jit->repeatingGate_(&level_, level_.top - kPointerWords - 1, &routine.code) == 0;
            const bool quiet = std::exchange(level_.known, &level_.noCall) == level_.call;
            if (!succeeded && HandOver(level_, routine, level_.call->object)) {
                succeeded = true;
                Clean(level_);
            }
            return {static_cast<size_t>(level_.call - calls.data()) + 1, succeeded, quiet};
        }
        /// In place of the Execute of a context that is prepared or suspended, with the same result.
        int Execute(asIScriptContext& context);
        /// The handle that the function returned, with one reference for the caller.
        void* Returned() const { return level_.object; }

    private:
        Level& level_;
    };

    /// What a call of this function on this object runs.
    Routine& Find(asIScriptFunction& function, void* object);
    Routine& RoutineOf(asIScriptFunction& function);
    /// What a virtual method runs on every object, or null if that depends on the class.
    asIScriptFunction* OnlyVersionOf(asIScriptFunction& method);
    /// Points the dispatch at the object's own version of its method.
    void Redirect(Dispatch& dispatch, void* object);
    Dispatch& AddDispatch(Routine* method) { return dispatches_.emplace_back(Dispatch{nullptr, nullptr, method}); }
    /// Routines that do nothing: one returns, and one leaves the call to the interpreter.
    Routine& Finished() { return finished_; }
    Routine& Declined() { return declined_; }
    /// Code that goes on from this position with an empty stack. At 0 it enters the function. Null if there can be
    /// none.
    const void* Translate(asIScriptFunction& function, asUINT position) noexcept;

    const ContainerLayout& Containers() const { return containers_; }
    /// How many of the engine's calls have needed the interpreter.
    int64_t Handovers() const { return handovers_; }
    /// How often it has come to a loop iteration, a call, or the end of its turn.
    int64_t InterpretedTicks() const { return fuel_.interpretedTicks; }

private:
    using Gate = int (*)(Registers* registers, asDWORD* frame, const void* const* code);

    Level& AddLevel();
    static void Clean(Level& level);
    static bool HandOver(Level& level, Routine& routine, void* object);
    int Alternate(Level& level, asIScriptContext& context);
    void RunFrames(Level& level, asIScriptContext& context);
    bool RunFrame(Level& level, asIScriptContext& context, Routine& routine);

    asIScriptEngine& engine_;
    Fuel& fuel_;
    ContainerLayout containers_;
    CodeMemory memory_;
    Gate gate_ = nullptr;
    Gate repeatingGate_ = nullptr;
    const void* translateFirst_ = nullptr;
    const void* leave_ = nullptr;
    Routine finished_;
    Routine declined_;
    /// By function id.
    std::vector<std::unique_ptr<Routine>> routines_;
    /// Code that starts in the middle of a function, by its first instruction.
    std::unordered_map<const asDWORD*, const void*> continuations_;
    /// The classes whose objects are of a class or interface. Filled on first use.
    std::unordered_map<const asITypeInfo*, std::vector<asITypeInfo*>> heirs_;
    std::deque<Dispatch> dispatches_;
    std::deque<Exits> exits_;
    std::vector<std::unique_ptr<Level>> levels_;
    size_t depth_ = 0;
    int64_t handovers_ = 0;
};

} // namespace pinion::script::jit
