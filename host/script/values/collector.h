#pragma once

#include "script/values/value_type.h"

#include <string>
#include <vector>

namespace pinion::script {

/// Frees the objects that only cycles keep alive, a little in each frame. It holds one reference to every object
/// whose type can be part of a cycle, which also keeps a long chain from being freed by recursion.
///
/// Whatever has more references than other objects account for is alive, with all that it leads to. Scripts run while
/// that is worked out, so the first round only gives suspects. The second repeats it among those, with each one marked:
/// any change to an object's count clears its mark. So it needs no write barrier, and writes nothing to living objects.
class Collector {
public:
    explicit Collector(TypeTable& types);
    ~Collector();
    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;

    /// Works in line with what was made since the last step, however much is alive.
    void Step();
    void CollectAll();
    /// For before objects are reached other than by references, which could revive what it has condemned.
    void FinishVerdicts();
    /// For the end of a program.
    void LetAllGo();

    size_t ObjectCount() const { return count_; }
    /// The objects and references that it has visited so far.
    uint64_t Work() const { return work_; }

private:
    enum class State : uint8_t { Free, Young, Old, Suspect };
    enum class Stage : uint8_t { Idle, Gather, Mark, Subtract, Spare, Empty, Free };

    struct Entry {
        void* object;
        /// Of a suspect: its references that are not accounted for.
        int32_t unexplained;
        /// In the list of its state.
        uint32_t next;
        /// In the stack of those that were spared, and whose references are yet to be followed.
        uint32_t below;
        Storage storage;
        State state;
    };
    static constexpr uint32_t kEntriesInABlock = 4096;

    Entry& At(uint32_t slot) const { return blocks_[slot / kEntriesInABlock][slot % kEntriesInABlock]; }
    void Adopt(void* object, const asITypeInfo* type);
    void Free(uint32_t slot);
    /// Frees the new objects that nothing refers to, and gives how many others there were.
    size_t SweepYoung();
    void Begin(Stage stage);
    void Run(int64_t budget);
    void Advance();
    void GatherNext();
    void SpareNext();
    void Spare(uint32_t slot);
    void EndStage();
    /// Calls `visit` with each suspect that it refers to. False if the budget ran out; the next call goes on.
    template <class Visit> bool VisitSuspects(const Entry& entry, const Visit& visit);

    TypeTable& types_;
    /// Not in the scripts' memory, whose pages should not change for the collector's sake. Slot 0 means none.
    std::vector<Entry*> blocks_;
    uint32_t slots_ = 1;
    size_t count_ = 0;
    uint32_t free_ = 0;
    uint32_t young_ = 0;
    uint32_t suspects_ = 0;
    uint32_t spared_ = 0;

    Stage stage_ = Stage::Idle;
    bool secondRound_ = false;
    bool sparedInThisPass_ = false;
    uint32_t gathered_ = 0;
    /// Leads to the next suspect of this pass.
    uint32_t* link_ = &suspects_;
    uint32_t following_ = 0;
    size_t nextItem_ = 0;
    std::string nextKey_;
    int64_t budget_ = 0;
    uint64_t work_ = 0;

    size_t agedInCycle_ = 0;
    size_t survivors_ = 0;
    size_t survivingBytes_ = 0;
    size_t bytesAtLastStep_ = 0;
};

/// Lets go of all that a value holds. An object that is not a handle becomes null, so the value must not be used again
/// before it has been filled.
void EmptyValue(const ValueType& type, void* slot);
/// The same for all the values in an object or a container.
void EmptyObject(const ValueType& type, void* object);

} // namespace pinion::script
