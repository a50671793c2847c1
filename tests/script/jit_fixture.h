#pragma once

#include "bindings/bindings.h"
#include "script/jit/jit.h"
#include "script/program/program.h"
#include "sim/played_project.h"

namespace pinion::test {

/// Plays one script both as native code and in the interpreter.
class BothWays : public PlayedProject {
protected:
    /// What it prints and reports in a few frames, which must be the same both ways, as must each frame's hash.
    std::string Agreed(std::string_view script, int frames = 2) {
        std::string interpreted = Outcome(script::Execution::Interpreted, script, frames);
        const std::vector<uint64_t> hashes = hashes_;
        EXPECT_EQ(Outcome(script::Execution::Native, script, frames), interpreted) << script;
        EXPECT_EQ(hashes_, hashes) << script;
        return interpreted;
    }

    /// How many calls of the latest game the interpreter had to finish. 0 on a machine with no native code.
    int64_t Handovers() const {
        const script::jit::Jit* jit = session->Project()->Current()->program->Calls().NativeCode();
        return jit != nullptr ? jit->Handovers() : 0;
    }

    /// How many of its loop iterations and calls the interpreter has come to, with one for each time that it stopped.
    int64_t InterpretedTicks() const {
        const script::jit::Jit* jit = session->Project()->Current()->program->Calls().NativeCode();
        return jit != nullptr ? jit->InterpretedTicks() : 0;
    }

    static const Engine& EngineFor(script::Execution execution) {
        static const Engine native(BindScriptApi, script::Execution::Native);
        static const Engine interpreted(BindScriptApi, script::Execution::Interpreted);
        return execution == script::Execution::Native ? native : interpreted;
    }

private:
    std::string Outcome(script::Execution execution, std::string_view script, int frames) {
        engine = &EngineFor(execution);
        ProblemsOf(script);
        hashes_.clear();
        EXPECT_NE(session->CurrentGame(), nullptr) << Problems() << script;
        for (int i = 0; i < frames && session->CurrentGame() != nullptr; i++) {
            Step();
            hashes_.push_back(TheWorld().Hash());
        }
        return Printed() + Problems();
    }

    std::vector<uint64_t> hashes_;
};

} // namespace pinion::test
