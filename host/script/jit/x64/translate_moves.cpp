// Variables, the stack and pointers. The address of a variable is a constant, so what is done through it can be done to
// the variable's register. That is how a Vec2, which the bytecode only ever points at, stays out of memory.
#include "script/jit/x64/translator.h"

#include <utility>

namespace pinion::script::jit {

Translator::Located Translator::Locate(int word) const {
    for (const Activation* each = activation_; each != nullptr; each = each->caller) {
        if (Variable* variable = each->shape.VariableAt(word - each->base))
            return {variable, each->base + variable->word};
    }
    return {};
}

Content Translator::ReadWord(int word, int words) {
    if (word == 0 && words == kPointerWords && TakesObject(translation_.root.function)) return In(kThis);
    const Variable* variable = Locate(word).variable;
    return variable != nullptr && variable->inMemory ? slots_.Load(slots_.Home(word, words)) : slots_.Read(word, words);
}

void Translator::WriteWord(int word, const Content& content) {
    const Variable* variable = Locate(word).variable;
    if (variable == nullptr || !variable->inMemory) return slots_.Write(word, content);
    Expose(content);
    slots_.Store(slots_.Home(word, content.words), content);
}

void Translator::Expose(const Content& content) {
    if (!content.IsFrameAddress()) return;
    Variable* variable = Locate(static_cast<int>(content.number >> 2)).variable;
    if (variable == nullptr) {
        translation_.hopeless = true;
    } else if (!std::exchange(variable->inMemory, true)) {
        settled_ = false;
    }
}

x86::Gp Translator::General(const Content& content) {
    Expose(content);
    return slots_.General(content);
}

Content Translator::Pointer(const Content& content) {
    return content.IsNumber() || content.in == Content::In::General ? content : In(General(content));
}

Content Translator::Object(int offset) {
    const Content object = Stack(offset);
    StopIfNull(object);
    return object;
}

x86::Mem Translator::At(const Content& pointer, uint32_t bytes) {
    Expose(pointer);
    if (pointer.in == Content::In::General)
        return x86::ptr(x86::gpq(pointer.id), static_cast<int32_t>(pointer.number), bytes);
    slots_.Move(In(x86::rdx), pointer);
    return x86::ptr(x86::rdx, 0, bytes);
}

Translator::Located Translator::Follow(const Content& pointer, int words) const {
    if (!pointer.IsFrameAddress() || pointer.number % 4 != 0) return {};
    const int word = static_cast<int>(pointer.number / 4);
    const Located found = Locate(word);
    if (found.variable == nullptr || found.variable->inMemory) return {};
    const bool isWhole = word == found.word && words == found.variable->words;
    return isWhole || (found.variable->isVec2 && words == 1) ? found : Located{};
}

Content Translator::Fetch(const Content& pointer, int words) {
    const auto [variable, word] = Follow(pointer, words);
    if (variable == nullptr) {
        const bool isAtHand =
            stored_.codeSize == a_.offset() && stored_.pointer == pointer && stored_.value.words == words;
        return isAtHand ? slots_.Reuse(stored_.value) : slots_.Load(At(pointer, 4 * words));
    }
    const Content whole = ReadWord(word, variable->words);
    if (words == variable->words) return whole;
    const bool isY = pointer.number != int64_t{4} * word;
    if (whole.IsNumber()) return Content::Number(isY ? whole.number >> 32 : whole.number, 1);
    const x86::Xmm both = slots_.Vector(whole);
    if (!isY) return In(both, 1);
    const x86::Xmm part = slots_.NewVector();
    a_.pshufd(part, both, 0x55);
    return In(part, 1);
}

void Translator::Put(const Content& pointer, const Content& content) {
    const auto [variable, word] = Follow(pointer, content.words);
    if (variable == nullptr) {
        Expose(content);
        slots_.Store(At(pointer, 4U * content.words), content);
        if (survey_.IsDone() && pointer.IsFixed() && content.TakesRegister()) stored_ = {pointer, content, a_.offset()};
        return;
    }
    if (content.words == variable->words) return slots_.Write(word, content);
    const x86::Xmm part = slots_.Vector(content);
    const x86::Xmm whole = slots_.TakeVector(slots_.Read(word, variable->words));
    if (pointer.number == int64_t{4} * word) {
        a_.movss(whole, part);
    } else {
        a_.unpcklps(whole, part);
        a_.movq(whole, whole);
    }
    slots_.Write(word, In(whole, variable->words));
}

bool Translator::TranslatePush() {
    switch (now_.Op()) {
    case asBC_PopPtr: break;
    case asBC_PshC4:
    case asBC_TYPEID: Push(Content::Number(now_.Int(), 1)); break;
    case asBC_PshC8:
    case asBC_PGA:
    case asBC_OBJTYPE:
    case asBC_FuncPtr: Push(Global()); break;
    case asBC_PshNull: Push(Content::Number(0, kPointerWords)); break;
    case asBC_VAR: Push(Content::Number(now_.Short(0), kPointerWords)); break;
    case asBC_PSF: Push(Content::Address(WordOf(0))); break;
    case asBC_PshV4: Push(Get(0, 1)); break;
    case asBC_PshV8:
    case asBC_PshVPtr: Push(Get(0, 2)); break;
    case asBC_PshG4: Push(Fetch(Global(), 1)); break;
    case asBC_PshGPtr: Push(Fetch(Global(), kPointerWords)); break;
    case asBC_PshRPtr: Push(ValueRegister(kPointerWords)); break;
    case asBC_PopRPtr: SetValueRegister(Stack(0)); break;
    case asBC_SwapPtr: {
        const Content first = Stack(0);
        const Content second = Stack(kPointerWords);
        slots_.Write(Top(), second);
        slots_.Write(Top() + kPointerWords, first);
        break;
    }
    default: return false;
    }
    return true;
}

// The stack holds the number of a variable, which gives way to its address or to what it holds.
void Translator::ReplaceVariableNumber() {
    const Content number = Stack(now_.Short(0));
    if (!number.IsNumber()) return LeaveToInterpreter();
    const int word = activation_->base - static_cast<int>(number.number);
    slots_.Write(Top() + now_.Short(0),
                 now_.Op() == asBC_GETREF ? Content::Address(word) : ReadWord(word, kPointerWords));
    if (now_.Op() == asBC_GETOBJ) WriteWord(word, Content::Number(0, kPointerWords));
}

bool Translator::TranslateAddress() {
    const auto member = [this](const Content& object, int offset) {
        StopIfNull(object);
        return Pointer(object).Plus(offset);
    };
    switch (now_.Op()) {
    case asBC_LDG: SetValueRegister(Global()); break;
    case asBC_LDV: SetValueRegister(Content::Address(WordOf(0))); break;
    case asBC_LoadThisR: SetValueRegister(member(ReadWord(activation_->base, kPointerWords), now_.Short(0))); break;
    case asBC_LoadVObjR: SetValueRegister(Content::Address(WordOf(0)).Plus(now_.Short(1))); break;
    case asBC_LoadRObjR: SetValueRegister(member(Get(0, kPointerWords), now_.Short(1))); break;
    case asBC_ADDSi: slots_.Write(Top(), member(Stack(0), now_.Short(0))); break;
    case asBC_RDSPtr: slots_.Write(Top(), Fetch(Object(0), kPointerWords)); break;
    case asBC_CHKREF: Object(0); break;
    case asBC_ChkNullS: Object(now_.Short(0)); break;
    case asBC_ChkRefS: StopIfNull(Fetch(Stack(0), kPointerWords)); break;
    case asBC_ChkNullV: StopIfNull(Get(0, kPointerWords)); break;
    case asBC_GETREF:
    case asBC_GETOBJREF:
    case asBC_GETOBJ: ReplaceVariableNumber(); break;
    default: return false;
    }
    return true;
}

void Translator::ReadSmall(uint32_t bytes) {
    const Content pointer = ValueRegister(kPointerWords);
    const x86::Gp number = slots_.NewGeneral(1);
    a_.movzx(number, At(pointer, bytes));
    Set(0, In(number));
}

void Translator::WriteSmall(uint32_t bytes) {
    const Content number = Get(0, 1);
    slots_.Store(At(ValueRegister(kPointerWords), bytes), number);
}

bool Translator::TranslateCopy() {
    const auto write = [this](int words) {
        const Content number = Get(0, words);
        Put(ValueRegister(kPointerWords), number);
    };
    switch (now_.Op()) {
    case asBC_SetV1:
    case asBC_SetV2:
    case asBC_SetV4: Set(0, Content::Number(now_.Int(), 1)); break;
    case asBC_SetV8: Set(0, Content::Number(static_cast<int64_t>(now_.Long()), 2)); break;
    case asBC_SetG4: Put(Global(), Content::Number(now_.Int(1 + kPointerWords), 1)); break;
    case asBC_ClrVPtr: Set(0, Content::Number(0, kPointerWords)); break;
    case asBC_CpyVtoV4: Set(0, Get(1, 1)); break;
    case asBC_CpyVtoV8: Set(0, Get(1, 2)); break;
    case asBC_CpyVtoG4: Put(Global(), Get(0, 1)); break;
    case asBC_CpyGtoV4: Set(0, Fetch(Global(), 1)); break;
    case asBC_CpyVtoR4: SetValueRegister(Get(0, 1)); break;
    case asBC_CpyVtoR8: SetValueRegister(Get(0, 2)); break;
    case asBC_CpyRtoV4: Set(0, ValueRegister(1)); break;
    case asBC_CpyRtoV8: Set(0, ValueRegister(2)); break;
    case asBC_LdGRdR4:
        SetValueRegister(Global());
        Set(0, Fetch(Global(), 1));
        break;
    case asBC_RDR1: ReadSmall(1); break;
    case asBC_RDR2: ReadSmall(2); break;
    case asBC_RDR4: Set(0, Fetch(ValueRegister(kPointerWords), 1)); break;
    case asBC_RDR8: Set(0, Fetch(ValueRegister(kPointerWords), 2)); break;
    case asBC_WRTV1: WriteSmall(1); break;
    case asBC_WRTV2: WriteSmall(2); break;
    case asBC_WRTV4: write(1); break;
    case asBC_WRTV8: write(2); break;
    default: return false;
    }
    return true;
}

} // namespace pinion::script::jit
