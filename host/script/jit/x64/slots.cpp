#include "script/jit/x64/slots.h"

#include <algorithm>
#include <bit>

namespace pinion::script::jit {
namespace {

x86::Gp GeneralOf(const Content& content) { return Sized(x86::gpq(content.id), 4U * content.words); }
size_t ClockOf(Content::In kind, uint32_t id) { return id + (kind == Content::In::Vector ? kRegisterCount : 0); }

bool Shares(const Content& content, Content::In kind, uint32_t id) { return content.in == kind && content.id == id; }

} // namespace

void Slots::BeginStep() {
    locked_ = {};
    if (!survey_.IsDone()) return;
    std::erase_if(slots_,
                  [this](const Slot& slot) { return !survey_.IsLive(survey_.Step(), slot.word, slot.content.words); });
}

void Slots::DropBelow(int word) {
    std::erase_if(slots_, [word](const Slot& slot) { return slot.word < word; });
}

x86::Mem Slots::Home(int word, int words) const {
    static_assert(offsetof(Registers, object) == offsetof(Registers, value) + 8);
    if (word < valueWord_) return x86::ptr(kFrame, 4 * word, 4 * words);
    return InLevel(offsetof(Registers, value) + 4 * (word - valueWord_), 4 * words);
}

const Slot* Slots::Find(int word) const {
    const auto found = std::ranges::find(slots_, word, &Slot::word);
    return found != slots_.end() ? &*found : nullptr;
}

RegisterSet Slots::InUse() const {
    RegisterSet used = locked_;
    for (const Slot& slot : slots_) used.Add(slot.content);
    return used;
}

void Slots::Touch(const Content& content) {
    locked_.Add(content);
    if (content.TakesRegister()) lastUse_[ClockOf(content.in, content.id)] = ++clock_;
}

template <class Predicate> void Slots::SpillIf(const Predicate& predicate) {
    for (const Slot& slot : slots_) {
        if (slot.dirty && predicate(slot)) Flush(slot);
    }
    std::erase_if(slots_, predicate);
}

uint8_t Slots::Allocate(Content::In kind) {
    const uint32_t free = kAllocatable.Of(kind) & ~InUse().Of(kind);
    auto id = static_cast<uint32_t>(std::countr_zero(free));
    if (free == 0) {
        uint32_t oldest = UINT32_MAX;
        for (uint32_t left = kAllocatable.Of(kind) & ~locked_.Of(kind); left != 0; left &= left - 1) {
            const auto candidate = static_cast<uint32_t>(std::countr_zero(left));
            if (lastUse_[ClockOf(kind, candidate)] >= oldest) continue;
            oldest = lastUse_[ClockOf(kind, candidate)];
            id = candidate;
        }
        SpillIf([&](const Slot& slot) { return Shares(slot.content, kind, id); });
    }
    Touch({kind, kPointerWords, static_cast<uint8_t>(id)});
    return static_cast<uint8_t>(id);
}

// Making room must leave rax alone, since the instruction may be using it.
void Slots::Flush(const Slot& slot) {
    const Content& content = slot.content;
    const x86::Mem home = Home(slot.word, content.words);
    if (!content.TakesRegister() || content.number == 0) return Store(home, content);
    const x86::Gp base = GeneralOf(content);
    a_.lea(base, x86::ptr(base, static_cast<int32_t>(content.number)));
    a_.mov(home, base);
    a_.lea(base, x86::ptr(base, -static_cast<int32_t>(content.number)));
}

void Slots::Spill(int word, int words) {
    SpillIf([&](const Slot& slot) { return slot.Overlaps(word, words); });
}

void Slots::SpillRegisters() {
    SpillIf([](const Slot& slot) { return !slot.content.IsFixed(); });
    locked_ = {};
}

void Slots::SaveFlags() {
    const RegisterSet locked = locked_;
    const auto inFlags = [](const Slot& slot) { return slot.content.in == Content::In::Flags; };
    while (std::ranges::any_of(slots_, inFlags)) {
        const Content saved = In(NewGeneral(1));
        const Content flags = std::ranges::find_if(slots_, inFlags)->content;
        Move(saved, flags);
        for (Slot& slot : slots_) {
            if (slot.content == flags) slot.content = saved;
        }
    }
    locked_ = locked;
}

Content Slots::Read(int word, int words) {
    const int use = survey_.NoteRead(word, words);
    Content content;
    if (const Slot* slot = Find(word); slot != nullptr && slot->content.words == words) {
        content = slot->content;
        Touch(content);
    } else {
        Spill(word, words);
        content = survey_.IsReal(use) ? In(NewVector(), words) : In(NewGeneral(words));
        LoadInto(content, Home(word, words));
        slots_.push_back({word, false, content});
    }
    content.use = use;
    return content;
}

void Slots::Overwrite(int word, int words) {
    survey_.NoteWrite(word, words, -1);
    std::erase_if(slots_, [&](const Slot& slot) { return slot.Overlaps(word, words); });
}

void Slots::Write(int word, Content content) {
    // Nothing reads what is left of the value register's old contents.
    const int words = word == valueWord_ ? kPointerWords : content.words;
    survey_.NoteWrite(word, words, content.use);
    std::erase_if(
        slots_, [&](const Slot& slot) { return slot.word >= word && slot.word + slot.content.words <= word + words; });
    Spill(word, words);
    slots_.push_back({word, true, content});
}

Content Slots::Load(const x86::Mem& source) {
    const int use = survey_.NoteLoad();
    const int words = static_cast<int>(source.size() / 4);
    Content content = survey_.IsReal(use) ? In(NewVector(), words) : In(NewGeneral(words));
    LoadInto(content, source);
    content.use = use;
    return content;
}

Content Slots::Reuse(Content content) {
    content.use = survey_.NoteLoad();
    Touch(content);
    return content;
}

void Slots::LoadInto(const Content& to, const x86::Mem& source) {
    if (to.in == Content::In::General) {
        a_.mov(GeneralOf(to), source);
    } else {
        to.words == 1 ? a_.movd(x86::xmm(to.id), source) : a_.movq(x86::xmm(to.id), source);
    }
}

void Slots::Store(const x86::Mem& target, const Content& content) {
    if (content.IsNumber() && target.size() >= 4 && content.number == static_cast<int32_t>(content.number)) {
        a_.mov(target, content.number);
    } else if (content.in == Content::In::Vector && target.size() >= 4) {
        content.words == 1 ? a_.movss(target, x86::xmm(content.id)) : a_.movq(target, x86::xmm(content.id));
    } else if (content.in == Content::In::General && content.number == 0) {
        a_.mov(target, Sized(GeneralOf(content), target.size()));
    } else {
        Move(In(Sized(x86::rax, 4U * content.words)), content);
        a_.mov(target, Sized(x86::rax, target.size()));
    }
}

void Slots::Move(const Content& to, const Content& from) {
    if (to.in == Content::In::Vector) {
        const x86::Xmm target = x86::xmm(to.id);
        if (from.in == Content::In::Vector) {
            a_.movaps(target, x86::xmm(from.id));
        } else if (from.IsNumber()) {
            const auto bits = from.words == 1 ? static_cast<uint32_t>(from.number) : static_cast<uint64_t>(from.number);
            bits == 0 ? a_.xorps(target, target) : a_.movaps(target, a_.Literal(bits));
        } else {
            const bool plain = from.in == Content::In::General && from.number == 0;
            const x86::Gp source = plain ? GeneralOf(from) : Sized(x86::rax, 4U * from.words);
            if (!plain) Move(In(source), from);
            from.words == 1 ? a_.movd(target, source) : a_.movq(target, source);
        }
        return;
    }
    const x86::Gp target = Sized(GeneralOf(to), 4U * from.words);
    switch (from.in) {
    case Content::In::Constant: a_.mov(target, from.number); break;
    case Content::In::General:
        from.number == 0 ? a_.mov(target, GeneralOf(from))
                         : a_.lea(target, x86::ptr(GeneralOf(from), static_cast<int32_t>(from.number)));
        break;
    case Content::In::Vector:
        from.words == 1 ? a_.movd(target, x86::xmm(from.id)) : a_.movq(target, x86::xmm(from.id));
        break;
    case Content::In::Flags:
        a_.set(static_cast<x86::CondCode>(from.id), x86::al);
        a_.movzx(target, x86::al);
        break;
    }
}

x86::Gp Slots::General(const Content& content) {
    if (content.in == Content::In::General && content.number == 0) return GeneralOf(content);
    const x86::Gp reg = NewGeneral(content.words);
    Move(In(reg), content);
    return reg;
}

x86::Xmm Slots::Vector(const Content& content) {
    survey_.NoteReal(content.use);
    if (content.in == Content::In::Vector) return x86::xmm(content.id);
    const x86::Xmm reg = NewVector();
    Move(In(reg, content.words), content);
    return reg;
}

// Gives up the content's register if it is of this kind, and nothing that is in it is wanted after this step.
bool Slots::TakeOver(const Content& content, Content::In kind) {
    if (content.in != kind || !content.TakesRegister() || content.number != 0) return false;
    const auto shares = [&](const Slot& slot) { return Shares(slot.content, kind, content.id); };
    const auto stays = [&](const Slot& slot) {
        return shares(slot) && survey_.Outlasts(slot.word, slot.content.words);
    };
    if (std::ranges::any_of(slots_, stays)) return false;
    std::erase_if(slots_, shares);
    return true;
}

x86::Gp Slots::TakeGeneral(const Content& content) {
    if (TakeOver(content, Content::In::General)) return GeneralOf(content);
    const x86::Gp reg = NewGeneral(content.words);
    Move(In(reg), content);
    return reg;
}

x86::Xmm Slots::TakeVector(const Content& content) {
    survey_.NoteReal(content.use);
    if (TakeOver(content, Content::In::Vector)) return x86::xmm(content.id);
    const x86::Xmm reg = NewVector();
    Move(In(reg, content.words), content);
    return reg;
}

} // namespace pinion::script::jit
