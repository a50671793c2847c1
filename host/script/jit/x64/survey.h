#pragma once

#include "script/jit/exits.h"

#include <deque>
#include <optional>
#include <vector>

namespace pinion::script::jit {

/// What the translator learns by going through a function once without making code: which places of the frame are still
/// wanted at each step, which values end up in vector registers, and which are constant where jumps meet.
///
/// A step is one instruction, once for each time that it is inlined. The second pass takes the same steps and notes the
/// same uses, in the same order, so their numbers lead to the answers.
class Survey {
public:
    /// A place that jumps lead to.
    struct Join {
        size_t step = 0;
        /// The last step that jumps to it.
        size_t lastJump = 0;
        int arrivals = 0;
        /// Those that are the same on every way there.
        std::vector<Slot> constants;
    };
    /// How a loop uses one place.
    struct Demand {
        int word = 0;
        int words = 0;
        int reads = 0;
        bool isReal = false;
        bool isWritten = false;
    };

    /// All places lie below `endWord`.
    explicit Survey(int endWord) : endWord_(endWord) {}

    void Clear() { *this = Survey(endWord_); }
    /// Ends the first pass, and starts the second.
    void Finish();
    bool IsDone() const { return done_; }

    /// False if the first pass had another instruction here.
    bool BeginStep(const asDWORD* instruction, bool fallsIn);
    size_t Step() const { return step_ - 1; }
    /// These two give the number of the use. A load is from outside the frame.
    int NoteRead(int word, int words);
    int NoteLoad();
    /// `source` is the use that the value came from, or -1.
    void NoteWrite(int word, int words, int source);
    void NoteReal(int use);
    /// The step does not read it, but C++ or the interpreter may.
    void Need(int word, int words);
    /// Likewise for all that has been written since BeginStatement, between these places.
    void NeedWritten(int first, int end);
    void BeginStatement() { written_.clear(); }

    Join& JoinAt(size_t number);
    void NoteArrival(size_t join, const std::vector<Slot>& slots);
    void NoteJump(size_t join);
    /// It stands before the next step.
    void NoteBinding(size_t join) { JoinAt(join).step = step_; }

    // The answers.
    bool IsReal(int use) const { return done_ && uses_[static_cast<size_t>(use)].isReal; }
    bool IsLive(size_t step, int word, int words) const { return Test(live_, step, word, words); }
    /// Whether what the place holds now is still wanted after the present step.
    bool Outlasts(int word, int words) const { return !done_ || Test(kept_, Step(), word, words); }
    /// Whether the next read of it, from this step on, is as a real. Nothing if there is none nearby.
    std::optional<bool> IsNextReadReal(size_t step, int word) const;
    /// For the loop that begins at this join, the most read first.
    std::vector<Demand> DemandsOf(const Join& head) const;

    /// The lowest place that the function and those inlined into it may use.
    int lowestWord = 0;

private:
    struct Use {
        enum class Kind : uint8_t { Read, Write, Load } kind;
        bool isReal;
        int word;
        int words;
        int source;
    };
    struct StepNotes {
        const asDWORD* instruction;
        bool fallsIn;
        size_t firstUse;
    };
    struct Range {
        size_t step;
        int word;
        int words;
    };
    /// A row of bits for each step.
    using Table = std::vector<uint64_t>;

    size_t BitOf(int word) const { return static_cast<size_t>(endWord_ - 1 - word); }
    size_t FirstUse(size_t step) const { return step < steps_.size() ? steps_[step].firstUse : uses_.size(); }
    int Add(const Use& use);
    int& Latest(int word);
    void Set(Table& table, const Range& range) const;
    bool Test(const Table& table, size_t step, int word, int words) const;

    int endWord_;
    bool done_ = false;
    size_t step_ = 0;
    int use_ = 0;
    std::vector<StepNotes> steps_;
    std::vector<Use> uses_;
    std::vector<Range> needs_;
    std::vector<std::pair<int, int>> written_;
    /// By place: the use that its value last came from.
    std::vector<int> latest_;
    std::deque<Join> joins_;
    /// From a step to a join, in the order of the steps.
    std::vector<std::pair<size_t, size_t>> jumps_;
    size_t rowSize_ = 0;
    Table live_;
    Table kept_;
};

} // namespace pinion::script::jit
