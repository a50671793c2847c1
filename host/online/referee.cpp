#include "online/referee.h"

#include "online/rollback.h"

namespace pinion::online {
namespace {

// Some are kept after all have agreed, for a machine that is heard of only through another.
constexpr size_t kChecksAlwaysKept = 4;
constexpr size_t kMostChecksKept = 32;

uint16_t DigestOfField(const TracedField& field) {
    Hasher hasher;
    hasher.AddWord(field.hash);
    hasher.Add(std::string_view(field.name));
    return static_cast<uint16_t>(hasher.Result());
}

} // namespace

void Referee::Add(int frame, uint64_t hash, Snapshot& state) {
    mesh_.Post(net::Check{frame, hash});
    own_.push_back({frame, hash, std::move(state)});
    state = {};
    const auto agreed = [this](int checked) {
        for (int seat = 0; seat < mesh_.SeatCount(); seat++) {
            if (mesh_.Hears(seat) && others_[seat].compared < checked) return false;
        }
        return true;
    };
    while (own_.size() > kMostChecksKept || (own_.size() > kChecksAlwaysKept && agreed(own_.front().frame))) {
        state = std::move(own_.front().state);
        own_.pop_front();
    }
}

void Referee::TakeMessages(int seat) {
    Other& other = others_[seat];
    while (std::optional<net::Message> message = mesh_.TakeMessage(seat)) {
        if (auto* trace = std::get_if<net::Trace>(&*message)) other.trace = std::move(*trace);
        const auto* check = std::get_if<net::Check>(&*message);
        if (check != nullptr && other.waiting.size() < kMostChecksKept) other.waiting.push_back(*check);
    }
}

void Referee::Update() {
    for (int seat = 0; seat < mesh_.SeatCount(); seat++) {
        TakeMessages(seat);
        Other& other = others_[seat];
        for (; !other.waiting.empty() && !own_.empty() && other.waiting.front().frame <= own_.back().frame;
             other.waiting.pop_front()) {
            const net::Check& check = other.waiting.front();
            const auto own = std::ranges::find(own_, check.frame, &Own::frame);
            if (own != own_.end() && own->hash != check.hash) Part(check.frame);
            other.compared = check.frame;
        }
        if (other.trace) Part(other.trace->frame);
    }
}

void Referee::Part(int frame) {
    const auto own = std::ranges::find(own_, frame, &Own::frame);
    if (own == own_.end() || (partedAt_ && *partedAt_ <= frame)) return;
    partedAt_ = frame;
    game_.world.Restore(own->state);
    fields_.clear();
    game_.world.Hash(&fields_);
    net::Trace trace{frame, std::vector<uint16_t>(std::min(fields_.size(), net::kMostTracedFields))};
    for (size_t i = 0; i < trace.fields.size(); i++) trace.fields[i] = DigestOfField(fields_[i]);
    mesh_.Post(trace);
}

bool Referee::HeardAll() const {
    for (int seat = 0; seat < mesh_.SeatCount(); seat++) {
        const Other& other = others_[seat];
        const bool heard = partedAt_ ? other.trace && other.trace->frame == *partedAt_
                                     : own_.empty() || other.compared >= own_.back().frame;
        if (mesh_.Hears(seat) && !heard) return false;
    }
    return true;
}

std::string Referee::DescribeDifference(const std::vector<uint16_t>& theirs) const {
    for (size_t i = 0; i < std::min(theirs.size(), fields_.size()); i++) {
        const TracedField& field = fields_[i];
        if (theirs[i] == DigestOfField(field)) continue;
        if (!game_.world.Alive(field.node)) return fmt::format("field {}", field.name);
        return fmt::format("node {}, field {}", game_.world.PathOf(field.node), field.name);
    }
    if (theirs.size() == net::kMostTracedFields) return fmt::format("none of the first {} fields", theirs.size());
    return theirs.size() == fields_.size() ? "" : "the number of fields";
}

Diagnostic Referee::Report() const {
    const int frame = partedAt_.value_or(0);
    Diagnostic report{Severity::Error,
                      {},
                      fmt::format("the players' games have parted, between frames {} and {}",
                                  std::max(frame - 1, 0) / kFramesBetweenChecks * kFramesBetweenChecks, frame)};
    for (int seat = 0; seat < mesh_.SeatCount(); seat++) {
        const std::optional<net::Trace>& trace = others_[seat].trace;
        const std::string where = trace && trace->frame == frame ? DescribeDifference(trace->fields) : "";
        if (!where.empty()) report.notes.push_back(fmt::format("first difference from player {}: {}", seat, where));
    }
    return report;
}

} // namespace pinion::online
