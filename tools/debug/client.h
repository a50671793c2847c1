#pragma once

#include "debug/channel.h"
#include "debug/json.h"
#include "debug/source_paths.h"

namespace pinion::debug {

struct Request {
    int64_t seq = 0;
    std::string command;
    Json arguments;
};

/// The editor at the other end: its messages, and its way of counting lines and spelling paths.
class Client {
public:
    /// Whatever is no request is passed over, with a word in the client's console.
    std::optional<Request> Receive(double seconds);
    bool Gone() const { return channel_.Closed(); }
    void Respond(const Request& request, Json body);
    void Refuse(const Request& request, const std::string& message);
    void Event(const char* name, Json body = nullptr);
    void Output(const char* category, std::string_view line, SourcePosition position);

    /// From the arguments of `initialize`.
    void TakeConventions(const Json& arguments);
    int LineFromClient(int64_t line) const {
        return static_cast<int>(std::min<int64_t>(line + 1 - firstLine_, INT32_MAX));
    }
    int LineForClient(int line) const { return line - 1 + firstLine_; }
    Json Source(const std::string& path) const;
    /// Adds `source`, `line` and `column`.
    void AddPosition(Json& object, SourcePosition position) const;

    SourcePaths paths;

private:
    void Send(Json message);

    Channel channel_;
    int64_t lastSeq_ = 0;
    int firstLine_ = 1;
    int firstColumn_ = 1;
    bool wantsUris_ = false;
};

} // namespace pinion::debug
