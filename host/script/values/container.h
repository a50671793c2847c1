#pragma once

#include "core/diagnostics.h"
#include "script/values/value_type.h"

namespace pinion::script {

class Container;

/// Where a `foreach` stands in an array or a map, which keeps it there while items come and go. It lies among the
/// loop's locals. All zeros are a cursor in nothing.
class Cursor {
public:
    Cursor() = default;
    ~Cursor() { MoveTo(nullptr, 0); }
    Cursor(const Cursor&) = delete;
    Cursor& operator=(const Cursor&) = delete;

    void MoveTo(const Container* container, int32_t place);
    const Container* In() const { return container_; }
    /// The next in the same container.
    Cursor* Next() const { return next_; }

    /// The place of the item last visited, or of the one before it once that is gone. First, for native code.
    int32_t at = 0;

private:
    friend class Array;
    friend class Container;

    const Container* container_ = nullptr;
    Cursor* next_ = nullptr;
};

/// The reference count of an array, a map or a dictionary, with the mark that the Collector needs.
class Container {
public:
    Container(const Container&) = delete;
    Container& operator=(const Container&) = delete;

    void AddRef() {
        marked_ = false;
        references_++;
    }
    int References() const { return references_; }
    void Mark() { marked_ = true; }
    bool Marked() const { return marked_; }
    const ValueType& Type() const { return type_; }

    /// While script code runs on a container's behalf (a comparison, a constructor), it must not change shape.
    class Lock {
    public:
        explicit Lock(const Container& container) : container_(container) { container_.locks_++; }
        ~Lock() { container_.locks_--; }
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;

    private:
        const Container& container_;
    };

protected:
    explicit Container(const ValueType& type) : type_(*type.object) {}
    ~Container();

    Cursor* FirstCursor() const { return cursors_; }
    /// Keep the cursors at their items.
    void NoteInserted(uint32_t index, uint32_t count);
    void NoteRemoved(uint32_t index, uint32_t count);

    /// True when that was the last.
    bool DropReference() {
        marked_ = false;
        return --references_ == 0;
    }
    void RequireUnlocked() const {
        if (locks_ > 0) Fail("this {} cannot change while it is being sorted, searched or copied", type_.name.View());
    }
    /// Tells the collector of a new container whose type can be part of a cycle.
    void RegisterWithCollector(void* self) const {
        if ((type_.info->GetFlags() & asOBJ_GC) != 0)
            type_.info->GetEngine()->NotifyGarbageCollectorOfNewObject(self, type_.info);
    }

private:
    friend class Array;
    friend class Cursor;

    const ValueType& type_;
    mutable Cursor* cursors_ = nullptr;
    int references_ = 1;
    mutable int locks_ = 0;
    bool marked_ = false;
};

/// Copying and comparing containers recurses, and a script can nest them without end.
class NestingGuard {
public:
    NestingGuard() {
        if (depth_ == kMaxDepth) Fail("containers nest more than {} deep", kMaxDepth);
        depth_++;
    }
    ~NestingGuard() { depth_--; }
    NestingGuard(const NestingGuard&) = delete;
    NestingGuard& operator=(const NestingGuard&) = delete;

private:
    static constexpr int kMaxDepth = 200;
    static inline thread_local int depth_ = 0;
};

} // namespace pinion::script
