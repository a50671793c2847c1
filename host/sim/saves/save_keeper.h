#pragma once

#include <string_view>

namespace pinion {

/// Provided to a world whose slots are a copy in memory of files that someone else keeps, as in an online match.
class SaveKeeper {
public:
    enum class Change { Written, Deleted, Refused };

    virtual ~SaveKeeper() = default;

    /// Throws an Error if a save could not reach the files. It must do the same on every machine.
    virtual void RequireReachable() const = 0;
    /// Called after the copy has changed, or the game could not load the slot.
    virtual void Note(Change change, std::string_view slot) = 0;
};

} // namespace pinion
