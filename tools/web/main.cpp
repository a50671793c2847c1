// What page/main.js calls. The browser has the loop, and asks for one frame at a time.
#include "core/can_develop.h"
#include "core/parse.h"
#include "player/window_player.h"
#include "web/script_tests.h"

#include <emscripten/bind.h>

namespace pinion {
namespace {

using emscripten::val;

constexpr const char* kGameFolder = "/game";

std::string OptionText(const val& options, const char* name) {
    return options[name].isString() ? options[name].as<std::string>() : "";
}

std::optional<int64_t> OptionCount(const val& options, const char* name, int64_t most) {
    if (!options[name].isString()) return {};
    try {
        return ParseInteger(OptionText(options, name), 0, most);
    } catch (const Error& error) {
        Fail("{} in the address: {}", name, error.what());
    }
}

class WebPlayer {
public:
    /// Takes the RunOptions of page/main.js. With `steps` it plays them all now.
    explicit WebPlayer(const val& given) : options_(ReadOptions(given)), run_(options_) {
        if (!options_.headless) return;
        while (!run_.Ended()) run_.PlayFrame({});
        run_.Finish();
    }

    bool HasEnded() const { return run_.Ended(); }
    bool HasSomethingToShow() const { return run_.CurrentGame() != nullptr || !run_.Ended(); }

    bool Frame() {
        if (!window_) window_.emplace(run_);
        if (options_.headless) {
            window_->ShowLastPicture();
        } else if (!window_->Frame()) {
            run_.Finish();
            return false;
        }
        return true;
    }

    void KeepSettings() {
        if (Game* game = run_.CurrentGame()) game->files.Flush();
    }

    void NoteSaved(const std::string& path) { saved_.push_back(path); }

private:
    RunOptions ReadOptions(const val& given) {
        RunOptions options;
        options.folder = kGameFolder;
        options.scene = OptionText(given, "scene");
        options.input = OptionText(given, "input");
        options.steps = OptionCount(given, "steps", INT32_MAX);
        options.seed = OptionCount(given, "seed", INT64_MAX);
        options.headless = options.stats = options.steps.has_value();
        options.developing = given["developing"].isTrue() && !options.headless;
        options.noRewind = !options.developing;
        // Nobody could get at one, and it would take the room of saved games.
        options.errorReplays = false;
        // A link must not write over the saved games of whoever follows it. This folder is in memory.
        if (options.headless) options.saveFolder = "/tmp/saves";
        if (options.developing) {
            options.watch = [this](const std::string&) { return [this](double) { return std::exchange(saved_, {}); }; };
        }
        return options;
    }

    std::vector<std::string> saved_;
    RunOptions options_;
    Run run_;
    std::optional<WindowPlayer> window_;
};

std::unique_ptr<WebPlayer> running;

// An exception that reached JavaScript would have lost its message.
bool ReportingErrors(FunctionRef<bool()> work) {
    try {
        return work();
    } catch (const Error& error) {
        cli::PrintProblem({Severity::Error, error.Position(), error.what()});
    } catch (const std::bad_alloc&) {
        cli::PrintProblem({Severity::Error, {}, "out of memory"});
    } catch (const std::exception& error) {
        cli::PrintProblem({Severity::Error, {}, error.what()});
    }
    return false;
}

bool Start(const val& options) {
    return ReportingErrors([&] {
        running = std::make_unique<WebPlayer>(options);
        return running->HasSomethingToShow();
    });
}

std::string Frame() {
    if (ReportingErrors([] { return running->Frame(); })) return "playing";
    const bool ended = running->HasEnded();
    running.reset();
    return ended ? "ended" : "failed";
}

void KeepSettings() {
    if (running != nullptr) running->KeepSettings();
}

void NoteSaved(const std::string& path) {
    if (running != nullptr) running->NoteSaved(path);
}

bool Test(bool determinism) {
    return ReportingErrors([&] { return CanDevelop() && RunScriptTests(kGameFolder, determinism); });
}

} // namespace

EMSCRIPTEN_BINDINGS(pinion) {
    emscripten::function("start", Start);
    emscripten::function("frame", Frame);
    emscripten::function("keepSettings", KeepSettings);
    emscripten::function("noteSaved", NoteSaved);
    emscripten::function("test", Test);
}

} // namespace pinion
