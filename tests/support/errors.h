#pragma once

#include "core/diagnostics.h"
#include "core/function_ref.h"

namespace pinion::test {

/// The Error that `work` throws, formatted as a diagnostic, or "no error".
inline std::string ErrorOf(FunctionRef<void()> work) {
    try {
        work();
    } catch (const Error& error) {
        return Diagnostic{Severity::Error, error.Position(), error.what()}.Format();
    }
    return "no error";
}

} // namespace pinion::test
