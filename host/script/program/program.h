#pragma once

#include "reflect/registry.h"
#include "script/compiler/compiler_messages.h"
#include "script/program/frame_layout.h"
#include "script/program/function_table.h"
#include "script/program/globals.h"
#include "script/program/program_copies.h"
#include "script/program/wait_checks.h"
#include "script/values/collector.h"
#include "script/vm/engine.h"
#include "script/vm/native.h"

namespace pinion::script {

/// One compilation of a project's scripts, with an AngelScript engine of its own: the old code stays whole until
/// the new has compiled, and snapshots can keep old code alive. It serves one world at a time.
class Program {
    // First, since the public parts refer to it.
    ScriptEngine engine_;

public:
    /// With nothing bound yet. See ScriptEngine for `lineCues`.
    explicit Program(const Registry& descriptions, bool lineCues = false);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// With a cache, it compiles only the functions that differ from those in it, and puts them there.
    bool Build(const std::vector<SourceFile>& files, Diagnostics& diagnostics, asIBuildCache* cache = nullptr);
    /// From now on it runs as native code, on machines where it can.
    void UseNativeCode();
    /// Runs the initialisers of the globals again.
    bool ResetGlobals(Diagnostics& diagnostics);
    /// Resets the globals, and notes what the initialisers of globals and fields give.
    bool NoteInitialValues(Diagnostics& diagnostics);
    /// The object that NoteInitialValues made of this class, or null.
    asIScriptObject* PristineObject(const ValueType& type) const;
    void ReleasePristineObjects();
    /// For code that no world plays any longer, and that snapshots may come back to: frees all that its globals hold.
    void EmptyGlobals();

    asIScriptEngine& Engine() const { return engine_.Get(); }
    Runner& Calls() { return runner_; }
    Sandbox& GetSandbox() { return runner_.sandbox; }
    const Registry& Descriptions() const { return registry_; }
    /// In the order of their names.
    std::vector<Global>& Globals() { return globals_; }
    /// Among those and the plain constants, or null.
    Global* FindGlobal(Name name);
    bool AnyClassHas(Hook hook) const { return (usedHooks_ >> static_cast<unsigned>(hook) & 1U) != 0; }
    Native* AddNative(Native::Function run, const void* data) {
        return &natives_.emplace_back(Native{run, data, this, &runner_.sandbox, &runner_.thrown});
    }
    /// What AngelScript has said since the last build began.
    const CompilerMessages& Messages() const { return messages_; }

    Declarations declarations;
    TypeTable types{Engine(), declarations, runner_};
    Collector collector{types};
    FunctionTable functions;
    WaitingFunctions waiting;
    FrameLayouts frameLayouts{types};
    ProgramCopies copies;
    /// Whatever a debugger has worked out about this code.
    std::shared_ptr<void> debuggerData;
    /// An estimate, for the code alone.
    size_t memoryUsed = 0;

private:
    bool BuildModule(asIBuildCache* cache);
    void IndexModule(Diagnostics& diagnostics);

    const Registry& registry_;
    std::deque<Native> natives_;
    asIScriptModule* module_ = nullptr;
    Runner runner_{Engine(), declarations};
    CompilerMessages messages_{declarations.project};
    std::unordered_map<const ValueType*, asIScriptObject*> pristine_;
    std::vector<Global> globals_;
    std::vector<Global> constants_;
    unsigned usedHooks_ = 0;
};

} // namespace pinion::script
