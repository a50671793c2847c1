// Where jumps meet, every way in must leave each value in the same place. The first jump decides where, except that a
// loop's registers go to the variables that it reads most.
#include "script/jit/x64/slots.h"

#include <algorithm>
#include <bit>

namespace pinion::script::jit {
namespace {

// The rest are left for what is computed within one iteration.
constexpr int kMostGeneralInLoop = 5;
constexpr int kMostVectorsInLoop = 9;

bool IsCovered(const Slots::State& state, int word, int words) {
    return std::ranges::any_of(state, [&](const Slot& slot) { return slot.Overlaps(word, words); });
}

// Nothing if all are taken.
std::optional<Content> FreeRegister(RegisterSet& taken, bool isReal, int words) {
    const Content::In kind = isReal ? Content::In::Vector : Content::In::General;
    const uint32_t free = kAllocatable.Of(kind) & ~taken.Of(kind);
    if (free == 0) return std::nullopt;
    const Content content{kind, static_cast<uint8_t>(words), static_cast<uint8_t>(std::countr_zero(free))};
    taken.Add(content);
    return content;
}

} // namespace

Slots::State Slots::StateFor(const Survey::Join& join) const {
    State state;
    RegisterSet taken = InUse();
    RegisterSet given;
    for (Slot slot : slots_) {
        if (!IsLiveAt(join, slot)) continue;
        if (join.arrivals == 1 || IsCovered(join.constants, slot.word, slot.content.words)) {
            state.push_back(slot);
            continue;
        }
        // Elsewhere it may have another value, so it needs a register to itself.
        if (!slot.content.TakesRegister() || slot.content.number != 0 || given.Has(slot.content)) {
            const std::optional<bool> isReal = survey_.IsNextReadReal(join.step, slot.word);
            const std::optional<Content> own = isReal ? FreeRegister(taken, *isReal, slot.content.words) : std::nullopt;
            if (!own) continue;
            slot.content = *own;
        }
        given.Add(slot.content);
        state.push_back(slot);
    }
    return state;
}

Slots::State Slots::PlanLoop(const Survey::Join& head, int first, int end) const {
    State plan;
    std::vector<Survey::Demand> homeless;
    RegisterSet given;
    std::array<int, 2> room{kMostGeneralInLoop, kMostVectorsInLoop};
    State chosen;
    for (const Survey::Demand& demand : survey_.DemandsOf(head)) {
        if (demand.word < first || demand.word >= end || IsCovered(chosen, demand.word, demand.words)) continue;
        if (room[demand.isReal ? 1 : 0]-- <= 0) continue;
        chosen.push_back({demand.word, false, Content::Number(0, demand.words)});
        const Slot* now = Find(demand.word);
        if (now == nullptr || !now->content.TakesRegister() || given.Has(now->content) ||
            (now->content.in == Content::In::Vector) != demand.isReal) {
            homeless.push_back(demand);
            continue;
        }
        given.Add(now->content);
        plan.push_back(
            {demand.word, demand.isWritten, {now->content.in, static_cast<uint8_t>(demand.words), now->content.id}});
    }
    for (const Survey::Demand& demand : homeless) {
        if (const std::optional<Content> own = FreeRegister(given, demand.isReal, demand.words))
            plan.push_back({demand.word, demand.isWritten, *own});
    }
    return plan;
}

Slots::State Slots::StateFor(const Survey::Join& join, const State& plan) const {
    State state;
    for (const Slot& constant : join.constants) {
        if (IsLiveAt(join, constant)) state.push_back({constant.word, false, constant.content});
    }
    for (const Slot& slot : plan) {
        if (IsLiveAt(join, slot) && !IsCovered(state, slot.word, slot.content.words)) state.push_back(slot);
    }
    return state;
}

Slots::Transfer Slots::TransferTo(const Survey::Join& join, const State& target) const {
    const auto twinIn = [](const State& state, const Slot& slot) {
        return std::ranges::find_if(state, [&](const Slot& other) {
            return other.word == slot.word && other.content.words == slot.content.words;
        });
    };
    Transfer transfer;
    for (const Slot& slot : slots_) {
        const auto twin = twinIn(target, slot);
        if (slot.dirty && IsLiveAt(join, slot) && (twin == target.end() || !twin->dirty))
            transfer.stores.push_back(slot);
    }
    const RegisterSet used = InUse();
    for (const Slot& slot : target) {
        const auto twin = twinIn(slots_, slot);
        if (slot.content.IsFixed() || (twin != slots_.end() && twin->content == slot.content)) continue;
        transfer.moves.push_back({slot, twin != slots_.end() ? std::optional(twin->content) : std::nullopt});
        transfer.harmless = transfer.harmless && !used.Has(slot.content);
    }
    return transfer;
}

void Slots::Carry(Transfer transfer) {
    for (const Slot& slot : transfer.stores) Flush(slot);
    std::vector<Transfer::Move>& moves = transfer.moves;
    const auto reads = [](const Transfer::Move& move, const Content& reg) {
        return move.from && move.from->in == reg.in && move.from->id == reg.id;
    };
    while (!moves.empty()) {
        auto ready = std::ranges::find_if(moves, [&](const Transfer::Move& move) {
            return std::ranges::none_of(
                moves, [&](const Transfer::Move& other) { return &other != &move && reads(other, move.to.content); });
        });
        if (ready == moves.end()) {
            // They go round in a circle, which a spare register breaks.
            ready = moves.begin();
            const Content blocked{ready->to.content.in, kPointerWords, ready->to.content.id};
            const Content spare = blocked.in == Content::In::Vector ? In(x86::xmm0, kPointerWords) : In(x86::rcx);
            Move(spare, blocked);
            for (Transfer::Move& move : moves) {
                if (move.from && reads(move, blocked)) move.from->id = spare.id;
            }
        }
        const Slot& to = ready->to;
        const std::optional<Content>& from = ready->from;
        from ? Move(to.content, *from) : LoadInto(to.content, Home(to.word, to.content.words));
        moves.erase(ready);
    }
}

} // namespace pinion::script::jit
