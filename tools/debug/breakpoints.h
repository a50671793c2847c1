#pragma once

#include "debug/source_paths.h"
#include "script/debug/inspector.h"

#include <unordered_map>

namespace pinion::debug {

using script::Program;
using script::debug::Inspector;

struct Breakpoint {
    int id = 0;
    /// As the client gave them.
    std::string path;
    int wantedLine = 0;
    std::string condition;
    std::string hitCondition;
    /// With one, it prints and does not stop.
    std::string logMessage;

    Name file;
    /// Where it stops in the present code, or 0 with the reason in `problem`.
    int line = 0;
    std::string problem;
    int64_t hits = 0;

    /// Counts a hit, and says whether it is one that the hit condition asks for.
    bool CountHit();
    /// With each `{expression}` worked out.
    std::string LogLine(Inspector& inspector) const;
};

/// They belong to lines of files and not to a program, so each new program finds their places again.
class Breakpoints {
public:
    explicit Breakpoints(SourcePaths& paths) : paths_(paths) {}

    /// Replaces those of one file. With no program they wait for Follow.
    const std::vector<Breakpoint>& Set(const std::string& path, std::vector<Breakpoint> wanted, Program* program);
    /// Places them in this program, unless they are there already. Gives those that moved, or gained or lost a place.
    std::vector<const Breakpoint*> Follow(Program& program);
    std::vector<Breakpoint*> At(Name file, int line) const;
    bool Any() const { return !byLine_.empty(); }

    /// Why none can be placed while there is no program.
    std::string waitingFor = "the project's scripts have not compiled yet";

private:
    void Place(Breakpoint& breakpoint, Program* program);
    void Index();

    SourcePaths& paths_;
    std::map<std::string, std::vector<Breakpoint>> byPath_;
    std::unordered_multimap<int, Breakpoint*> byLine_;
    uint64_t program_ = 0;
    int lastId_ = 0;
};

} // namespace pinion::debug
