#include "debug/client.h"

namespace pinion::debug {
namespace {

// Copying and printing JSON recurse.
constexpr int kDeepestMessage = 64;

Request ParseRequest(const std::string& text) {
    const auto limitDepth = [](int depth, Json::parse_event_t, Json&) {
        if (depth > kDeepestMessage) Fail("it nests more than {} deep", kDeepestMessage);
        return true;
    };
    const Json message = Json::parse(text, limitDepth, false);
    if (!message.is_object()) Fail("it is not a JSON object");
    const std::optional<int64_t> seq = NumberArgument(message, "seq", INT64_MAX);
    if (TextArgument(message, "type") != "request" || !seq) Fail("it is not a request with a seq");
    const Json& command = Argument(message, "command");
    return {*seq, command.is_string() ? command.get<std::string>() : "", Argument(message, "arguments")};
}

Json ResponseTo(const Request& request, bool success) {
    return {{"type", "response"}, {"request_seq", request.seq}, {"command", request.command}, {"success", success}};
}

} // namespace

std::optional<Request> Client::Receive(double seconds) {
    try {
        const std::optional<std::string> text = channel_.Receive(seconds);
        if (text) return ParseRequest(*text);
    } catch (const Error& error) {
        Output("console", fmt::format("a message to the debugger was ignored: {}", error.what()), {});
    }
    return std::nullopt;
}

void Client::Send(Json message) {
    message["seq"] = ++lastSeq_;
    // A script's string can hold any bytes.
    channel_.Send(message.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void Client::Respond(const Request& request, Json body) {
    Json response = ResponseTo(request, true);
    if (!body.is_null()) response["body"] = std::move(body);
    Send(std::move(response));
}

void Client::Refuse(const Request& request, const std::string& message) {
    Json response = ResponseTo(request, false);
    response["message"] = message;
    // Braces in a format name its variables.
    const bool plain = message.find('{') == std::string::npos;
    response["body"]["error"] = {{"id", 1},
                                 {"format", plain ? message : "{_message}"},
                                 {"variables", {{"_message", message}}},
                                 {"showUser", request.command == "launch" || request.command == "attach"}};
    Send(std::move(response));
}

void Client::Event(const char* name, Json body) {
    Json event = {{"type", "event"}, {"event", name}};
    if (!body.is_null()) event["body"] = std::move(body);
    Send(std::move(event));
}

void Client::Output(const char* category, std::string_view line, SourcePosition position) {
    Json body = {{"category", category}, {"output", std::string(line) + '\n'}};
    if (!position.file.Empty() && position.line > 0) AddPosition(body, position);
    Event("output", std::move(body));
}

void Client::TakeConventions(const Json& arguments) {
    firstLine_ = FlagArgument(arguments, "linesStartAt1").value_or(true) ? 1 : 0;
    firstColumn_ = FlagArgument(arguments, "columnsStartAt1").value_or(true) ? 1 : 0;
    const std::string format = TextArgument(arguments, "pathFormat");
    if (!format.empty() && format != "path" && format != "uri") Fail("pathFormat must be 'path' or 'uri'");
    wantsUris_ = format == "uri";
}

Json Client::Source(const std::string& path) const {
    return {{"name", std::filesystem::path(path).filename().string()}, {"path", wantsUris_ ? UriOfPath(path) : path}};
}

void Client::AddPosition(Json& object, SourcePosition position) const {
    object["source"] = Source(paths.PathOf(position.file));
    object["line"] = LineForClient(position.line);
    object["column"] = std::max(position.column, 1) - 1 + firstColumn_;
}

} // namespace pinion::debug
