#include "script/jit/x64/survey.h"

#include <algorithm>
#include <utility>

namespace pinion::script::jit {

bool Survey::BeginStep(const asDWORD* instruction, bool fallsIn) {
    if (!done_) steps_.push_back({instruction, fallsIn, uses_.size()});
    if (step_ == steps_.size()) return false;
    const StepNotes& notes = steps_[step_++];
    return notes.instruction == instruction && notes.firstUse == static_cast<size_t>(use_);
}

int Survey::Add(const Use& use) {
    if (!done_) uses_.push_back(use);
    return use_++;
}

int& Survey::Latest(int word) {
    if (BitOf(word) >= latest_.size()) latest_.resize(BitOf(word) + 1, -1);
    return latest_[BitOf(word)];
}

int Survey::NoteRead(int word, int words) {
    int& latest = Latest(word);
    latest = Add({Use::Kind::Read, false, word, words, latest});
    return latest;
}

int Survey::NoteLoad() { return Add({Use::Kind::Load, false, 0, 0, -1}); }

void Survey::NoteWrite(int word, int words, int source) {
    Add({Use::Kind::Write, false, word, words, -1});
    Latest(word) = source;
    if (!done_ && std::ranges::count(written_, std::pair(word, words)) == 0) written_.emplace_back(word, words);
}

void Survey::NoteReal(int use) {
    while (!done_ && use >= 0 && !uses_[static_cast<size_t>(use)].isReal) {
        uses_[static_cast<size_t>(use)].isReal = true;
        use = uses_[static_cast<size_t>(use)].source;
    }
}

void Survey::Need(int word, int words) {
    if (!done_ && words > 0) needs_.push_back({Step(), word, words});
}

void Survey::NeedWritten(int first, int end) {
    for (const auto& [word, words] : written_) {
        if (word >= first && word < end) Need(word, words);
    }
}

Survey::Join& Survey::JoinAt(size_t number) {
    if (number >= joins_.size()) joins_.resize(number + 1);
    return joins_[number];
}

void Survey::NoteArrival(size_t join, const std::vector<Slot>& slots) {
    Join& notes = JoinAt(join);
    if (notes.arrivals++ == 0) notes.constants = slots;
    std::erase_if(notes.constants, [&](const Slot& known) {
        const auto agrees = [&](const Slot& slot) { return slot.word == known.word && slot.content == known.content; };
        return !known.content.IsFixed() || std::ranges::none_of(slots, agrees);
    });
}

void Survey::NoteJump(size_t join) {
    JoinAt(join).lastJump = Step();
    jumps_.emplace_back(Step(), join);
}

void Survey::Set(Table& table, const Range& range) const {
    for (int word = range.word; word < range.word + range.words; word++)
        table[range.step * rowSize_ + BitOf(word) / 64] |= uint64_t{1} << BitOf(word) % 64;
}

bool Survey::Test(const Table& table, size_t step, int word, int words) const {
    for (const int end = word + words; word < end; word++) {
        if ((table[step * rowSize_ + BitOf(word) / 64] >> BitOf(word) % 64 & 1U) != 0) return true;
    }
    return false;
}

void Survey::Finish() {
    rowSize_ = BitOf(lowestWord) / 64 + 1;
    live_.assign(steps_.size() * rowSize_, 0);
    kept_ = live_;
    Table overwritten = live_;
    for (const Range& need : needs_) Set(live_, need);
    for (size_t step = 0; step < steps_.size(); step++) {
        for (size_t i = FirstUse(step); i < FirstUse(step + 1); i++)
            Set(uses_[i].kind == Use::Kind::Write ? overwritten : live_, {step, uses_[i].word, uses_[i].words});
    }
    for (bool changed = true; std::exchange(changed, false);) {
        const auto follow = [&](size_t step, size_t next) {
            for (size_t i = 0; i < rowSize_; i++) {
                const size_t at = step * rowSize_ + i;
                const uint64_t added = live_[next * rowSize_ + i] & ~overwritten[at] & ~kept_[at];
                kept_[at] |= added;
                live_[at] |= added;
                changed = changed || added != 0;
            }
        };
        auto jump = jumps_.rbegin();
        for (size_t step = steps_.size(); step-- > 0;) {
            if (step + 1 < steps_.size() && steps_[step + 1].fallsIn) follow(step, step + 1);
            for (; jump != jumps_.rend() && jump->first == step; ++jump) follow(step, joins_[jump->second].step);
        }
    }
    done_ = true;
    step_ = 0;
    use_ = 0;
    written_.clear();
}

std::optional<bool> Survey::IsNextReadReal(size_t step, int word) const {
    constexpr size_t kNearby = 400;
    for (size_t i = FirstUse(step), end = std::min(i + kNearby, uses_.size()); i < end; i++) {
        if (uses_[i].kind == Use::Kind::Read && uses_[i].word == word) return uses_[i].isReal;
    }
    return std::nullopt;
}

std::vector<Survey::Demand> Survey::DemandsOf(const Join& head) const {
    std::vector<Demand> demands;
    for (size_t i = FirstUse(head.step); i < FirstUse(head.lastJump + 1); i++) {
        const Use& use = uses_[i];
        if (use.kind == Use::Kind::Load || !IsLive(head.step, use.word, use.words)) continue;
        auto known = std::ranges::find(demands, use.word, &Demand::word);
        if (known == demands.end()) known = demands.insert(known, {use.word, use.words});
        known->reads += use.kind == Use::Kind::Read ? 1 : 0;
        known->isReal = known->isReal || use.isReal;
        known->isWritten = known->isWritten || use.kind == Use::Kind::Write;
    }
    std::erase_if(demands, [](const Demand& demand) { return demand.reads == 0; });
    std::ranges::sort(demands, {}, [](const Demand& demand) { return std::pair(-demand.reads, demand.word); });
    return demands;
}

} // namespace pinion::script::jit
