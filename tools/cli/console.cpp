#include "cli/console.h"

#include "core/encoding.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace pinion::cli {
namespace {

volatile std::sig_atomic_t stopRequested = 0;
int outputFailure = 0;

void FlushOutput() {
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
    if (outputFailure == 0) outputFailure = errno != 0 ? errno : EIO;
}

} // namespace

void GuardStandardStreams() {
    // Otherwise the next file to be opened would take a closed stream's number, and be printed into.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
    }
    // Unlike SIG_IGN, a handler is not passed on to the programs that the editor starts.
    struct sigaction action {};
    action.sa_handler = [](int) {};
    action.sa_flags = SA_RESTART;
    sigaction(SIGPIPE, &action, nullptr);
    sigaction(SIGXFSZ, &action, nullptr);
}

bool OutputClosed() { return outputFailure == EPIPE; }

bool FinishOutput() {
    FlushOutput();
    if (outputFailure == 0 || OutputClosed()) return true;
    PrintProblem(
        {Severity::Error, {}, fmt::format("cannot write to standard output: {}", std::strerror(outputFailure))});
    return false;
}

void PrintLine(std::string_view line) {
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
    FlushOutput();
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
    // Under nohup it is ignored, and stays so.
    struct sigaction hangUp {};
    if (sigaction(SIGHUP, nullptr, &hangUp) == 0 && hangUp.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

bool StopRequested() { return stopRequested != 0; }

} // namespace pinion::cli
