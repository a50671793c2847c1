#pragma once

#include "net/mesh.h"
#include "sim/game.h"

namespace pinion::online {

/// Compares this machine's states with the others', and when they have parted, finds the first field that differs.
class Referee {
public:
    /// Both must outlive it.
    Referee(Game& game, net::Mesh& mesh) : game_(game), mesh_(mesh) {}

    /// Takes the state from before a confirmed frame, and leaves a spare snapshot in its place.
    void Add(int frame, uint64_t hash, Snapshot& state);
    /// Reads the others' messages. Once they differ, it restores the game to that frame, and no more may be played.
    void Update();

    /// The first checked frame that differed.
    std::optional<int> PartedAt() const { return partedAt_; }
    /// Whether every machine that can still be heard has said all that it will: its fields after a parting, or else
    /// its hash of the latest frame added.
    bool HeardAll() const;
    /// Of a parting: a sentence, and a line for each machine whose fields differ.
    Diagnostic Report() const;

private:
    struct Own {
        int frame = 0;
        uint64_t hash = 0;
        Snapshot state;
    };
    struct Other {
        std::deque<net::Check> waiting;
        int compared = -1;
        std::optional<net::Trace> trace;
    };

    void TakeMessages(int seat);
    void Part(int frame);
    std::string DescribeDifference(const std::vector<uint16_t>& theirs) const;

    Game& game_;
    net::Mesh& mesh_;
    std::deque<Own> own_;
    std::array<Other, net::kMostSeats> others_;
    std::optional<int> partedAt_;
    std::vector<TracedField> fields_;
};

} // namespace pinion::online
