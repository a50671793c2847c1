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

constexpr int kInputFileVersion = 3;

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

InputScript::InputScript(std::string_view bytes, Name file, const std::vector<Name>& actions) {
    const std::string text = NormalizeLineEnds(DecodeText(bytes, file).text);
    for (std::string_view rest = text; !rest.empty();) {
        const char* const lineEnd = rest.data() + std::min(rest.find('\n'), rest.size());
        std::string_view line = TakeInputLine(rest);
        if (line.empty() || IsHeadingLine(line)) continue;
        const std::array columns = {TakeColumn(line), TakeColumn(line), TakeColumn(line)};
        size_t reading = 0;
        try {
            if (changes_.empty() && EqualsIgnoreCase(columns[0], "Version") && columns[2].empty()) {
                RefuseNewerVersion(ParseInteger(columns[++reading], 1), kInputFileVersion);
                continue;
            }
            if (EqualsIgnoreCase(columns[1], "input.MouseScreen")) {
                const std::string_view y = TakeColumn(line);
                if (y.empty() || !line.empty()) Fail("the pointer takes X and Y: '30 input.MouseScreen 160 90'");
                const int64_t step = ParseInteger(columns[reading], 0, INT64_MAX);
                reading = 2;
                changes_.push_back({step, Vec2{ParseFloat(columns[reading]), ParseFloat(y)}});
                continue;
            }
            const bool types = EqualsIgnoreCase(columns[1], "input.Type");
            if (columns[2].empty() || (!line.empty() && !types))
                Fail("a line is STEP ACTION VALUE, such as '30 Jump 1'");
            const int64_t step = ParseInteger(columns[reading], 0, INT64_MAX);
            const std::string_view subject = columns[++reading];
            if (types || EqualsIgnoreCase(subject, "input.Edit")) {
                Typed typed;
                const std::string_view value = columns[++reading];
                types ? AppendTypedText(typed.text, ReadQuoted({value.data(), lineEnd}))
                      : AppendTypedKey(typed.text, value);
                changes_.push_back({step, std::move(typed)});
            } else if (EqualsIgnoreCase(subject, "input.Focused")) {
                changes_.push_back({step, Focus{ParseInteger(columns[++reading], 0, 1) != 0}});
            } else if (EqualsIgnoreCase(subject, "input.LastDevice")) {
                changes_.push_back({step, FindInputDevice(columns[++reading])});
            } else if (EqualsIgnoreCase(subject, "input.GamepadKind")) {
                changes_.push_back({step, FindGamepadKind(columns[++reading])});
            } else {
                const size_t action = FindAction(actions, subject);
                const float value = ParseFloat(columns[++reading]);
                if (std::abs(value) > 1) Fail("an action's value runs from -1 to 1, so it cannot be {}", value);
                changes_.push_back({step, ActionValue{action, value}});
            }
        } catch (const Error& error) {
            const auto offset = static_cast<size_t>(columns[reading].data() - text.data());
            throw Error(error.what(), LineCounter(text, file).At(offset));
        }
    }
    std::ranges::stable_sort(changes_, {}, &Change::step);
}

void InputScript::Apply(int64_t step, FrameInput& frame) const {
    const auto first = std::ranges::lower_bound(changes_, step, {}, &Change::step);
    for (const Change& change : std::span(first, std::ranges::upper_bound(changes_, step, {}, &Change::step))) {
        if (const auto* set = std::get_if<ActionValue>(&change.to)) frame.Set(set->action, set->value);
        if (const auto* focus = std::get_if<Focus>(&change.to)) frame.focused = focus->focused;
        if (const auto* device = std::get_if<InputDevice>(&change.to)) frame.Use(*device);
        if (const auto* kind = std::get_if<GamepadKind>(&change.to)) frame.gamepadKind = *kind;
        if (const auto* pointer = std::get_if<Vec2>(&change.to)) frame.mouse = *pointer;
        if (const auto* typed = std::get_if<Typed>(&change.to))
            frame.typed = Name(std::string(frame.typed.View()) + typed->text);
    }
}

} // namespace pinion
