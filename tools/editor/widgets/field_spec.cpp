#include "editor/widgets/field_spec.h"

#include "core/parse.h"
#include "core/text.h"

namespace pinion::editor {
namespace {

void RequireInBounds(const FieldSpec& spec, double value) {
    if (value < spec.min) Fail("{:g} is less than {:g}", value, spec.min);
    if (value > spec.max) Fail("{:g} is more than {:g}", value, spec.max);
}

std::string CheckedTextOfKind(const FieldSpec& spec, std::string_view text) {
    switch (spec.kind) {
    case Kind::Int: RequireInBounds(spec, static_cast<double>(ParseInteger(text, INT64_MIN, INT64_MAX))); break;
    case Kind::Float: RequireInBounds(spec, ParseDouble(text)); break;
    case Kind::Vec2: {
        const Vec2 vector = ParseVec2(text);
        for (const float part : {vector.x, vector.y}) RequireInBounds(spec, part);
        return FormatVec2(vector);
    }
    case Kind::Bool:
    case Kind::Bits:
    case Kind::Color: return FormatValue({spec.kind}, ParseValue({spec.kind}, text));
    case Kind::Points: return FormatValue({spec.kind}, ParsePoints(text));
    case Kind::Text: return std::string(text);
    default: break;
    }
    return std::string(Trim(text));
}

} // namespace

FieldSpec SpecOf(const Field& field) {
    FieldSpec spec{std::string(field.name), std::string(field.doc), field.type.kind};
    spec.min = field.min;
    spec.max = field.max;
    spec.asset = field.asset;
    spec.readOnly = !field.IsWritable();
    if (field.type.kind != Kind::Enum) return spec;
    for (size_t i = 0; i < field.type.enumInfo->values.size(); i++)
        spec.choices.push_back(FormatValue(field.type, static_cast<int>(i)));
    return spec;
}

std::string CheckedText(const FieldSpec& spec, std::string_view text) {
    try {
        return CheckedTextOfKind(spec, text);
    } catch (const Error& error) {
        Fail("{}: {}", spec.name, error.what());
    }
}

std::string SpacedName(std::string_view name) {
    const auto isLower = [name](size_t i) { return i < name.size() && name[i] >= 'a' && name[i] <= 'z'; };
    std::string spaced;
    for (size_t i = 0; i < name.size(); i++) {
        const bool startsWord = i > 0 && name[i] >= 'A' && name[i] <= 'Z' && isLower(i - 1);
        if (startsWord) spaced += ' ';
        if (i == 0 && isLower(i)) {
            spaced += static_cast<char>(name[i] - 'a' + 'A');
        } else {
            spaced += startsWord && isLower(i + 1) ? static_cast<char>(name[i] - 'A' + 'a') : name[i];
        }
    }
    return spaced;
}

} // namespace pinion::editor
