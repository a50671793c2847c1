#pragma once

#include "script/jit/x64/emitter.h"
#include "script/jit/x64/survey.h"

#include <array>
#include <optional>
#include <vector>

namespace pinion::script::jit {

/// The register allocator: which places of the frame are in registers or constant, at the point that is being
/// translated. A place that is not listed is in memory. A copy shares its source's register, and a value is stored only
/// when its register is wanted, or before a call.
///
/// Every register that it gives out stays as it is until the next step. Nothing here changes the flags.
class Slots {
public:
    using State = std::vector<Slot>;

    /// What must be done on the way to a join.
    struct Transfer {
        struct Move {
            Slot to;
            /// Nothing for memory.
            std::optional<Content> from;
        };
        std::vector<Slot> stores;
        std::vector<Move> moves;
        /// The present state still holds after it.
        bool harmless = true;
    };

    Slots(Emitter& emitter, Survey& survey, int valueWord) : a_(emitter), survey_(survey), valueWord_(valueWord) {}

    const State& All() const { return slots_; }
    void Reset(State state) { slots_ = std::move(state); }
    /// Forgets what is no longer wanted.
    void BeginStep();
    void DropBelow(int word);
    x86::Mem Home(int word, int words) const;
    /// Null unless one begins there.
    const Slot* Find(int word) const;

    Content Read(int word, int words);
    void Write(int word, Content content);
    /// C++ or another routine writes it.
    void Overwrite(int word, int words);
    /// Of four or eight bytes outside the frame, or of a variable that stays in memory.
    Content Load(const x86::Mem& source);
    /// In place of a Load, where a register is known to hold the value.
    Content Reuse(Content content);
    /// It may use rax.
    void Store(const x86::Mem& target, const Content& content);
    /// To a register, whether or not it is one of those that are given out. It may use rax.
    void Move(const Content& to, const Content& from);

    /// A register that holds it, and must not be changed.
    x86::Gp General(const Content& content);
    x86::Xmm Vector(const Content& content);
    /// A register that holds it, and may be changed. The step must have made all its reads and exits.
    x86::Gp TakeGeneral(const Content& content);
    x86::Xmm TakeVector(const Content& content);
    x86::Gp NewGeneral(int words) { return Sized(x86::gpq(Allocate(Content::In::General)), 4 * words); }
    x86::Xmm NewVector() { return x86::xmm(Allocate(Content::In::Vector)); }
    RegisterSet InUse() const;

    /// Leaves these places to memory.
    void Spill(int word, int words);
    void SpillRegisters();
    /// For an instruction that changes the flags.
    void SaveFlags();

    // Where jumps meet: slots_joins.cpp.
    /// A state for the join that is quickly reached from the present one.
    State StateFor(const Survey::Join& join) const;
    /// Chooses registers for the most used of the places from `first` up to `end`.
    State PlanLoop(const Survey::Join& head, int first, int end) const;
    /// The part of a loop's plan that holds at a join in it.
    State StateFor(const Survey::Join& join, const State& plan) const;
    Transfer TransferTo(const Survey::Join& join, const State& target) const;
    void Carry(Transfer transfer);

private:
    bool IsLiveAt(const Survey::Join& join, const Slot& slot) const {
        return survey_.IsLive(join.step, slot.word, slot.content.words);
    }
    uint8_t Allocate(Content::In kind);
    void Touch(const Content& content);
    bool TakeOver(const Content& content, Content::In kind);
    void Flush(const Slot& slot);
    template <class Predicate> void SpillIf(const Predicate& predicate);
    void LoadInto(const Content& to, const x86::Mem& source);

    Emitter& a_;
    Survey& survey_;
    const int valueWord_;
    State slots_;
    RegisterSet locked_;
    /// When each register was last used: the general ones, then the others.
    std::array<uint32_t, 2 * kRegisterCount> lastUse_{};
    uint32_t clock_ = 0;
};

} // namespace pinion::script::jit
