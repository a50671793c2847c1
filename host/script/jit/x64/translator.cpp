#include "script/jit/x64/translator.h"

#include <algorithm>
#include <utility>

namespace pinion::script::jit {
namespace {

// A truth value can stay in the flags across these. Any of them that does change the flags saves them first.
bool MindsFlags(asEBCInstr op) {
    return op == asBC_CpyRtoV4 || op == asBC_CpyVtoR4 || op == asBC_CpyVtoV4 || op == asBC_NOT || op == asBC_ClrHi ||
           op == asBC_JLowZ || op == asBC_JLowNZ || op == asBC_JZ || op == asBC_JNZ || op == asBC_JMP || op == asBC_RET;
}

} // namespace

Translator::Translator(Translation& translation, Emitter& emitter, Exits* exits)
    : translation_(translation), jit_(translation.jit), engine_(*translation.root.function.GetEngine()),
      survey_(translation.survey), a_(emitter), exits_(exits), valueWord_(translation.root.argumentWords),
      slots_(emitter, survey_, valueWord_), now_(translation.root.flow.At(0)), next_(now_), leave_(a_.newLabel()) {}

bool Translator::Run() {
    Activation root{translation_.root, 0, nullptr, now_};
    activation_ = &root;
    const Label decline = a_.newLabel();
    survey_.BeginStep(nullptr, false);
    Prologue(decline);
    fallsIn_ = true;
    Enter(root);
    if (translation_.entry > 0) Jump(Ways().At(translation_.entry));
    TranslateBody(root);
    activation_ = nullptr;
    if (exits_ == nullptr) return settled_ && !translation_.hopeless && ResolveDoubts();

    exits_->valueWord = valueWord_;
    a_.bind(decline);
    a_.mov(x86::eax, 1);
    a_.ret();
    a_.bind(leave_);
    a_.mov(x86::rcx, AddressOf(exits_));
    a_.jmp(InLevel(offsetof(Registers, leave)));
    return settled_ && !translation_.hopeless;
}

// A routine that declines has changed nothing, so the interpreter can make the call itself.
void Translator::Prologue(const Label& decline) {
    const bool isMethod = TakesObject(translation_.root.function);
    a_.lea(x86::rax, x86::ptr(kFrame, 4 * survey_.lowestWord));
    a_.cmp(x86::rax, InLevel(offsetof(Registers, stackLimit)));
    a_.jb(decline);
    a_.cmp(x86::rsp, InLevel(offsetof(Registers, machineStackLimit)));
    a_.jb(decline);
    if (isMethod) {
        a_.mov(x86::rax, x86::ptr(kFrame));
        a_.test(x86::rax, x86::rax);
        a_.jz(decline);
    }
    if (translation_.entry == 0) {
        a_.test(kFuel, kFuel);
        a_.jle(decline);
        a_.dec(kFuel);
    }
    a_.push(kThis);
    if (isMethod) a_.mov(kThis, x86::rax);
}

void Translator::Enter(Activation& activation) {
    const Shape& shape = activation.shape;
    // The interpreter may have to go on in this frame, and counts on the room that it would have made.
    const int words = std::max(static_cast<int>(shape.function.GetStackNeeded()), shape.variableWords);
    survey_.lowestWord = std::min(survey_.lowestWord, activation.base - words - 2 * kPointerWords);
    if (activation.caller == nullptr && translation_.entry > 0) return;
    for (const int word : shape.pointerWords) WriteWord(activation.base + word, Content::Number(0, kPointerWords));
}

void Translator::TranslateBody(Activation& activation) {
    const Flow& flow = activation.shape.flow;
    for (; flow.IndexOf(activation.at) < flow.Length(); activation.at = next_) {
        next_ = After(activation.at);
        if (activation.caller == nullptr && flow.BeginsStatement(activation.at)) survey_.BeginStatement();
        if (!flow.Reaches(activation.at)) continue;
        Arrive(activation.at);
        if (reachable_) Translate(activation.at);
    }
}

void Translator::Translate(Instruction instruction) {
    now_ = instruction;
    next_ = After(now_);
    depth_ = Ways().DepthAt(now_);
    survey_.lowestWord = std::min(survey_.lowestWord, Top() - kPointerWords);
    if (!survey_.BeginStep(now_.Address(), std::exchange(fallsIn_, true))) translation_.hopeless = true;
    if (translation_.hopeless) return;
    slots_.BeginStep();
    if (!MindsFlags(now_.Op())) slots_.SaveFlags();
    const bool done =
        !Ways().Leaves(now_) && (TranslatePush() || TranslateAddress() || TranslateCopy() || TranslateCall() ||
                                 TranslateControl() || TranslateComparison() || TranslateInteger() || TranslateReal() ||
                                 TranslateConversion() || TranslateObject() || TranslateList());
    if (!done) LeaveToInterpreter();
}

bool Translator::TranslateControl() {
    switch (now_.Op()) {
    case asBC_SUSPEND: Tick(); break;
    case asBC_JMP: JumpAhead(TargetOf(now_)); break;
    case asBC_JMPP: JumpTable(); break;
    case asBC_RET: Return(); break;
    default: return false;
    }
    return true;
}

void Translator::Tick() {
    a_.test(kFuel, kFuel);
    a_.jle(Stop());
    a_.dec(kFuel);
}

// An inlined function returns at its end, so its caller's code simply follows.
void Translator::Return() {
    if (activation_->caller != nullptr) return;
    if (const ResultIn result = ResultOf(activation_->shape.function); result != ResultIn::Neither) {
        const int word = result == ResultIn::ValueRegister ? valueWord_ : ObjectWord();
        survey_.Need(word, kPointerWords);
        slots_.Spill(word, kPointerWords);
    }
    a_.xor_(x86::eax, x86::eax);
    a_.pop(kThis);
    a_.ret();
    reachable_ = false;
}

void Translator::JumpTable() {
    // Each row is a jump of five bytes.
    a_.movsxd(x86::rax, General(Get(0, 1)));
    a_.lea(x86::rax, x86::ptr(x86::rax, x86::rax, 2));
    const Label table = a_.newLabel();
    a_.lea(x86::rcx, x86::ptr(table));
    a_.add(x86::rax, x86::rcx);
    a_.jmp(x86::rax);
    a_.bind(table);
    std::vector<std::pair<Label, Instruction>> rows;
    for (Instruction row = next_; row.Op() == asBC_JMP; ++row) {
        rows.emplace_back(a_.newLabel(), TargetOf(row));
        a_.long_().jmp(rows.back().first);
    }
    for (const auto& [label, target] : rows) {
        a_.bind(label);
        Jump(target);
    }
}

// `&&`, `||` and `?:` put a truth value in a variable, and jump to where it is tested. Testing it here, where it is
// constant or still in the flags, saves making it at all.
void Translator::JumpAhead(Instruction target) {
    const bool isTested = target.Address() > now_.Address() && target.Op() == asBC_CpyVtoR4 &&
                          (After(target).Op() == asBC_JLowZ || After(target).Op() == asBC_JLowNZ);
    if (!isTested) return Jump(target);
    const Instruction following = next_;
    Translate(target);
    Translate(next_);
    if (reachable_ && !translation_.hopeless) Jump(next_);
    next_ = following;
}

size_t Translator::JoinAt(Instruction target) {
    size_t& number = activation_->joins[Ways().IndexOf(target)];
    if (number == kNoJoin) {
        number = joins_.size();
        joins_.emplace_back().label = a_.newLabel();
        survey_.JoinAt(number);
    }
    return number;
}

void Translator::NoteArrival(size_t join) {
    survey_.NoteArrival(join, slots_.All());
    for (const Slot& slot : slots_.All()) {
        if (slot.content.IsFrameAddress())
            doubts_.push_back({join, slot.word, Locate(static_cast<int>(slot.content.number >> 2)).variable});
    }
}

bool Translator::ResolveDoubts() {
    survey_.Finish();
    for (const auto& [number, word, variable] : doubts_) {
        const Survey::Join& join = survey_.JoinAt(number);
        const bool isLost = survey_.IsLive(join.step, word, kPointerWords) &&
                            std::ranges::count(join.constants, word, &Slot::word) == 0;
        if (isLost && variable != nullptr && !std::exchange(variable->inMemory, true)) settled_ = false;
    }
    return settled_;
}

const Slots::State& Translator::StateAt(Instruction target) {
    const size_t number = JoinAt(target);
    std::optional<Slots::State>& state = joins_[number].state;
    if (state) return *state;
    const Survey::Join& notes = survey_.JoinAt(number);
    const Flow::Loop* loop = Ways().LoopAround(target);
    // A loop is entered at its head, or by a jump to its condition.
    const bool enters = loop != nullptr && Ways().Reaches(Ways().At(loop->head)) &&
                        (Ways().IsLoopHead(target) || Ways().IndexOf(activation_->at) < loop->head);
    if (!enters) return state.emplace(slots_.StateFor(notes));
    const size_t head = JoinAt(Ways().At(loop->head));
    std::optional<Slots::State>& plan = joins_[head].plan;
    if (!plan) plan = slots_.PlanLoop(survey_.JoinAt(head), -activation_->shape.variableWords, valueWord_);
    return state.emplace(slots_.StateFor(notes, *plan));
}

void Translator::Jump(Instruction target, std::optional<x86::CondCode> condition) {
    // In either pass, so that both number the joins alike.
    if (const Flow::Loop* loop = Ways().LoopAround(target); loop != nullptr && Ways().Reaches(Ways().At(loop->head)))
        JoinAt(Ways().At(loop->head));
    const size_t number = JoinAt(target);
    reachable_ = condition.has_value();
    if (!survey_.IsDone()) {
        survey_.NoteJump(number);
        return NoteArrival(number);
    }
    const Label label = joins_[number].label;
    const bool isUsual = !joins_[number].state || target.Address() <= now_.Address();
    Slots::Transfer transfer = slots_.TransferTo(survey_.JoinAt(number), StateAt(target));
    if (condition && transfer.harmless && (isUsual || (transfer.stores.empty() && transfer.moves.empty()))) {
        slots_.Carry(std::move(transfer));
        a_.j(*condition, label);
        return;
    }
    const Label skip = a_.newLabel();
    if (condition) a_.j(x86::negateCond(*condition), skip);
    slots_.Carry(std::move(transfer));
    a_.jmp(label);
    a_.bind(skip);
}

void Translator::Arrive(Instruction instruction) {
    depth_ = Ways().DepthAt(instruction);
    slots_.DropBelow(Top());
    const bool isHead = Ways().IsLoopHead(instruction);
    if (translation_.hopeless || (!isHead && activation_->joins[Ways().IndexOf(instruction)] == kNoJoin)) return;
    const size_t number = JoinAt(instruction);
    fallsIn_ = std::exchange(reachable_, true);
    if (!survey_.IsDone()) {
        if (fallsIn_) NoteArrival(number);
        if (isHead) survey_.NoteArrival(number, {});
        survey_.NoteBinding(number);
        return slots_.Reset(survey_.JoinAt(number).constants);
    }
    const Slots::State& state = StateAt(instruction);
    if (fallsIn_) slots_.Carry(slots_.TransferTo(survey_.JoinAt(number), state));
    if (isHead) a_.align(asmjit::AlignMode::kCode, 16);
    a_.bind(joins_[number].label);
    slots_.Reset(state);
    stored_ = {};
}

// An exception frees what the frames hold, a `catch` may read any variable, and a waiting coroutine is saved with all
// of them. So each has its value for as long as it is in scope.
void Translator::NeedForExit() {
    if (survey_.IsDone() || std::exchange(exitStep_, survey_.Step()) == survey_.Step()) return;
    int top = Top();
    for (const Activation* each = activation_; each != nullptr; each = each->caller) {
        Shape& shape = each->shape;
        survey_.Need(top, each->base - shape.variableWords - top);
        survey_.Need(each->base, shape.argumentWords);
        for (const int word : shape.pointerWords) {
            if (word >= -Shape::kMostFollowed) survey_.Need(each->base + word, kPointerWords);
        }
        const auto position = static_cast<asUINT>(shape.flow.IndexOf(each == activation_ ? now_ : each->at));
        for (const asUINT i : shape.named) {
            int offset = 0;
            bool onHeap = false;
            const bool inScope = shape.function.LocateVar(i, position, &offset, &onHeap);
            const Variable* variable = inScope ? shape.VariableAt(-offset) : nullptr;
            if (variable != nullptr && !variable->inMemory) survey_.Need(each->base + variable->word, variable->words);
        }
        top = each->base;
    }
}

Label Translator::Stop(int constructorWords) {
    NeedForExit();
    if (exits_ == nullptr) return leave_;
    std::vector<Slot>& slots = exits_->slots;
    const auto end = static_cast<ptrdiff_t>(slots.size());
    for (const Slot& slot : slots_.All()) {
        if (slot.dirty) slots.push_back(slot);
    }
    if (std::exchange(exitStep_, survey_.Step()) == survey_.Step() && constructorWords < 0 &&
        std::equal(slots.begin() + exits_->list[exits_->list.size() - 2].slotsEnd, slots.begin() + end,
                   slots.begin() + end, slots.end())) {
        slots.erase(slots.begin() + end, slots.end());
        return exitLabel_;
    }
    exits_->frames.push_back({&activation_->shape.function, now_.Address(), activation_->base, Top()});
    for (const Activation* each = activation_->caller; each != nullptr; each = each->caller)
        exits_->frames.push_back({&each->shape.function, each->at.Address(), each->base, each->top});
    const size_t number = exits_->list.size();
    exits_->list.push_back({static_cast<uint32_t>(exits_->frames.size()), static_cast<uint32_t>(slots.size()),
                            uncounted_, constructorWords});
    exitLabel_ = a_.newLabel();
    a_.Later(exitLabel_, [&a = a_, number, leave = leave_.id()] {
        a.mov(x86::edx, number);
        a.jmp(Label(leave));
    });
    return exitLabel_;
}

void Translator::LeaveToInterpreter() {
    NeedStatement();
    if (!IsCall(now_.Op())) survey_.Need(valueWord_, kPointerWords);
    a_.jmp(Stop());
    reachable_ = false;
    uncounted_ = {};
}

void Translator::StopIfNull(const x86::Gp& pointer) {
    a_.test(pointer, pointer);
    a_.jz(Stop());
}

void Translator::StopIfNull(const Content& pointer) {
    if (pointer.IsFixed() && pointer != Content::Number(0, kPointerWords)) return;
    NeedForExit();
    // What has had an offset added was checked then.
    if (pointer.number == 0) StopIfNull(General(pointer));
}

} // namespace pinion::script::jit
