#include "script/compiler_messages.h"

#include "script/advice.h"

#include <algorithm>

namespace pinion::script {
namespace {

constexpr std::string_view kNoOverloadFits = "No matching signatures";

// Such warnings would greet every `float speed = 0.1;` and every `i < items.length()`.
bool IsNoise(std::string_view message) {
    return message.starts_with("Compiling ") || message.starts_with("Signed/Unsigned mismatch") ||
           message.starts_with("Implicit conversion of value is not exact") || message == "Candidates are:" ||
           message == "Unexpected end of file" || message.starts_with("While parsing");
}

bool ChangesAConstant(std::string_view message) {
    return message == "Expression is not an l-value" || message == "Reference is read-only" ||
           message.starts_with("Illegal operation on 'const ") || message.ends_with("expression is not assignable");
}

bool AddIfNew(std::vector<SourcePosition>& positions, SourcePosition position) {
    const bool isNew = std::ranges::count(positions, position) == 0;
    if (isNew) positions.push_back(position);
    return isNew;
}

// The repair took both values for numbers, and the author never wrote a double.
void BlameMixedChoice(const std::vector<SourcePosition>& choices, Diagnostic& message) {
    if (message.message.find("to 'const double'") == std::string::npos) return;
    for (const SourcePosition choice : choices) {
        if (choice.file != message.position.file || choice.line != message.position.line) continue;
        message = {Severity::Error, choice, "the two values of this ?: have different types; cast one to the other's"};
    }
}

} // namespace

void CompilerMessages::ListenTo(asIScriptEngine& engine) {
    engine.SetMessageCallback(asFUNCTION(Receive), this, asCALL_CDECL);
}

void CompilerMessages::Receive(const asSMessageInfo* message, CompilerMessages* self) {
    std::vector<Diagnostic>& messages = self->messages_;
    const std::string_view text = message->message;
    const auto placeOf = [&](int line, int column) {
        return self->project_.AuthorPosition(message->section, line, column);
    };
    if (text.starts_with("Compiling ")) self->compiling_ = placeOf(message->row, message->col);
    if (IsNoise(text)) return;
    if (text.starts_with("Instead found") && !messages.empty()) {
        // The brace that closes the wrapping namespace stands at the end of the file.
        const bool atEnd = placeOf(message->row, 1) == placeOf(INT32_MAX, 1);
        messages.back().message +=
            atEnd ? " before the end of the file" : ", but found" + AuthorMessage(text.substr(text.find("found") + 5));
    } else if (message->type != asMSGTYPE_INFORMATION) {
        SourcePosition place = placeOf(message->row, message->col);
        const std::vector<SourcePosition>& causes = self->project_.preludeCauses;
        if (place.file.Empty() && static_cast<size_t>(message->row) < causes.size()) place = causes[message->row];
        messages.push_back(
            {message->type == asMSGTYPE_ERROR ? Severity::Error : Severity::Warning, place, AuthorMessage(text)});
    } else if (!messages.empty() && text.find("__Takes") == std::string_view::npos &&
               text.find("__Blank") == std::string_view::npos) {
        messages.back().notes.push_back(AuthorMessage(text));
    }
}

bool CompilerMessages::FindRepairs(Repairs& repairs) {
    bool found = false;
    for (const Diagnostic& message : messages_) {
        if (message.message.starts_with("Can't find unambiguous")) {
            found = AddIfNew(repairs.mixedChoices, message.position) || found;
        } else if (message.message.starts_with("Expression doesn't form a function call")) {
            found = AddIfNew(repairs.engineCalls, message.position) || found;
        } else if (ChangesAConstant(message.message)) {
            found = AddIfNew(repairs.changedConstants, message.position) || found;
        } else if (message.message.starts_with(kNoOverloadFits) &&
                   std::ranges::count(project_.sharedCalls, message.position) > 0 &&
                   AddIfNew(repairs.engineCalls, message.position)) {
            unfitCalls_.push_back(message);
            found = true;
        }
    }
    return found;
}

void CompilerMessages::Report(const asIScriptEngine& engine, const Repairs& repairs, Diagnostics& diagnostics) {
    // A mistake may show in generated code as well, and where the author wrote it is the better place.
    const bool placed = std::ranges::any_of(messages_, [](const Diagnostic& message) {
        return message.severity == Severity::Error && !message.position.file.Empty();
    });
    Adviser adviser(project_, engine);
    Name unparsed;
    for (Diagnostic& message : messages_) {
        // After a syntax error the parser is lost, and what else it says of that file misleads.
        if (message.position.file.Empty() ? placed : message.position.file == unparsed) continue;
        if (message.message.find(", but found") != std::string::npos) unparsed = message.position.file;
        const auto first = std::ranges::find(unfitCalls_, message.position, &Diagnostic::position);
        if (first != unfitCalls_.end() && message.message.starts_with(kNoOverloadFits)) message = *first;
        BlameMixedChoice(repairs.mixedChoices, message);
        adviser.Improve(message);
        diagnostics.Report(std::move(message));
    }
}

void CompilerMessages::ReportFailedAssertion(asIScriptEngine& engine, std::string_view assertion,
                                             Diagnostics& diagnostics) {
    // AngelScript names a function only when it has something to say of it, so it is given noise to say.
    engine.WriteMessage("", 0, 0, asMSGTYPE_INFORMATION, "While parsing");
    for (Diagnostic& message : messages_) diagnostics.Report(std::move(message));
    diagnostics.Report(
        {.severity = Severity::Error,
         .position = compiling_,
         .message = "the compiler cannot make sense of something in this function; look at your last edit",
         .notes = {fmt::format("AngelScript failed its assertion '{}'", assertion)}});
}

} // namespace pinion::script
