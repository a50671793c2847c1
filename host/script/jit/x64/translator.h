#pragma once

#include "core/math.h"
#include "script/jit/x64/shape.h"
#include "script/jit/x64/slots.h"
#include "script/vm/memory.h"

#include <deque>
#include <optional>

namespace pinion {
struct Description;
struct Field;
} // namespace pinion

namespace pinion::script::jit {

/// What lasts from one pass over a function to the next.
struct Translation {
    Translation(Jit& owner, asIScriptFunction& function, size_t position)
        : jit(owner), entry(position), root(function, position), survey(root.argumentWords + 2 * kPointerWords) {}

    Jit& jit;
    const size_t entry;
    Shape root;
    /// The functions that have been considered for inlining.
    std::deque<Shape> callees;
    Survey survey;
    /// The bytecode does something that cannot be followed.
    bool hopeless = false;
};

/// One pass over a function's bytecode, an instruction at a time. The first passes make the Survey, and the last makes
/// the code. So what a pass reads, writes, inlines and follows may depend on what is constant, but never on registers.
class Translator {
public:
    /// `exits` is null for a survey.
    Translator(Translation& translation, Emitter& emitter, Exits* exits);
    /// False if a survey must be made again, or if the code is not to be used.
    bool Run();

private:
    static constexpr size_t kNoJoin = SIZE_MAX;

    /// The function that is being translated, or one call that is inlined into it.
    struct Activation {
        Shape& shape;
        int base;
        Activation* caller;
        Instruction at;
        /// The top of its stack while it makes an inlined call.
        int top = 0;
        /// By position in the bytecode.
        std::vector<size_t> joins = std::vector<size_t>(shape.flow.Length(), kNoJoin);
    };
    struct Join {
        Label label;
        std::optional<Slots::State> state = {};
        /// For the head of a loop.
        std::optional<Slots::State> plan = {};
    };
    /// A variable's address that comes to a join, where it may be lost from sight.
    struct Doubt {
        size_t join;
        int word;
        Variable* variable;
    };
    struct Located {
        Variable* variable = nullptr;
        /// Where it begins.
        int word = 0;
    };
    enum class Order : uint8_t { Signed, Unsigned, Real };

    // Frames, jumps and exits: translator.cpp.
    void Prologue(const Label& decline);
    void Enter(Activation& activation);
    void TranslateBody(Activation& activation);
    void Translate(Instruction instruction);
    bool TranslateControl();
    void Tick();
    void Return();
    void JumpTable();
    void JumpAhead(Instruction target);
    void Jump(Instruction target, std::optional<x86::CondCode> condition = std::nullopt);
    void Arrive(Instruction instruction);
    size_t JoinAt(Instruction target);
    void NoteArrival(size_t join);
    const Slots::State& StateAt(Instruction target);
    bool ResolveDoubts();
    /// Where to jump to have the interpreter run this instruction. It must be used before any register is given out.
    Label Stop(int constructorWords = -1);
    void NeedForExit();
    /// For where the interpreter goes on by ways that this pass does not see, or where a coroutine may come to wait.
    void NeedStatement() { survey_.NeedWritten(Top(), valueWord_); }
    void LeaveToInterpreter();
    void StopIfNull(const x86::Gp& pointer);
    void StopIfNull(const Content& pointer);
    const Flow& Ways() const { return activation_->shape.flow; }
    template <class F> void CallOut(F* helper) { a_.CallOut(AddressOf(helper)); }
    template <class F> void CallAside(F* helper, Emitter::Calling calling = Emitter::Calling::Anything) {
        a_.CallKeeping(slots_.InUse(), AddressOf(helper), calling);
    }

