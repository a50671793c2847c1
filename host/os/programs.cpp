#include "os/programs.h"

#include "os/event_loop.h"

#include <array>
#include <cstdlib>
#include <map>
#include <sstream>
#include <utility>

namespace pinion::os {
namespace {

std::vector<char*> NullTerminated(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (size_t i = 0; i < words.size(); i++) pointers[i] = words[i].data();
    return pointers;
}

/// `streams` has the descriptors that it gets for standard output and standard error. Its input is empty.
int Spawn(EventLoop& loop, uv_process_t& process, std::vector<std::string>& command, uv_process_options_t options,
          std::array<uv_file, 2> streams) {
    std::vector<char*> arguments = NullTerminated(command);
    std::array<uv_stdio_container_t, 3> stdio{};
    stdio[0].flags = UV_IGNORE;
    for (size_t i = 0; i < streams.size(); i++) {
        stdio[i + 1].flags = UV_INHERIT_FD;
        stdio[i + 1].data.fd = streams[i];
    }
    options.file = arguments[0];
    options.args = arguments.data();
    options.stdio_count = static_cast<int>(stdio.size());
    options.stdio = stdio.data();
    return uv_spawn(loop.Get(), &process, &options);
}

struct DetachedPrograms {
    EventLoop loop;
    std::map<uv_process_t*, std::string> running;
    std::vector<std::string> failed;
};

// Never destroyed, since the programs may outlive this one.
DetachedPrograms& Detached() {
    static auto& programs = *new DetachedPrograms;
    return programs;
}

void ClosePipeEnd(uv_file end) {
    uv_fs_t request;
    uv_fs_close(nullptr, &request, end, nullptr);
    uv_fs_req_cleanup(&request);
}

std::string ReadPipeToItsEnd(uv_file end) {
    std::string bytes;
    std::array<char, 4096> block{};
    const uv_buf_t buffer = uv_buf_init(block.data(), block.size());
    while (true) {
        uv_fs_t request;
        const int count = uv_fs_read(nullptr, &request, end, &buffer, 1, -1, nullptr);
        uv_fs_req_cleanup(&request);
        if (count > 0) bytes.append(block.data(), static_cast<size_t>(count));
        if (count <= 0 && count != UV_EINTR) return bytes;
    }
}

} // namespace

std::vector<std::string> ProgramResult::Lines() const {
    std::vector<std::string> lines;
    std::istringstream stream(output);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

ProgramResult RunProgram(std::vector<std::string> command, std::vector<std::string> environment) {
    for (const char* name : {"PATH", "LD_LIBRARY_PATH"}) {
        if (const char* value = std::getenv(name)) environment.push_back(std::string(name) + '=' + value);
    }
    const auto notStarted = [&](int cause) {
        return ProgramResult{false, "cannot start " + command[0] + ": " + uv_strerror(cause)};
    };
    ProgramResult result;
    uv_process_t process{};
    EventLoop loop;
    std::array<uv_file, 2> ends{};
    if (const int cause = loop.Failure() != 0 ? loop.Failure() : uv_pipe(ends.data(), 0, 0)) return notStarted(cause);

    std::vector<char*> variables = NullTerminated(environment);
    uv_process_options_t options{};
    options.env = variables.data();
    options.exit_cb = [](uv_process_t* ended, int64_t status, int signal) {
        static_cast<ProgramResult*>(ended->data)->succeeded = status == 0 && signal == 0;
    };
    const int cause = Spawn(loop, process, command, options, {ends[1], ends[1]});
    process.data = &result;
    ClosePipeEnd(ends[1]);
    result.output = ReadPipeToItsEnd(ends[0]);
    ClosePipeEnd(ends[0]);
    if (cause != 0) return notStarted(cause);
    uv_run(loop.Get(), UV_RUN_DEFAULT);
    return result;
}

bool StartDetached(std::vector<std::string> command) {
    DetachedPrograms& programs = Detached();
    if (command.empty() || programs.loop.Failure() != 0) return false;
    uv_run(programs.loop.Get(), UV_RUN_NOWAIT);
    static constexpr uv_exit_cb kForget = [](uv_process_t* ended, int64_t status, int signal) {
        if (status != 0 || signal != 0) Detached().failed.push_back(Detached().running[ended]);
        Detached().running.erase(ended);
        uv_close(AsHandle(ended), [](uv_handle_t* closed) { delete reinterpret_cast<uv_process_t*>(closed); });
    };
    uv_process_options_t options{};
    options.flags = UV_PROCESS_DETACHED;
    options.exit_cb = kForget;
    auto* process = new uv_process_t{};
    programs.running[process] = command[0];
    const bool started = Spawn(programs.loop, *process, command, options, {1, 2}) == 0;
    if (!started) kForget(process, 0, 0);
    return started;
}

std::vector<std::string> TakeFailedPrograms() {
    DetachedPrograms& programs = Detached();
    if (!programs.running.empty()) uv_run(programs.loop.Get(), UV_RUN_NOWAIT);
    return std::exchange(programs.failed, {});
}

} // namespace pinion::os
