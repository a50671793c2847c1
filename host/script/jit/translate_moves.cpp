// The stack, the value register, and the instructions that only move things.
#include "script/jit/translator.h"

namespace pinion::script::jit {

Known* Translator::KnownAt(int words) {
    for (auto& [depth, known] : deferred_.pushes) {
        if (depth == depth_ - words) return &known;
    }
    return nullptr;
}

void Translator::Forget(int words) {
    std::erase_if(deferred_.pushes, [&](const auto& push) { return push.first == depth_ - words; });
}

void Translator::Push(const Known& known) { deferred_.pushes.emplace_back(depth_ + known.words, known); }
void Translator::Push(const x86::Gp& source) {
    a_.mov(Stack(-static_cast<int>(source.size() / 4), source.size()), source);
}

// Neither this nor what stores deferred values changes the flags, so they may come between a comparison and its jump.
void Translator::Load(const x86::Gp& target, const Known& known) {
    if (known.base == Known::Base::Zero) {
        a_.mov(target, known.offset);
    } else {
        a_.lea(target, At(known, target, 0));
    }
}

void Translator::LoadStack(const x86::Gp& target, int words) {
    if (const Known* known = KnownAt(words)) return Load(target, *known);
    a_.mov(target, Stack(words, target.size()));
}

void Translator::Copy(const x86::Mem& target, const x86::Mem& source) {
    a_.mov(Sized(x86::rax, source.size()), source);
    a_.mov(target, Sized(x86::rax, source.size()));
}

x86::Mem Translator::At(const Known& address, const x86::Gp& scratch, uint32_t size) {
    if (address.base != Known::Base::Zero)
        return x86::ptr(address.base == Known::Base::Frame ? kFrame : kThis, static_cast<int32_t>(address.offset),
                        size);
    a_.mov(scratch, address.offset);
    return x86::ptr(scratch, 0, size);
}

x86::Mem Translator::Pointee(int words, const x86::Gp& scratch, bool mayBeNull, uint32_t size) {
    const Known* known = KnownAt(words);
    if (known != nullptr && (known->base != Known::Base::Zero || known->offset != 0)) return At(*known, scratch, size);
    LoadStack(scratch, words);
    if (mayBeNull) StopIfNull(scratch);
    return x86::ptr(scratch, 0, size);
}

const x86::Gpq& Translator::ReadValue() {
    if (deferred_.value) Load(kValue, *deferred_.value);
    return WriteValue();
}

const x86::Gpq& Translator::WriteValue() {
    deferred_.value.reset();
    return kValue;
}

void Translator::StorePushes(int words) {
    const auto isAmong = [&](const auto& push) { return depth_ - push.first < words; };
    for (const auto& push : deferred_.pushes) {
        if (!isAmong(push)) continue;
        const x86::Gp scratch = Sized(x86::r11, 4 * push.second.words);
        Load(scratch, push.second);
        a_.mov(Stack(depth_ - push.first, scratch.size()), scratch);
    }
    std::erase_if(deferred_.pushes, isAmong);
}

void Translator::StoreAll() {
    StorePushes(depth_);
    ReadValue();
}

bool Translator::TranslatePush() {
    using Base = Known::Base;
    const auto push = [this](const x86::Mem& source) {
        Copy(Stack(-static_cast<int>(source.size() / 4), source.size()), source);
    };
    switch (now_.Op()) {
    case asBC_PopPtr: break;
    case asBC_PshC4:
    case asBC_TYPEID: Push({Base::Zero, now_.Int(), 1}); break;
    case asBC_PshC8:
    case asBC_PGA:
    case asBC_OBJTYPE:
    case asBC_FuncPtr: Push({Base::Zero, static_cast<int64_t>(now_.Long())}); break;
    case asBC_PshNull: Push(Known{}); break;
    case asBC_VAR: Push({Base::Zero, now_.Short(0)}); break;
    case asBC_PSF: Push({Base::Frame, int64_t{-4} * now_.Short(0)}); break;
    case asBC_PshV4: push(Variable(0, 4)); break;
    case asBC_PshV8: push(Variable(0, 8)); break;
    case asBC_PshVPtr: isMethod_&& now_.Short(0) == 0 ? Push({Base::This, 0}) : push(Variable(0, 8)); break;
    case asBC_PshG4: push(Global(4)); break;
    case asBC_PshGPtr: push(Global(8)); break;
    case asBC_PshRPtr: deferred_.value ? Push(*deferred_.value) : Push(kValue); break;
    case asBC_PopRPtr:
        if (const Known* known = KnownAt(0)) {
            deferred_.value = *known;
        } else {
            a_.mov(WriteValue(), Stack(0));
        }
        break;
    case asBC_SwapPtr:
        StorePushes(2 * kPointerWords);
        a_.mov(x86::rcx, Stack(0));
        Copy(Stack(0), Stack(kPointerWords));
        a_.mov(Stack(kPointerWords), x86::rcx);
        break;
    default: return false;
    }
    return true;
}

bool Translator::TranslateAddress() {
    using Base = Known::Base;
    switch (now_.Op()) {
    case asBC_LDG: deferred_.value = {Base::Zero, static_cast<int64_t>(now_.Long())}; break;
    case asBC_LDV: deferred_.value = {Base::Frame, int64_t{-4} * now_.Short(0)}; break;
    case asBC_LoadThisR:
        if (!isMethod_) return false;
        deferred_.value = {Base::This, now_.Short(0)};
        break;
    case asBC_LoadVObjR: deferred_.value = {Base::Frame, int64_t{-4} * now_.Short(0) + now_.Short(1)}; break;
    case asBC_LoadRObjR:
        a_.mov(x86::rax, Variable(0, 8));
        StopIfNull(x86::rax);
        a_.lea(WriteValue(), x86::ptr(x86::rax, now_.Short(1)));
        break;
    case asBC_ADDSi:
        if (Known* known = KnownAt(0); known != nullptr && known->base != Base::Zero) {
            known->offset += now_.Short(0);
            break;
        }
        a_.lea(x86::rax, Pointee(0, x86::rax, true).cloneAdjusted(now_.Short(0)));
        Forget(0);
        a_.mov(Stack(0), x86::rax);
        break;
    case asBC_RDSPtr:
        Copy(Stack(0), Pointee(0, x86::rax, true));
        Forget(0);
        break;
    case asBC_CHKREF: Pointee(0, x86::rax, true); break;
    case asBC_ChkNullS: Pointee(now_.Short(0), x86::rax, true); break;
    case asBC_ChkRefS:
        a_.mov(x86::rax, Pointee(0, x86::rax));
        StopIfNull(x86::rax);
        break;
    case asBC_ChkNullV:
        a_.mov(x86::rax, Variable(0, 8));
        StopIfNull(x86::rax);
        break;
    case asBC_GETREF:
    case asBC_GETOBJREF:
    case asBC_GETOBJ: {
        // The stack holds the number of a variable, which gives way to its address or to what it holds.
        Known* known = KnownAt(now_.Short(0));
        if (known != nullptr && now_.Op() == asBC_GETREF) {
            *known = {Base::Frame, -4 * known->offset};
            break;
        }
        if (known == nullptr) a_.imul(x86::rcx, Stack(now_.Short(0)), -4);
        const x86::Mem variable = known != nullptr ? x86::qword_ptr(kFrame, static_cast<int32_t>(-4 * known->offset))
                                                   : x86::qword_ptr(kFrame, x86::rcx);
        now_.Op() == asBC_GETREF ? a_.lea(x86::rax, variable) : a_.mov(x86::rax, variable);
        Forget(now_.Short(0));
        a_.mov(Stack(now_.Short(0)), x86::rax);
        if (now_.Op() == asBC_GETOBJ) a_.mov(variable, 0);
        break;
    }
    default: return false;
    }
    return true;
}

bool Translator::TranslateCopy() {
    switch (now_.Op()) {
    case asBC_SetV1:
    case asBC_SetV2:
    case asBC_SetV4: a_.mov(Variable(0, 4), now_.Int()); break;
    case asBC_SetV8:
        a_.mov(x86::rax, now_.Long());
        a_.mov(Variable(0, 8), x86::rax);
        break;
    case asBC_SetG4: a_.mov(Global(4), now_.Int(1 + kPointerWords)); break;
    case asBC_ClrVPtr: a_.mov(Variable(0, 8), 0); break;
    case asBC_CpyVtoV4: Copy(Variable(0, 4), Variable(1, 4)); break;
    case asBC_CpyVtoV8: Copy(Variable(0, 8), Variable(1, 8)); break;
    case asBC_CpyVtoG4: Copy(Global(4), Variable(0, 4)); break;
    case asBC_CpyGtoV4: Copy(Variable(0, 4), Global(4)); break;
    case asBC_CpyVtoR4: a_.mov(WriteValue().r32(), Variable(0, 4)); break;
    case asBC_CpyVtoR8: a_.mov(WriteValue(), Variable(0, 8)); break;
    case asBC_CpyRtoV4: a_.mov(Variable(0, 4), ReadValue().r32()); break;
    case asBC_CpyRtoV8: a_.mov(Variable(0, 8), ReadValue()); break;
    case asBC_LdGRdR4: deferred_.value = {Known::Base::Zero, static_cast<int64_t>(now_.Long())}; [[fallthrough]];
    case asBC_RDR4: Copy(Variable(0, 4), Referent(4)); break;
    case asBC_RDR8: Copy(Variable(0, 8), Referent(8)); break;
    case asBC_RDR1:
    case asBC_RDR2:
        a_.movzx(x86::eax, Referent(now_.Op() == asBC_RDR1 ? 1 : 2));
        a_.mov(Variable(0, 4), x86::eax);
        break;
    case asBC_WRTV1: Copy(Referent(1), Variable(0, 1)); break;
    case asBC_WRTV2: Copy(Referent(2), Variable(0, 2)); break;
    case asBC_WRTV4: Copy(Referent(4), Variable(0, 4)); break;
    case asBC_WRTV8: Copy(Referent(8), Variable(0, 8)); break;
    default: return false;
    }
    return true;
}

} // namespace pinion::script::jit
