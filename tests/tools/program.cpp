#include "tools/program.h"

#include "core/diagnostics.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>

namespace pinion::test {
namespace {

// Only so that a fault ends the test. Nothing is timed by it.
constexpr std::chrono::seconds kPatience{120};

} // namespace

RunningPinion::RunningPinion(const std::vector<std::string>& arguments, const Launch& launch) {
    std::vector<const char*> argv{launch.program.c_str()};
    for (const std::string& argument : arguments) argv.push_back(argument.c_str());
    argv.push_back(nullptr);
    std::array<int, 2> out{};
    std::array<int, 2> err{};
    if (pipe2(out.data(), O_CLOEXEC) != 0 || pipe2(err.data(), O_CLOEXEC) != 0 || (pid_ = fork()) < 0)
        Fail("cannot start pinion");
    if (pid_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(out[1], STDOUT_FILENO);
        dup2(err[1], STDERR_FILENO);
        if (!launch.folder.empty() && chdir(launch.folder.c_str()) != 0) _exit(127);
        if (launch.largestFile) {
            const rlimit limit{*launch.largestFile, *launch.largestFile};
            setrlimit(RLIMIT_FSIZE, &limit);
        }
        const std::string& display = launch.display;
        display.empty() ? unsetenv("DISPLAY") : setenv("DISPLAY", display.c_str(), 1);
        // Mesa keeps memory until the process ends, in a library that is unloaded before the leak check.
        if (!display.empty()) setenv("ASAN_OPTIONS", "detect_leaks=0", 1);
        setenv("LANGUAGE", "en", 1);
        setenv("ALSOFT_DRIVERS", "null", 1);
        setenv("XDG_DATA_HOME", data_.Path().c_str(), 1);
        setenv("XDG_STATE_HOME", data_.Path().c_str(), 1);
        if (launch.inChild) launch.inChild();
        execv(argv[0], const_cast<char* const*>(argv.data()));
        _exit(127);
    }
    close(out[1]);
    close(err[1]);
    out_.descriptor = out[0];
    err_.descriptor = err[0];
}

RunningPinion::~RunningPinion() {
    if (pid_ > 0) Finish(SIGKILL);
}

bool RunningPinion::ReadSome() {
    std::array<pollfd, 2> waiting = {{{out_.descriptor, POLLIN, 0}, {err_.descriptor, POLLIN, 0}}};
    if (out_.descriptor < 0 && err_.descriptor < 0) return false;
    poll(waiting.data(), waiting.size(), 1000);
    for (Stream* stream : {&out_, &err_}) {
        if (waiting[stream == &out_ ? 0 : 1].revents == 0) continue;
        std::array<char, 65536> buffer{};
        const ssize_t count = read(stream->descriptor, buffer.data(), buffer.size());
        if (count > 0) {
            stream->text.append(buffer.data(), static_cast<size_t>(count));
        } else {
            close(stream->descriptor);
            stream->descriptor = -1;
        }
    }
    return true;
}

void RunningPinion::Await(Stream& stream, std::string_view text) {
    const auto limit = std::chrono::steady_clock::now() + kPatience;
    while (stream.text.find(text, stream.seen) == std::string::npos) {
        if (!ReadSome() || std::chrono::steady_clock::now() > limit) {
            Fail("pinion never said '{}'\nout: {}\nerr: {}", text, out_.text.substr(out_.seen, 2000), err_.text);
        }
    }
    stream.seen = stream.text.find(text, stream.seen) + text.size();
}

std::string RunningPinion::RestOfLine() {
    const size_t start = out_.seen;
    AwaitOut("\n");
    return out_.text.substr(start, out_.seen - start - 1);
}

std::string RunningPinion::NextWordOfErr() {
    const size_t start = err_.seen;
    AwaitErr("\n");
    err_.seen = err_.text.find_first_of(" \n", start);
    return err_.text.substr(start, err_.seen - start);
}

Outcome RunningPinion::Finish(int signal) {
    if (signal != 0) kill(pid_, signal);
    while (ReadSome()) {
    }
    int status = 0;
    waitpid(pid_, &status, 0);
    pid_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out_.text, err_.text};
}

} // namespace pinion::test
