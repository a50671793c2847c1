#pragma once

#include "sim/session.h"
#include "support/temp_folder.h"

namespace pinion::test {

/// Saves edits to a running game's scripts, scenes and prefabs, as its author would, mistakes included.
class Author {
public:
    Author(const TempFolder& folder, Session& session);

    /// Saves one file. Throws an Error if a mistake goes unreported, or a good edit is not taken.
    void Save(Random& random);
    /// Whether a file is broken now. The next Save mends it.
    bool InError() const { return !broken_.empty(); }
    int Mistakes() const { return mistakes_; }

private:
    std::string Edited(const std::string& path) const;

    const TempFolder& folder_;
    Session& session_;
    std::map<std::string, std::string> originals_;
    std::vector<std::string> scripts_;
    std::vector<std::string> documents_;
    std::string broken_;
    int saves_ = 0;
    int mistakes_ = 0;
};

} // namespace pinion::test
