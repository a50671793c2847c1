#include "cli/console.h"

#include "core/encoding.h"

#include <csignal>
#include <cstdio>

namespace pinion::cli {
namespace {

volatile std::sig_atomic_t stopRequested = 0;

} // namespace

void PrintLine(std::string_view line) {
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
    std::fflush(stdout);
}

void PrintProblem(const Diagnostic& problem) { std::fputs((problem.Format() + '\n').c_str(), stderr); }

std::string JsonString(std::string_view text) {
    std::string quoted = "\"";
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t point = TakeCodePoint(text);
        if (point < ' ' || point == 0xFFFD) {
            quoted += fmt::format("\\u{:04x}", static_cast<unsigned>(point));
        } else {
            quoted.append(point == '"' || point == '\\' ? "\\" : "")
                .append(before.substr(0, before.size() - text.size()));
        }
    }
    return quoted + '"';
}

void CatchStopSignals() {
    struct sigaction action {};
    action.sa_handler = [](int) { stopRequested = 1; };
    action.sa_flags = SA_RESETHAND;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

bool StopRequested() { return stopRequested != 0; }

} // namespace pinion::cli
