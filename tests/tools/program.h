#pragma once

#include "support/temp_folder.h"

#include <functional>
#include <optional>
#include <ostream>
#include <vector>

namespace pinion::test {

struct Outcome {
    /// The exit status, or 128 plus the signal that ended it.
    int status = 0;
    std::string out;
    std::string err;

    friend void PrintTo(const Outcome& outcome, std::ostream* stream) {
        *stream << "status " << outcome.status << '\n' << outcome.out.substr(0, 2000) << outcome.err.substr(0, 2000);
    }
};

/// How a program is started.
struct Launch {
    /// A path, such as that of an installed `pinion` or an exported game's `play`.
    std::string program = PINION_BINARY_DIR "/pinion";
    /// Its working folder; by default the test's.
    std::string folder = {};
    std::string display = {};
    /// Writes past this many bytes of a file fail, as on a full disk.
    std::optional<size_t> largestFile = {};
    /// Runs in its process just before it starts, to set other limits or streams.
    std::function<void()> inChild = {};
};

/// The real `pinion`, running with no display unless given one, no sound, and a data folder of its own.
/// It is killed with this object.
class RunningPinion {
public:
    explicit RunningPinion(const std::vector<std::string>& arguments, const std::string& display = "",
                           const std::function<void()>& inChild = {})
        : RunningPinion(arguments, Launch{.display = display, .inChild = inChild}) {}
    RunningPinion(const std::vector<std::string>& arguments, const Launch& launch);
    ~RunningPinion();
    RunningPinion(const RunningPinion&) = delete;
    RunningPinion& operator=(const RunningPinion&) = delete;

    /// Waits until this text appears after what earlier calls found. Throws, with all the output, if it never does.
    void AwaitOut(std::string_view text) { Await(out_, text); }
    void AwaitErr(std::string_view text) { Await(err_, text); }
    /// The rest of the line in which the last AwaitOut found its text.
    std::string RestOfLine();
    /// The word that follows the text which the last AwaitErr found.
    std::string NextWordOfErr();
    /// Sends the signal, unless it is 0, and waits for the end.
    Outcome Finish(int signal = 0);

private:
    struct Stream {
        int descriptor = -1;
        std::string text;
        size_t seen = 0;
    };
    void Await(Stream& stream, std::string_view text);
    /// False once both streams have closed.
    bool ReadSome();

    TempFolder data_;
    int pid_ = 0;
    Stream out_;
    Stream err_;
};

inline Outcome RunPinion(const std::vector<std::string>& arguments) { return RunningPinion(arguments).Finish(); }

} // namespace pinion::test
