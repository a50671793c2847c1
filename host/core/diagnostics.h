#pragma once

#include "core/name.h"

#include <fmt/core.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace pinion {

/// Lines and columns count from 1; 0 means unknown. The file is relative to the project's root.
struct SourcePosition {
    Name file;
    int line = 0;
    int column = 0;

    bool operator==(const SourcePosition&) const = default;
};

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    SourcePosition position;
    std::string message;
    /// Such as GMP001.
    std::string code = {};
    /// Further lines, such as a script's stack.
    std::vector<std::string> notes = {};

    /// `file:line:column: error: message [code]`, then the notes, indented.
    std::string Format() const;
    bool operator==(const Diagnostic&) const = default;
};

/// Collects problems. One that is already listed is not listed again.
class Diagnostics {
public:
    void Report(Diagnostic diagnostic);
    void Error(SourcePosition position, std::string message, std::string code = {});
    void Warning(SourcePosition position, std::string message, std::string code = {});
    void Clear();

    const std::vector<Diagnostic>& All() const { return all_; }
    /// Counts repeats too, so a caller can tell whether its own work failed.
    int ErrorCount() const { return errorCount_; }
    bool HasErrors() const { return errorCount_ > 0; }
    /// Does nothing when there is none.
    void ThrowFirstError() const;
    /// Every diagnostic, formatted, each ending in a newline.
    std::string Text() const;

    /// Called for each new diagnostic.
    std::function<void(const Diagnostic&)> onReport;

private:
    std::vector<Diagnostic> all_;
    int errorCount_ = 0;
};

/// Bad input or a misuse of the API. Inside a script call it becomes a script error.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, SourcePosition position = {})
        : std::runtime_error(message), position_(position) {}
    SourcePosition Position() const { return position_; }
    /// `fallback` if it names no file.
    SourcePosition PositionOr(SourcePosition fallback) const { return position_.file.Empty() ? fallback : position_; }

private:
    SourcePosition position_;
};

[[noreturn]] void ThrowError(SourcePosition position, fmt::string_view format, fmt::format_args args);

template <class... Args> [[noreturn]] void Fail(fmt::format_string<Args...> format, Args&&... args) {
    ThrowError({}, format, fmt::make_format_args(args...));
}

template <class... Args>
[[noreturn]] void FailAt(SourcePosition position, fmt::format_string<Args...> format, Args&&... args) {
    ThrowError(position, format, fmt::make_format_args(args...));
}

} // namespace pinion
