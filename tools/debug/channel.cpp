#include "debug/channel.h"

#include "core/diagnostics.h"
#include "core/parse.h"
#include "core/text.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

namespace pinion::debug {
namespace {

constexpr int64_t kLargestMessage = int64_t{16} << 20U;
constexpr size_t kLargestHeader = 8192;
constexpr std::string_view kLengthField = "content-length:";

bool AwaitDescriptor(int descriptor, short events, double seconds) {
    pollfd wanted{descriptor, events, 0};
    return poll(&wanted, 1, static_cast<int>(seconds * 1000)) > 0;
}

} // namespace

Channel::Channel() : output_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)) {
    if (output_ < 0) Fail("standard output is closed");
    dup2(STDERR_FILENO, STDOUT_FILENO);
}

Channel::~Channel() { close(output_); }

void Channel::TakeHeader() {
    const size_t end = std::min(buffer_.find("\n\r\n"), buffer_.find("\n\n"));
    if (end == std::string::npos) {
        if (buffer_.size() > kLargestHeader) buffer_.erase(0, buffer_.size() - kLargestHeader);
        return;
    }
    const std::string header = ToLower(buffer_.substr(0, end));
    buffer_.erase(0, buffer_.find('\n', end + 1) + 1);
    // Not only at the start of a line, so that it finds its feet again after a message of the wrong length.
    const size_t field = header.rfind(kLengthField);
    if (field == std::string::npos) Fail("its header has no Content-Length");
    const std::string_view value = std::string_view(header).substr(field + kLengthField.size());
    try {
        length_ = static_cast<size_t>(ParseInteger(Trim(value.substr(0, value.find('\n'))), 0, kLargestMessage));
    } catch (const Error& error) {
        Fail("Content-Length: {}", error.what());
    }
}

std::optional<std::string> Channel::TakeMessage() {
    if (!length_) TakeHeader();
    if (!length_ || buffer_.size() < *length_) return std::nullopt;
    std::string message = buffer_.substr(0, *length_);
    buffer_.erase(0, message.size());
    length_.reset();
    return message;
}

std::optional<std::string> Channel::Receive(double seconds) {
    if (std::optional<std::string> message = TakeMessage()) return message;
    if (closed_ || !AwaitDescriptor(STDIN_FILENO, POLLIN, seconds)) return std::nullopt;
    std::array<char, 65536> bytes;
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) buffer_.append(bytes.data(), static_cast<size_t>(count));
    closed_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    return TakeMessage();
}

void Channel::Send(std::string_view message) {
    const std::string framed = fmt::format("Content-Length: {}\r\n\r\n{}", message.size(), message);
    for (std::string_view rest = framed; !rest.empty();) {
        const ssize_t count = write(output_, rest.data(), rest.size());
        if (count >= 0) {
            rest.remove_prefix(static_cast<size_t>(count));
        } else if (errno == EAGAIN) {
            AwaitDescriptor(output_, POLLOUT, 1);
        } else if (errno != EINTR) {
            closed_ = true;
            return;
        }
    }
}

} // namespace pinion::debug
