#include "debug/breakpoints.h"

#include "core/parse.h"
#include "core/text.h"

#include <algorithm>
#include <utility>

namespace pinion::debug {
namespace {

bool MeetsHitCondition(std::string_view condition, int64_t hits) {
    condition = Trim(condition);
    if (condition.empty()) return true;
    const std::string_view test = condition.substr(0, condition.find_first_not_of("<>=%"));
    const std::string_view number = Trim(condition.substr(test.size()));
    if (number.empty() || number.find_first_not_of("0123456789") != std::string_view::npos ||
        !(test.empty() || HasWord("= == > >= < <= %", test)))
        Fail("a hit count is a number, alone or after one of == > >= < <= %");
    const int64_t count = ParseInteger(number, test == "%" ? 1 : 0, INT64_MAX);
    if (test == "%") return hits % count == 0;
    if (hits == count) return test != "<" && test != ">";
    return test.starts_with(hits < count ? '<' : '>');
}

} // namespace

bool Breakpoint::CountHit() { return MeetsHitCondition(hitCondition, ++hits); }

std::string Breakpoint::LogLine(Inspector& inspector) const {
    std::string text;
    std::string_view rest = logMessage;
    while (true) {
        const size_t open = rest.find('{');
        const size_t close = rest.find('}', open);
        if (close == std::string_view::npos) return text.append(rest);
        text += rest.substr(0, open);
        try {
            text += inspector.Text(std::string(rest.substr(open + 1, close - open - 1)));
        } catch (const Error& error) {
            text += fmt::format("({})", error.what());
        }
        rest.remove_prefix(close + 1);
    }
}

void Breakpoints::Place(Breakpoint& breakpoint, Program* program) {
    breakpoint.line = 0;
    breakpoint.problem.clear();
    try {
        if (!breakpoint.condition.empty()) script::debug::CheckExpression(breakpoint.condition);
        MeetsHitCondition(breakpoint.hitCondition, 0);
        if (program == nullptr) Fail("{}", waitingFor);
        const std::vector<Name> names = paths_.NamesOf(breakpoint.path);
        const auto known = std::find_if(names.begin(), names.end(),
                                        [&](Name name) { return script::debug::HasSource(*program, name); });
        if (known == names.end()) Fail("this file is not one of the game's scripts");
        breakpoint.file = *known;
        paths_.Remember(*known, breakpoint.path);
        if (breakpoint.wantedLine < 1) Fail("there is no such line");
        breakpoint.line = script::debug::NextLineWithCode(*program, *known, breakpoint.wantedLine);
        if (breakpoint.line == 0) Fail("there is no code on this line or after it");
    } catch (const Error& error) {
        breakpoint.problem = error.what();
    }
}

void Breakpoints::Index() {
    byLine_.clear();
    for (auto& [path, breakpoints] : byPath_) {
        for (Breakpoint& breakpoint : breakpoints) {
            if (breakpoint.line > 0) byLine_.emplace(breakpoint.line, &breakpoint);
        }
    }
}

const std::vector<Breakpoint>& Breakpoints::Set(const std::string& path, std::vector<Breakpoint> wanted,
                                                Program* program) {
    std::vector<Breakpoint>& kept = byPath_[path];
    for (Breakpoint& breakpoint : wanted) {
        // A client sends all of a file's again when one changes, and the others go on counting.
        const auto same = std::find_if(kept.begin(), kept.end(), [&](const Breakpoint& old) {
            return old.id != 0 && old.wantedLine == breakpoint.wantedLine && old.condition == breakpoint.condition &&
                   old.hitCondition == breakpoint.hitCondition;
        });
        breakpoint.id = same != kept.end() ? std::exchange(same->id, 0) : ++lastId_;
        breakpoint.hits = same != kept.end() ? same->hits : 0;
        breakpoint.path = path;
        Place(breakpoint, program);
    }
    kept = std::move(wanted);
    program_ = 0;
    Index();
    return kept;
}

std::vector<const Breakpoint*> Breakpoints::Follow(Program& program) {
    std::vector<const Breakpoint*> changed;
    const uint64_t number = script::debug::ProgramNumber(program);
    if (std::exchange(program_, number) == number) return changed;
    for (auto& [path, breakpoints] : byPath_) {
        for (Breakpoint& breakpoint : breakpoints) {
            const Breakpoint before = breakpoint;
            Place(breakpoint, &program);
            if (breakpoint.line != before.line || breakpoint.problem != before.problem) changed.push_back(&breakpoint);
        }
    }
    Index();
    return changed;
}

std::vector<Breakpoint*> Breakpoints::At(Name file, int line) const {
    std::vector<Breakpoint*> found;
    for (auto [it, end] = byLine_.equal_range(line); it != end; ++it) {
        if (it->second->file == file) found.push_back(it->second);
    }
    return found;
}

} // namespace pinion::debug