    // Variables, the stack and pointers: translate_moves.cpp.
    bool TranslatePush();
    bool TranslateAddress();
    bool TranslateCopy();
    void ReplaceVariableNumber();
    int Top() const { return activation_->base - activation_->shape.variableWords - depth_; }
    int WordOf(int operand) const { return activation_->base - now_.Short(operand); }
    Located Locate(int word) const;
    Content ReadWord(int word, int words);
    void WriteWord(int word, const Content& content);
    Content Get(int operand, int words) { return ReadWord(WordOf(operand), words); }
    void Set(int operand, const Content& content) { WriteWord(WordOf(operand), content); }
    /// What lies this many dwords above the top of the stack.
    Content Stack(int offset, int words = kPointerWords) { return slots_.Read(Top() + offset, words); }
    /// The same, after a check that it is not null.
    Content Object(int offset);
    void Push(const Content& content) { slots_.Write(Top() - content.words, content); }
    Content ValueRegister(int words) { return slots_.Read(valueWord_, words); }
    void SetValueRegister(const Content& content) { slots_.Write(valueWord_, content); }
    int ObjectWord() const { return valueWord_ + kPointerWords; }
    Content Global() const { return Content::Number(static_cast<int64_t>(now_.Long()), kPointerWords); }
    /// If this is the address of a variable, that variable will always be in memory.
    void Expose(const Content& content);
    x86::Gp General(const Content& content);
    /// A pointer in a form that an offset can be added to.
    Content Pointer(const Content& content);
    /// It may use rdx.
    x86::Mem At(const Content& pointer, uint32_t bytes);
    /// The variable that the pointer leads into, if that may be in a register and can be used in pieces of this size.
    Located Follow(const Content& pointer, int words) const;
    Content Fetch(const Content& pointer, int words);
    void Put(const Content& pointer, const Content& content);
    void ReadSmall(uint32_t bytes);
    void WriteSmall(uint32_t bytes);

    // Numbers: translate_numbers.cpp and translate_comparisons.cpp.
    bool TranslateInteger();
    bool TranslateReal();
    bool TranslateConversion();
    bool TranslateComparison();
    /// A register or an immediate.
    asmjit::Operand IntegerSource(const Content& content);
    /// A register or a literal.
    asmjit::Operand RealSource(const Content& content);
    Content CombineIntegers(asmjit::InstId operation, const Content& left, const Content& right);
    Content CombineReals(asmjit::InstId operation, const Content& left, const Content& right);
    void IntegerOperation(asmjit::InstId operation, int words);
    void ChangeInteger(asmjit::InstId operation, int words);
    void StepInteger(int step, uint32_t bytes);
    void Shift(asmjit::InstId operation, int words);
    void Divide(int words, bool isSigned, bool remainder);
    void DivideByConstant(const x86::Gp& dividend, int divisor, bool remainder);
    void RealOperation(asmjit::InstId operation, int words);
    void StepReal(asmjit::InstId operation, int words);
    void StopIfZero(const Content& real);
    void Compute(bool (*helper)(uint64_t a, uint64_t b, void* result), int words, int lastWords);
    Content Converted(int words) { return Get(now_.Size() - 1, words); }
    void Widen(asmjit::InstId operation, uint32_t from, int words);
    void Truncate(asmjit::InstId operation, int from, int to, bool isSigned);
    void ToReal(asmjit::InstId operation, int from, int to, bool isSigned = true);
    void Resize(asmjit::InstId operation, int from, int to);
    void CompareIntegers(Order order, const Content& left, const Content& right);
    void CompareReals(const Content& left, const Content& right);
    /// The flags hold a comparison. Serves the jump or test that follows, or else sets the value register.
    void UseComparison(Order order);
    void Branch(Order order, Instruction user);
    /// A condition, or a constant, that says whether the lowest byte is not zero.
    Content Truth(const Content& content);

    // Handles and objects: translate_objects.cpp.
    bool TranslateObject();
    bool TranslateList();
    asITypeInfo& TypeOperand() const { return *reinterpret_cast<asITypeInfo*>(now_.Long()); }
    /// The object may be null.
    void AddReference(asITypeInfo& type, const Content& object);
    void ReleaseObject(asITypeInfo& type, const Content& object);
    bool IsFreedUnnoticed() const;
    void AssignVariable();
    void AssignHandle();
    void FreeVariable();
    void CopyObject();
    void BoxVector(const Content& vector, const Content& target);

