#pragma once

#include "script/vm/angelscript.h"

#include <memory>

namespace pinion::script {

/// An AngelScript engine, set up as Pinion needs it. Of the API it has only the type `string`, which literals need.
class ScriptEngine {
public:
    /// With `lineCues`, a context's line callback runs for every statement, as a debugger needs.
    explicit ScriptEngine(bool lineCues);
    ScriptEngine(const ScriptEngine&) = delete;
    ScriptEngine& operator=(const ScriptEngine&) = delete;

    asIScriptEngine& Get() const { return *engine_; }
    /// The owner must call this, while all that the engine's objects refer to still exists.
    void ShutDown() { engine_->ShutDownAndRelease(); }

private:
    std::unique_ptr<asIStringFactory, void (*)(asIStringFactory*)> strings_;
    asIScriptEngine* engine_;
};

} // namespace pinion::script
