#pragma once

#include "script/source/token_pass.h"
#include "script/values/value_type.h"

namespace pinion::script {

/// What AngelScript says of the translated project, in the author's own places and words.
class CompilerMessages {
public:
    explicit CompilerMessages(const TranslatedProject& project) : project_(project) {}

    void ListenTo(asIScriptEngine& engine);
    void Clear() { messages_.clear(); }
    const std::vector<Diagnostic>& All() const { return messages_; }
    /// Adds the errors that the token pass can mend. False when none is new.
    bool FindRepairs(Repairs& repairs);
    /// Leaves out those that would mislead, and adds advice to others.
    void Report(const asIScriptEngine& engine, const Repairs& repairs, Diagnostics& diagnostics);
    /// In place of Report, when the compiler stopped there. It blames the function that was being compiled.
    void ReportFailedAssertion(asIScriptEngine& engine, std::string_view assertion, Diagnostics& diagnostics);

private:
    static void Receive(const asSMessageInfo* message, CompilerMessages* self);

    const TranslatedProject& project_;
    std::vector<Diagnostic> messages_;
    /// The function that AngelScript last named.
    SourcePosition compiling_;
    /// What was said of each call before it was tried on the engine's overloads.
    std::vector<Diagnostic> unfitCalls_;
};

} // namespace pinion::script
