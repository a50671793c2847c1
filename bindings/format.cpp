// The scripts' `format`.
#include "bindings/format_pattern.h"
#include "bindings/parts.h"
#include "core/characters.h"
#include "script/binding/call_rules.h"

#include <fmt/format.h>

namespace pinion::script {
namespace {

constexpr size_t kMostFormatValues = 16;

Shown ShownAs(const asIScriptEngine& engine, int typeId) {
    if (typeId == asTYPEID_FLOAT || typeId == asTYPEID_DOUBLE) return Shown::Real;
    if (typeId <= asTYPEID_DOUBLE) return typeId > asTYPEID_BOOL ? Shown::Whole : Shown::Other;
    const asITypeInfo& type = *engine.GetTypeInfoById(typeId);
    if ((type.GetFlags() & asOBJ_ENUM) != 0) return Shown::Whole;
    if ((type.GetFlags() & asOBJ_VALUE) == 0) return Shown::Other;
    const std::string_view name = type.GetName();
    return name == "string" ? Shown::Text : name == "Vec2" ? Shown::Vector : Shown::Other;
}

// The first placeholder tells, since all have a number or none does.
bool NumbersItsValues(std::string_view pattern) {
    size_t open = pattern.find('{');
    while (open != std::string_view::npos && pattern.substr(open).starts_with("{{")) open = pattern.find('{', open + 2);
    return open != std::string_view::npos && pattern.find_first_of("0123456789", open) == open + 1;
}

// What a dictionary holds is known only when the call runs, so a call with such a value is checked then.
const char* CheckLiteralPattern(asIScriptEngine* engine, const void* literal, const int* typeIds, asUINT count) {
    static thread_local std::string problem;
    std::array<Shown, kMostFormatValues> values{};
    for (asUINT i = 0; i < count; i++) {
        const asITypeInfo* type = engine->GetTypeInfoById(typeIds[i]);
        const bool unknown = type != nullptr && type->GetName() == std::string_view("dictionaryValue");
        values[i] = unknown ? Shown::Whole : ShownAs(*engine, typeIds[i]);
    }
    try {
        const std::string_view pattern = *static_cast<const String*>(literal);
        size_t taken = 0;
        ReadPattern(
            pattern, std::span(values).first(count), [](std::string_view) {},
            [&taken](const Placeholder&) { taken++; });
        // A text that is written in the call is no translation, so a spare value is a slip.
        if (taken < count && !NumbersItsValues(pattern))
            Fail("format: the text takes {} value{}, but is given {}", taken, taken == 1 ? "" : "s", count);
        return nullptr;
    } catch (const Error& error) {
        return (problem = error.what()).c_str();
    }
}

void Pad(String& text, size_t start, const Placeholder& placeholder, char usualAlign) {
    if (placeholder.width == 0) return;
    const size_t length = CountGraphemes(std::string_view(text).substr(start));
    const size_t missing = placeholder.width - std::min(length, placeholder.width);
    const char align = placeholder.align != 0 ? placeholder.align : usualAlign;
    const size_t before = align == '>' ? missing : align == '^' ? missing / 2 : 0;
    for (size_t i = 0; i < missing; i++) text.insert(i < before ? start : text.size(), placeholder.fill);
}

// The digits of a number stand in the text from `start` on.
void FinishNumber(String& text, size_t start, bool negative, bool finite, const Placeholder& placeholder) {
    const size_t wholeEnd = std::min(text.find_first_not_of("0123456789", start), text.size());
    for (size_t at = wholeEnd; placeholder.thousands && at > start + 3; at -= 3) text.insert(at - 3, 1, ',');
    const size_t length = text.size() - start + (negative || placeholder.plus ? 1 : 0);
    if (placeholder.zeros && finite && placeholder.align == 0 && length < placeholder.width)
        text.insert(start, placeholder.width - length, '0');
    if (negative || placeholder.plus) text.insert(start, 1, negative ? '-' : '+');
    Pad(text, start, placeholder, '>');
}

void AppendReal(String& text, double value, const Placeholder& placeholder) {
    const size_t start = text.size();
    const auto out = std::back_inserter(text);
    const double size = std::abs(value);
    const int decimals = placeholder.precision >= 0 ? placeholder.precision : 6;
    if (placeholder.type == 'e') {
        fmt::format_to(out, "{:.{}e}", size, decimals);
    } else if (placeholder.type == 'f' || placeholder.precision >= 0) {
        fmt::format_to(out, "{:.{}f}", size, decimals);
    } else if (size >= 999999.5 && size < 1e15) {
        // Six digits would turn a score into 1.23457e+06.
        fmt::format_to(out, "{:.0f}", size);
    } else {
        fmt::format_to(out, "{:g}", size);
    }
    // What rounds to zero has no sign.
    FinishNumber(text, start, value < 0 && text.find_first_not_of("0.", start) != String::npos, std::isfinite(value),
                 placeholder);
}

void AppendWhole(String& text, const ValueType& type, const void* address, const Placeholder& placeholder) {
    const size_t start = text.size();
    const auto out = std::back_inserter(text);
    const int64_t value = ReadInteger(type, address);
    const bool negative = value < 0 && type.id != asTYPEID_UINT64;
    const uint64_t size = negative ? 0 - static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
    switch (placeholder.type) {
    case 'x': fmt::format_to(out, "{:x}", size); break;
    case 'X': fmt::format_to(out, "{:X}", size); break;
    case 'b': fmt::format_to(out, "{:b}", size); break;
    default: fmt::format_to(out, "{}", size);
    }
    const int decimals = placeholder.precision < 0 && placeholder.type == 'f' ? 6 : placeholder.precision;
    if (decimals > 0) text.append(".").append(static_cast<size_t>(decimals), '0');
    FinishNumber(text, start, negative, true, placeholder);
}

void AppendFormatted(String& text, const ValueType& type, const void* address, Shown shown,
                     const Placeholder& placeholder) {
    const bool byName = type.storage == Storage::Enum && !placeholder.NeedsNumber() && placeholder.precision < 0;
    if (shown == Shown::Real || (shown == Shown::Whole && placeholder.type == 'e'))
        return AppendReal(text, ReadReal(type, address), placeholder);
    if (shown == Shown::Whole && !byName) return AppendWhole(text, type, address, placeholder);
    if (shown == Shown::Vector) {
        AppendReal(text.append("("), Peek<Vec2>(address).x, placeholder);
        AppendReal(text.append(", "), Peek<Vec2>(address).y, placeholder);
        text += ')';
        return;
    }
    const size_t start = text.size();
    AppendText(text, type, address);
    if (placeholder.precision >= 0) {
        std::string_view rest = std::string_view(text).substr(start);
        for (int i = 0; i < placeholder.precision && !rest.empty(); i++) TakeGrapheme(rest);
        text.resize(text.size() - rest.size());
    }
    Pad(text, start, placeholder, '<');
}

// Its data is the number of values.
void RunFormat(const Native& native, void* /*self*/, const char* arguments, void* result) {
    const size_t count = native.Data<size_t>();
    const auto& pattern = detail::ReadArgument<const String&>(native, arguments);
    std::array<std::pair<const ValueType*, const void*>, kMostFormatValues> values{};
    std::array<Shown, kMostFormatValues> shown{};
    for (size_t i = 0; i < count; i++) {
        const Any value = Unwrapped(detail::ReadAny(native, arguments));
        values[i] = {&value.type, value.address};
        shown[i] = ShownAs(native.program->Engine(), value.type.id);
    }
    String text;
    ReadPattern(
        pattern, std::span(shown).first(count), [&](std::string_view piece) { text.append(piece); },
        [&](const Placeholder& placeholder) {
            const auto [type, address] = values[placeholder.index];
            AppendFormatted(text, *type, address, shown[placeholder.index], placeholder);
            native.program->Calls().Charge(1);
        });
    native.program->Calls().ChargeForItems(pattern.size() + text.size());
    new (result) String(std::move(text));
}

} // namespace

void BindFormat(Binder& b) {
    static constexpr std::array<size_t, kMostFormatValues + 1> kCounts = {0, 1,  2,  3,  4,  5,  6,  7, 8,
                                                                          9, 10, 11, 12, 13, 14, 15, 16};
    b.Doc("The text with each `{}` replaced by the next value. `{:03}` pads with zeros, `{:>8}` with spaces, and "
          "`{:.2f}` gives two decimals.");
    b.List(Bound::What::Function, {}, "string format(const string &in text, const ? &in values ...)");
    // The reference leaves out what has a generated name.
    std::string parameters = "const string &in __text";
    for (const size_t& count : kCounts) {
        b.RawFunction(fmt::format("string format({})", parameters), RunFormat, &count);
        SetLiteralCheck(b.GetProgram().Engine(), CheckLiteralPattern);
        parameters += ", const ? &in";
    }
}

} // namespace pinion::script
