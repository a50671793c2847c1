#include "core/diagnostics.h"

#include <algorithm>

namespace pinion {
namespace {

// Past this a list helps nobody, and a runaway source of problems would fill the memory.
constexpr size_t kMaxDiagnostics = 1000;

// A message may quote a value of any length. Its cause stands at one end or the other.
void ShortenMessage(std::string& message) {
    constexpr size_t kKeptAtEachEnd = 2000;
    if (message.size() <= 3 * kKeptAtEachEnd) return;
    const auto characterStart = [&](size_t at) {
        for (int back = 0; back < 3 && (static_cast<unsigned char>(message[at]) & 0xC0U) == 0x80; back++) at--;
        return at;
    };
    message = fmt::format("{}...{}", message.substr(0, characterStart(kKeptAtEachEnd)),
                          message.substr(characterStart(message.size() - kKeptAtEachEnd)));
}

} // namespace

std::string Diagnostic::Format() const {
    std::string text(position.file.Empty() ? "pinion" : position.file.View());
    if (position.line > 0) text += fmt::format(":{}:{}", position.line, std::max(position.column, 1));
    text += fmt::format(": {}: {}", severity == Severity::Error ? "error" : "warning", message);
    if (!code.empty()) text += fmt::format(" [{}]", code);
    for (const std::string& note : notes) text += "\n    " + note;
    return text;
}

void Diagnostics::Report(Diagnostic diagnostic) {
    const bool isError = diagnostic.severity == Severity::Error;
    if (isError) errorCount_++;
    const bool firstError = isError && errorCount_ == 1;
    if (all_.size() >= kMaxDiagnostics && !firstError) return;
    ShortenMessage(diagnostic.message);
    if (std::find(all_.begin(), all_.end(), diagnostic) != all_.end()) return;
    all_.push_back(std::move(diagnostic));
    if (onReport) onReport(all_.back());
}

void Diagnostics::Error(SourcePosition position, std::string message, std::string code) {
    Report({Severity::Error, position, std::move(message), std::move(code)});
}

void Diagnostics::Warning(SourcePosition position, std::string message, std::string code) {
    Report({Severity::Warning, position, std::move(message), std::move(code)});
}

void Diagnostics::Clear() {
    all_.clear();
    errorCount_ = 0;
}

void Diagnostics::ThrowFirstError() const {
    const auto first = std::ranges::find(all_, Severity::Error, &Diagnostic::severity);
    if (first != all_.end()) throw pinion::Error(first->message, first->position);
}

std::string Diagnostics::Text() const {
    std::string text;
    for (const Diagnostic& diagnostic : all_) text += diagnostic.Format() + '\n';
    return text;
}

void ThrowError(SourcePosition position, fmt::string_view format, fmt::format_args args) {
    throw Error(fmt::vformat(format, args), position);
}

} // namespace pinion
