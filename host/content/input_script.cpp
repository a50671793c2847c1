#include "content/input_script.h"

#include "content/format_version.h"
#include "core/encoding.h"
#include "core/line_counter.h"
#include "core/parse.h"
#include "core/text.h"
#include "core/unicode.h"
#include "world/input.h"
#include "world/typing.h"

#include <span>

namespace pinion {
namespace {

constexpr int kInputFileVersion = 4;

// Unlike TakeWord it leaves commas alone, so that a decimal comma is refused by name.
std::string_view TakeColumn(std::string_view& line) {
    line = Trim(line);
    size_t length = 0;
    while (length < line.size() && !IsSpace(line[length]) && UnusualSpaceLength(line.substr(length)) == 0) length++;
    const std::string_view column = line.substr(0, length);
    line.remove_prefix(column.size());
    return column;
}

std::string_view TakeInputLine(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return Trim(line.substr(0, line.find('#')));
}

bool IsHeadingLine(std::string_view line) {
    const std::string_view word = TakeColumn(line);
    return EqualsIgnoreCase(word, "Goal") || EqualsIgnoreCase(word, "Scene") || EqualsIgnoreCase(word, "Seed");
}

void ReadHeadingLine(std::string_view line, InputHeading& heading) {
    const std::string_view word = TakeColumn(line);
    const std::string_view value = Trim(line);
    const bool isSeed = EqualsIgnoreCase(word, "Seed");
    std::string& text = EqualsIgnoreCase(word, "Goal") ? heading.goal : heading.scene;
    if (value.empty()) Fail("{} needs a value after it", word);
    if (isSeed ? heading.seed.has_value() : !text.empty()) Fail("an input file has only one {}", word);
    if (isSeed) {
        heading.seed = ParseInteger(value, 0, INT64_MAX);
    } else {
        text = value;
    }
}

// The rest of a line, which is text in double quotes and perhaps a comment.
std::string ReadQuoted(std::string_view rest) {
    if (!rest.starts_with('"')) Fail("input.Type takes a text in double quotes");
    std::string text;
    for (size_t at = 1; at < rest.size(); at++) {
        if (rest[at] == '"') {
            const std::string_view after = Trim(rest.substr(at + 1));
            if (after.empty() || after.starts_with('#')) return text;
            Fail(R"(there is more after the closing quote; write \" for a quote inside the text)");
        }
        if (rest.substr(at).starts_with("\\\"") || rest.substr(at).starts_with("\\\\")) at++;
        text += rest[at];
    }
    Fail("this text has no closing quote");
}

} // namespace

InputHeading ReadInputHeading(std::string_view bytes, Name file) {
    const std::string text = NormalizeLineEnds(DecodeText(bytes, file).text);
    InputHeading heading;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = TakeInputLine(rest);
        try {
            if (IsHeadingLine(line)) ReadHeadingLine(line, heading);
        } catch (const Error& error) {
            throw Error(error.what(), LineCounter(text, file).At(static_cast<size_t>(line.data() - text.data())));
        }
    }
    return heading;
}

InputScript::Change InputScript::ReadChange(std::span<const std::string_view> columns, size_t& reading,
                                            const std::vector<Name>& actions, int players) {
    const auto is = [&](std::string_view subject) { return EqualsIgnoreCase(columns[1], subject); };
    const bool points = is("input.MouseScreen");
    const bool hasPlayer = !is("input.Edit") && !is("input.Focused");
    const size_t playerColumn = points ? 4 : 3;
    if (columns[playerColumn - 1].empty() || !columns[playerColumn + (hasPlayer ? 1 : 0)].empty()) {
        if (points) Fail("the pointer takes X and Y: '30 input.MouseScreen 160 90'");
        Fail("a line is STEP ACTION VALUE{}, such as '30 Jump 1'", hasPlayer ? " [PLAYER]" : "");
    }
    Change change{ParseInteger(columns[reading], 0, INT64_MAX), Focus{}};
    reading = 2;
    const std::string_view value = columns[reading];
    if (points) {
        change.to = Vec2{ParseFloat(value), ParseFloat(columns[3])};
    } else if (is("input.Edit")) {
        Typed typed;
        AppendTypedKey(typed.text, value);
        change.to = std::move(typed);
    } else if (is("input.Focused")) {
        change.to = Focus{ParseInteger(value, 0, 1) != 0};
    } else if (is("input.LastDevice")) {
        change.to = FindInputDevice(value);
    } else if (is("input.GamepadKind")) {
        change.to = FindGamepadKind(value);
    } else if (is("input.Joined")) {
        change.to = Joined{ParseInteger(value, 0, 1) != 0};
    } else if (is("input.Connected")) {
        change.to = Connected{ParseInteger(value, 0, 1) != 0};
    } else {
        reading = 1;
        const size_t action = FindAction(actions, columns[reading]);
        reading = 2;
        const float held = ParseFloat(value);
        if (std::abs(held) > 1) Fail("an action's value runs from -1 to 1, so it cannot be {}", held);
        change.to = ActionValue{action, held};
    }
    if (!columns[playerColumn].empty()) {
        reading = playerColumn;
        change.player = FindPlayer(ParseInteger(columns[reading]), players);
    } else if (hasPlayer && !points) {
        // With no player named, the pointer is the machine's, and the rest is player 0's.
        change.player = FindPlayer(0, players);
    }
    return change;
}

