#pragma once

#include "script/debug/reader.h"

namespace pinion::script::debug {

/// One call on the stack and the names that its code can see. With no context, it sees only what is global.
struct Frame {
    Reader reader;
    asIScriptContext* context = nullptr;
    asUINT level = 0;
    SourcePosition position;

    asIScriptFunction* Function() const { return context != nullptr ? context->GetFunction(level) : nullptr; }
    std::optional<Datum> This() const;
    /// Parameters, then locals, then `this`.
    void ListLocals(MemberSink sink) const;
    void ListGlobals(MemberSink sink) const;
    /// As the compiler would look it up. Throws an Error that suggests the nearest name.
    Datum Resolve(std::string_view name) const;
};

/// The function has a local of this name, but not where it now stands.
class NotInScope : public Error {
public:
    using Error::Error;
};

} // namespace pinion::script::debug
