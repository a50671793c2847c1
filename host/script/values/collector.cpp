#include "script/values/collector.h"

#include "os/memory.h"
#include "script/values/array.h"
#include "script/values/dictionary.h"
#include "script/values/map.h"
#include "script/values/type_table.h"

#include <angelscript_collector.h>

#include <algorithm>
#include <utility>

namespace pinion::script {
namespace {

// In visits. Garbage takes about a dozen for each object, so a cycle ends long before the heap has doubled.
constexpr int64_t kVisitsInAStep = 8192;
constexpr int64_t kVisitsForAnObject = 24;
constexpr size_t kBytesForAVisit = 32;
constexpr int64_t kUnlimitedVisits = INT64_MAX / 2;
// A cycle begins when the heap has grown by half, and by one of these.
constexpr size_t kObjectsAlwaysAllowed = 256;
constexpr size_t kBytesAlwaysAllowed = size_t{8} << 20U;

int ReferencesTo(void* object, Storage storage) {
    if (storage == Storage::Object) return Peek<int>(static_cast<char*>(object) + asOBJECT_COUNT_OFFSET);
    if (storage == Storage::Function) return asGetDelegateRefCount(static_cast<asIScriptFunction*>(object));
    return static_cast<Container*>(object)->References();
}

void SetMark(void* object, Storage storage) {
    if (storage == Storage::Function) return asMarkDelegate(static_cast<asIScriptFunction*>(object));
    if (storage != Storage::Object) return static_cast<Container*>(object)->Mark();
    static_cast<uint8_t*>(object)[asOBJECT_MARK_OFFSET] |= 1U;
}

bool HasMark(void* object, Storage storage) {
    if (storage == Storage::Object) return (static_cast<uint8_t*>(object)[asOBJECT_MARK_OFFSET] & 1U) != 0;
    if (storage == Storage::Function) return asIsDelegateMarked(static_cast<asIScriptFunction*>(object));
    return static_cast<Container*>(object)->Marked();
}

int64_t ItemsToFree(void* object, Storage storage) {
    if (storage == Storage::Dictionary) return std::ssize(static_cast<Dictionary*>(object)->Items());
    if (storage == Storage::Map) return static_cast<Map*>(object)->Size();
    return storage == Storage::Array ? static_cast<Array*>(object)->Size() : 1;
}

} // namespace

void EmptyValue(const ValueType& type, void* slot) {
    if (slot == nullptr) return;
    if (type.Counted()) type.SetReference(slot, nullptr);
    if (type.storage == Storage::Variant) static_cast<Variant*>(slot)->Clear();
    if (type.storage == Storage::Text) String().swap(*static_cast<String*>(slot));
}

void EmptyObject(const ValueType& type, void* object) {
    if (type.storage == Storage::Array) static_cast<Array*>(object)->Discard();
    if (type.storage == Storage::Map) static_cast<Map*>(object)->Discard();
    if (type.storage == Storage::Dictionary) static_cast<Dictionary*>(object)->Clear();
    for (const Member& member : type.members)
        EmptyValue(*member.type, member.type->SlotOf(static_cast<char*>(object) + member.offset));
}

Collector::Collector(TypeTable& types) : types_(types) {
    blocks_.reserve(16);
    asSetCollector(
        &types.Engine(),
        [](void* self, void* object, asITypeInfo* type) { static_cast<Collector*>(self)->Adopt(object, type); }, this);
}

Collector::~Collector() {
    for (Entry* block : blocks_) os::UnmapPages(block, kEntriesInABlock * sizeof(Entry));
}

void Collector::Adopt(void* object, const asITypeInfo* type) {
    if (free_ == 0 && slots_ / kEntriesInABlock == blocks_.size()) {
        void* block = os::MapPages(kEntriesInABlock * sizeof(Entry), os::PageAccess::ReadWrite);
        if (block == nullptr) throw std::bad_alloc();
        blocks_.push_back(static_cast<Entry*>(block));
    }
    Storage storage = Storage::Object;
    if (type == nullptr) {
        storage = Storage::Function;
        static_cast<asIScriptFunction*>(object)->AddRef();
    } else if ((type->GetFlags() & asOBJ_SCRIPT_OBJECT) != 0) {
        static_cast<asIScriptObject*>(object)->AddRef();
    } else {
        storage = static_cast<Container*>(object)->Type().storage;
        static_cast<Container*>(object)->AddRef();
    }
    const uint32_t slot = free_ != 0 ? std::exchange(free_, At(free_).next) : slots_++;
    At(slot) = {object, 0, std::exchange(young_, slot), 0, storage, State::Young};
    HeaderOf(object).collectorSlot = slot;
    count_++;
}

void Collector::Free(uint32_t slot) {
    Entry& entry = At(slot);
    budget_ -= ItemsToFree(entry.object, entry.storage);
    HeaderOf(entry.object).collectorSlot = 0;
    if (entry.storage == Storage::Object) static_cast<asIScriptObject*>(entry.object)->Release();
    if (entry.storage == Storage::Function) static_cast<asIScriptFunction*>(entry.object)->Release();
    if (entry.storage == Storage::Array) static_cast<Array*>(entry.object)->Release();
    if (entry.storage == Storage::Map) static_cast<Map*>(entry.object)->Release();
    if (entry.storage == Storage::Dictionary) static_cast<Dictionary*>(entry.object)->Release();
    entry.state = State::Free;
    entry.next = std::exchange(free_, slot);
    count_--;
}

size_t Collector::SweepYoung() {
    size_t survivors = 0;
    // Newest first for a list that was built from its end, then oldest first for an object and its parts.
    for (const State becomes : {State::Young, State::Old}) {
        survivors = 0;
        for (uint32_t next = std::exchange(young_, 0); next != 0; work_++) {
            const uint32_t slot = std::exchange(next, At(next).next);
            Entry& entry = At(slot);
            if (ReferencesTo(entry.object, entry.storage) == 1) {
                Free(slot);
                continue;
            }
            entry.state = becomes;
            entry.next = std::exchange(young_, slot);
            survivors++;
        }
    }
    young_ = 0;
    return survivors;
}

template <class Visit> bool Collector::VisitSuspects(const Entry& entry, const Visit& visit) {
    const auto reference = [&](const void* object) {
        const uint32_t slot = object != nullptr ? HeaderOf(object).collectorSlot : 0;
        if (slot != 0 && At(slot).state == State::Suspect) visit(slot);
    };
    const auto variant = [&](const Variant* value) {
        if (value != nullptr && value->Type() != nullptr && value->Type()->Counted())
            reference(Peek<void*>(value->Slot()));
    };
    const auto cell = [&](const ValueType& type, const void* address) {
        if (type.Counted()) reference(Peek<void*>(address));
        if (type.storage == Storage::Variant) variant(Peek<const Variant*>(address));
    };
    // Items may move during a pause, and then be counted twice or not at all. Only the first round can bear that.
    const auto pauses = [this] { return budget_-- < 0 && !secondRound_; };
    if (entry.storage == Storage::Function) {
        // It may be bound to a node, whose handle is no address.
        const auto* delegate = static_cast<asIScriptFunction*>(entry.object);
        if ((delegate->GetDelegateObjectType()->GetFlags() & asOBJ_NOCOUNT) == 0)
            reference(delegate->GetDelegateObject());
    } else if (entry.storage == Storage::Object) {
        const std::vector<Member>& members = types_.TypeOf(static_cast<asIScriptObject*>(entry.object)).members;
        for (const Member& member : members) cell(*member.type, static_cast<char*>(entry.object) + member.offset);
        budget_ -= std::ssize(members) / 2;
    } else if (entry.storage == Storage::Array) {
        for (const auto& array = *static_cast<Array*>(entry.object); nextItem_ < array.Size(); nextItem_++) {
            if (pauses()) return false;
            cell(array.Element(), array.Cell(static_cast<uint32_t>(nextItem_)));
        }
    } else if (entry.storage == Storage::Map) {
        for (const auto& map = *static_cast<Map*>(entry.object); nextItem_ < map.ItemsWithGaps().size(); nextItem_++) {
            if (pauses()) return false;
            if (Map::Entry* item = map.ItemsWithGaps()[nextItem_]) cell(map.Element(), Map::CellOf(*item));
        }
    } else {
        const Dictionary::Entries& items = static_cast<Dictionary*>(entry.object)->Items();
        for (auto item = nextItem_ == 0 ? items.begin() : items.lower_bound(nextKey_); item != items.end(); ++item) {
            if (pauses()) {
                nextKey_ = std::string_view(item->first);
                nextItem_ = 1;
                return false;
            }
            variant(&item->second);
        }
    }
    nextItem_ = 0;
    return true;
}

void Collector::Begin(Stage stage) {
    stage_ = stage;
    link_ = &suspects_;
    sparedInThisPass_ = false;
    if (stage != Stage::Gather) return;
    secondRound_ = false;
    gathered_ = slots_;
    agedInCycle_ = 0;
    survivingBytes_ = MemoryInUse();
}

void Collector::EndStage() {
    switch (stage_) {
    case Stage::Mark: return Begin(Stage::Subtract);
    case Stage::Subtract: return Begin(Stage::Spare);
    case Stage::Spare:
        if (!std::exchange(secondRound_, true)) return Begin(Stage::Mark);
        // A script may have reached an earlier suspect through one that was spared only later.
        return Begin(sparedInThisPass_ ? Stage::Spare : Stage::Empty);
    case Stage::Empty: return Begin(Stage::Free);
    default:
        survivors_ = count_ - std::min(agedInCycle_, count_);
        survivingBytes_ = std::min(survivingBytes_, MemoryInUse());
        return Begin(Stage::Idle);
    }
}

void Collector::GatherNext() {
    if (--gathered_ == 0) return Begin(Stage::Subtract);
    Entry& entry = At(gathered_);
    if (entry.state != State::Old) return;
    entry.unexplained = ReferencesTo(entry.object, entry.storage) - 1;
    if (entry.unexplained == 0) return Free(gathered_);
    entry.state = State::Suspect;
    entry.next = std::exchange(suspects_, gathered_);
}

void Collector::Spare(uint32_t slot) {
    At(slot).state = State::Old;
    At(slot).below = std::exchange(spared_, slot);
    sparedInThisPass_ = true;
}

void Collector::SpareNext() {
    if (following_ == 0) following_ = std::exchange(spared_, At(spared_).below);
    if (VisitSuspects(At(following_), [this](uint32_t slot) { Spare(slot); })) following_ = 0;
}

void Collector::Advance() {
    if (stage_ == Stage::Gather) return GatherNext();
    if (following_ != 0 || spared_ != 0) return SpareNext();
    const uint32_t slot = *link_;
    if (slot == 0) return EndStage();
    Entry& entry = At(slot);
    if (entry.state != State::Suspect || stage_ == Stage::Free) {
        *link_ = entry.next;
        if (entry.state == State::Suspect) Free(slot);
        return;
    }
    if (stage_ == Stage::Mark) {
        entry.unexplained = ReferencesTo(entry.object, entry.storage) - 1;
        SetMark(entry.object, entry.storage);
    } else if (stage_ == Stage::Subtract) {
        if (!VisitSuspects(entry, [this](uint32_t other) { At(other).unexplained--; })) return;
    } else if (stage_ == Stage::Spare) {
        if (entry.unexplained != 0 || (secondRound_ && !HasMark(entry.object, entry.storage))) return Spare(slot);
    } else if (entry.storage != Storage::Function) {
        // A delegate cannot change, so any cycle through one has something else to empty.
        budget_ -= ItemsToFree(entry.object, entry.storage);
        EmptyObject(entry.storage == Storage::Object ? types_.TypeOf(static_cast<asIScriptObject*>(entry.object))
                                                     : static_cast<Container*>(entry.object)->Type(),
                    entry.object);
    }
    link_ = &entry.next;
}

void Collector::Run(int64_t budget) {
    for (budget_ = budget; budget_ > 0 && stage_ != Stage::Idle; budget_--) Advance();
    work_ += static_cast<uint64_t>(budget - budget_);
}

void Collector::Step() {
    const size_t aged = SweepYoung();
    const size_t bytes = MemoryInUse();
    agedInCycle_ += aged;
    if (stage_ == Stage::Idle && (count_ >= survivors_ + survivors_ / 2 + kObjectsAlwaysAllowed ||
                                  bytes >= survivingBytes_ + survivingBytes_ / 2 + kBytesAlwaysAllowed))
        Begin(Stage::Gather);
    const size_t grown = bytes - std::min(bytesAtLastStep_, bytes);
    Run(kVisitsInAStep +
        std::max(static_cast<int64_t>(aged) * kVisitsForAnObject, static_cast<int64_t>(grown / kBytesForAVisit)));
    bytesAtLastStep_ = MemoryInUse();
}

void Collector::FinishVerdicts() {
    if (secondRound_ && stage_ >= Stage::Spare) Run(kUnlimitedVisits);
}

void Collector::CollectAll() {
    Run(kUnlimitedVisits);
    SweepYoung();
    // What is freed may have held others through an object that the collector does not know.
    for (size_t before = SIZE_MAX; count_ > 0 && count_ < before;) {
        before = count_;
        Begin(Stage::Gather);
        Run(kUnlimitedVisits);
    }
    bytesAtLastStep_ = MemoryInUse();
}

void Collector::LetAllGo() {
    CollectAll();
    for (uint32_t slot = 1; slot < slots_; slot++) {
        if (At(slot).state != State::Free) Free(slot);
    }
}

} // namespace pinion::script