InputScript::InputScript(std::string_view bytes, Name file, const std::vector<Name>& actions, int players) {
    const std::string text = NormalizeLineEnds(DecodeText(bytes, file).text);
    for (std::string_view rest = text; !rest.empty();) {
        const char* const lineEnd = rest.data() + std::min(rest.find('\n'), rest.size());
        std::string_view line = TakeInputLine(rest);
        if (line.empty() || IsHeadingLine(line)) continue;
        std::array<std::string_view, 6> columns;
        for (std::string_view& column : columns) column = TakeColumn(line);
        size_t reading = 0;
        try {
            if (changes_.empty() && EqualsIgnoreCase(columns[0], "Version") && columns[2].empty()) {
                RefuseNewerVersion(ParseInteger(columns[++reading], 1), kInputFileVersion);
                continue;
            }
            if (EqualsIgnoreCase(columns[1], "input.Type") && !columns[2].empty()) {
                Change change{ParseInteger(columns[reading], 0, INT64_MAX), Typed{}};
                reading = 2;
                AppendTypedText(std::get<Typed>(change.to).text, ReadQuoted({columns[reading].data(), lineEnd}));
                changes_.push_back(std::move(change));
            } else {
                changes_.push_back(ReadChange(columns, reading, actions, players));
            }
        } catch (const Error& error) {
            const auto offset = static_cast<size_t>(columns[reading].data() - text.data());
            throw Error(error.what(), LineCounter(text, file).At(offset));
        }
    }
    std::ranges::stable_sort(changes_, {}, &Change::step);
}

void InputScript::ApplyToPlayer(const Change& change, FrameInput& frame) {
    PlayerInput& player = frame.players[static_cast<size_t>(change.player)];
    if (const auto* joined = std::get_if<Joined>(&change.to)) frame.SetPresent(change.player, joined->joined);
    if (const auto* pad = std::get_if<Connected>(&change.to)) player.unplugged = !pad->connected;
    if (const auto* device = std::get_if<InputDevice>(&change.to)) player.device = *device;
    if (const auto* kind = std::get_if<GamepadKind>(&change.to)) player.gamepadKind = *kind;
    if (const auto* pointer = std::get_if<Vec2>(&change.to)) {
        player.ownPointer = true;
        player.mouse = *pointer;
    }
}

void InputScript::Apply(int64_t step, FrameInput& frame) const {
    const auto first = std::ranges::lower_bound(changes_, step, {}, &Change::step);
    for (const Change& change : std::span(first, std::ranges::upper_bound(changes_, step, {}, &Change::step))) {
        if (change.player != kEveryone) ApplyToPlayer(change, frame);
        if (const auto* set = std::get_if<ActionValue>(&change.to)) frame.Set(set->action, set->value, change.player);
        if (const auto* focus = std::get_if<Focus>(&change.to)) frame.focused = focus->focused;
        if (const auto* device = std::get_if<InputDevice>(&change.to)) frame.Use(*device);
        if (const auto* kind = std::get_if<GamepadKind>(&change.to)) frame.gamepadKind = *kind;
        if (const auto* pointer = std::get_if<Vec2>(&change.to); pointer != nullptr && change.player == kEveryone)
            frame.mouse = *pointer;
        if (const auto* typed = std::get_if<Typed>(&change.to))
            frame.typed = Name(std::string(frame.typed.View()) + typed->text);
    }
}

} // namespace pinion