    // Calls: translate_calls.cpp.
    /// The pointer that C++ has just given.
    Content Returned();
    bool TranslateCall();
    /// Puts the arguments, and the variables that they lead to, in memory, and frees every register.
    void PrepareCall(const asIScriptFunction& callee, int argumentWords, int resultOffset);
    /// The routine is in rax. Its frame begins this many dwords below the top of the stack.
    void CallRoutine(int extraWords, const Label& stop);
    Shape* ShapeToInline(asIScriptFunction& callee);
    void Inline(Shape& callee);
    void CallScript(asIScriptFunction& declared);
    void CallVirtual(asIScriptFunction& method);
    void CallHandle(const asIScriptFunction& signature);
    void CallBound(asIScriptFunction& function);
    void MakeDelegate();
    void NewObject(asIScriptFunction& constructor);
    void NewValue(const asIScriptFunction* constructor);

    // Bound functions that are done in place: translate_intrinsics.cpp and translate_world.cpp.
    bool InlineVectorResult(Intrinsic intrinsic);
    bool InlineVectorChange(Intrinsic intrinsic);
    bool InlineNumberResult(Intrinsic intrinsic);
    bool InlineArray(Intrinsic intrinsic, const asIScriptFunction& function);
    bool InlineCursor(const Native& native);
    /// What a constructor of Vec2 makes of the arguments at this offset.
    std::optional<Content> ConstructedVector(Intrinsic intrinsic, int offset);
    Content VectorAt(int offset) { return Fetch(Stack(offset), kPointerWords); }
    /// A float as both parts of a vector. It may use xmm2.
    asmjit::Operand Factor(const Content& number);
    Content Scale(asmjit::InstId operation, const Content& vector, const Content& factor);
    /// The dot product, in both parts of `target`. It uses xmm1.
    void SumOfProducts(const x86::Xmm& target, const asmjit::Operand& other);
    void LengthInXmm0(const x86::Xmm& vector);
    Content Normalize(const Content& vector);
    Content LimitLength(const Content& vector, const Content& limit);
    Content Measure(const Content& left, const Content& right, bool root);
    bool InlineWorld(const Native& native);
    /// These leave the world in rcx, and what they find in rax.
    void FindWorld(const Native& native);
    void FindPose(const x86::Gp& handle, const Label& gone);
    void FindComponent(const Description& type, const x86::Gp& handle, const Label& gone);
    /// This one leaves nothing in rcx.
    void FindNode(const Native& native, const x86::Gp& handle);
    void FindOwner(const Native& native, const x86::Gp& handle);
    void StopIfOutOfRange(const Field& field, const x86::Xmm& numbers, int count);
    void GetField(const Native& native, int offset);
    void SetField(const Native& native);
    void SetPosition(const Native& native);
    void Ask(const Native& native);

    Translation& translation_;
    Jit& jit_;
    asIScriptEngine& engine_;
    Survey& survey_;
    Emitter& a_;
    Exits* exits_;
    const int valueWord_;
    Slots slots_;
    std::deque<Join> joins_;
    std::vector<Doubt> doubts_;
    Activation* activation_ = nullptr;
    Instruction now_;
    /// Past `now_`, and past any instruction that was translated with it.
    Instruction next_;
    int depth_ = 0;
    /// Whether anything leads to this point, and whether the previous step does.
    bool reachable_ = true;
    bool fallsIn_ = false;
    bool settled_ = true;
    UncountedHandle uncounted_;
    /// What was last stored outside the frame. It is still there and in its register while no more code has been made.
    struct {
        Content pointer;
        Content value;
        size_t codeSize = SIZE_MAX;
    } stored_;
    size_t inlinedWords_ = 0;
    /// The latest exit, for a step that checks several things.
    size_t exitStep_ = SIZE_MAX;
    Label exitLabel_;
    Label leave_;
};

} // namespace pinion::script::jit
