#pragma once

namespace pinion {

/// For tools that mend projects. While one lives on this thread, a `Start` or `Persistent` in project.xml that names
/// no file is still reported, but is left empty instead of being thrown.
class MissingScenesAllowed {
public:
    MissingScenesAllowed() { count_++; }
    ~MissingScenesAllowed() { count_--; }
    MissingScenesAllowed(const MissingScenesAllowed&) = delete;
    MissingScenesAllowed& operator=(const MissingScenesAllowed&) = delete;

    static bool Now() { return count_ > 0; }

private:
    static inline thread_local int count_ = 0;
};

} // namespace pinion
