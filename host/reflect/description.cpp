#include "reflect/description.h"

#include "core/text.h"

#include <set>

namespace pinion {
namespace {

struct Range {
    float min = -kLargestNumber;
    float max = kLargestNumber;
    bool minExcluded = false;

    bool Has(float number) const { return (minExcluded ? number > min : number >= min) && number <= max; }
};

std::string RangeText(const Range& range, float number) {
    if (!std::isfinite(number)) return "a finite number";
    if (number > range.max) return fmt::format("at most {}", range.max);
    return fmt::format("{} {}", range.minExcluded ? "above" : "at least", range.min);
}

// What the value would have to be, or nothing when it is fine.
std::string Objection(Type type, const Range& range, const Value& value) {
    const auto first = [&](std::initializer_list<float> numbers) {
        for (const float number : numbers) {
            if (!range.Has(number)) return fmt::format("{}, not {}", RangeText(range, number), number);
        }
        return std::string();
    };
    if (!value.Fits(type.kind)) return fmt::format("of type {}", TypeName(type));
    switch (type.kind) {
    case Kind::Int: return first({static_cast<float>(value.As<int>())});
    case Kind::Float: return first({value.As<float>()});
    case Kind::Vec2: return first({value.As<Vec2>().x, value.As<Vec2>().y});
    case Kind::Color: {
        const auto color = value.As<Color>();
        return first({color.r, color.g, color.b, color.a});
    }
    case Kind::Enum:
        if (value.As<uint32_t>() < type.enumInfo->values.size()) return {};
        return fmt::format("a {}, not {}", type.enumInfo->name, value.As<int>());
    case Kind::Points:
        for (const Vec2 point : value.As<std::span<const Vec2>>()) {
            if (!range.Has(point.x) || !range.Has(point.y)) return first({point.x, point.y});
        }
        return {};
    default: return {};
    }
}

// The common cases, which scripts meet in every step, without building a string.
bool IsPlainlyValid(Kind kind, const Range& range, const Value& value) {
    if (kind != value.Holds()) return false;
    if (kind == Kind::Float) return range.Has(value.As<float>());
    if (kind == Kind::Vec2) return range.Has(value.As<Vec2>().x) && range.Has(value.As<Vec2>().y);
    return kind == Kind::Bool || kind == Kind::Node || kind == Kind::Text;
}

void VerifyMemberNames(const Description& description) {
    std::set<std::string_view> names;
    // Methods may overload one another.
    for (const Method& method : description.methods) names.insert(method.name);
    const auto claim = [&](std::string_view name) {
        if (!names.insert(name).second) Fail("{} has two members named '{}'", description.name, name);
    };
    for (const Field& field : description.fields) {
        if (field.access != Access::Hidden) claim(field.name);
    }
    for (const SignalInfo& signal : description.signals) claim(signal.key->name);
}

} // namespace

void Field::Validate(const Value& value) const {
    const Range range{min, max, minExcluded};
    if (IsPlainlyValid(type.kind, range, value)) return;
    const std::string objection = Objection(type, range, value);
    if (!objection.empty()) Fail("{}.{} must be {}", owner->name, name, objection);
}

void Method::Validate(const Value* arguments) const {
    for (size_t i = 0; i < parameters.size(); i++) {
        if (IsPlainlyValid(parameters[i].type.kind, {}, arguments[i])) continue;
        const std::string objection = Objection(parameters[i].type, {}, arguments[i]);
        if (!objection.empty()) Fail("{}.{}: {} must be {}", owner->name, name, parameters[i].name, objection);
    }
}

const Field* Description::FindField(std::string_view fieldName) const {
    for (const Field& field : fields) {
        if (field.access != Access::Hidden && EqualsIgnoreCase(field.name, fieldName)) return &field;
    }
    return nullptr;
}

const Method* Description::FindMethod(std::string_view methodName) const {
    for (const Method& method : methods) {
        if (EqualsIgnoreCase(method.name, methodName)) return &method;
    }
    return nullptr;
}

const Field& Description::FieldAt(size_t offset) const {
    for (const Field& field : fields) {
        if (field.size > 0 && field.offset == offset) return field;
    }
    Fail("{} describes no field at offset {}", name, offset);
}

std::vector<std::string_view> Description::FieldNames(Access mostRestricted) const {
    std::vector<std::string_view> names;
    for (const Field& field : fields) {
        if (field.access <= mostRestricted) names.push_back(field.name);
    }
    return names;
}

std::vector<Parameter> NameParameters(std::initializer_list<Type> types, std::string_view names) {
    std::vector<Parameter> parameters;
    for (const Type& type : types) {
        size_t end = 0;
        for (int depth = 0; end < names.size() && (depth > 0 || names[end] != ','); end++) {
            depth += static_cast<int>(names[end] == '(') - static_cast<int>(names[end] == ')');
        }
        const std::string_view item = names.substr(0, end);
        names.remove_prefix(std::min(end + 1, names.size()));
        const size_t equals = std::min(item.find('='), item.size());
        parameters.push_back(
            {type, Trim(item.substr(0, equals)), Trim(item.substr(std::min(equals + 1, item.size())))});
        if (parameters.back().name.empty() || type.kind == Kind::Opaque)
            Fail("a parameter lacks a name or a known type");
    }
    if (!Trim(names).empty()) Fail("no parameter for the name '{}'", names);
    return parameters;
}

void VerifyDescription(const Description& description) {
    VerifyMemberNames(description);
    std::vector<const Field*> stored;
    for (const Field& field : description.fields) {
        if (field.type.kind == Kind::Opaque && field.access != Access::Hidden) {
            Fail("{}.{} has a type that only a hidden field may have", description.name, field.name);
        }
        if (field.size > 0) stored.push_back(&field);
    }
    if (description.isService) return;
    std::sort(stored.begin(), stored.end(), [](const Field* a, const Field* b) { return a->offset < b->offset; });
    const auto refuseGap = [&](size_t from, size_t to, size_t alignment) {
        // Padding is always shorter than the alignment of what follows it.
        if (to < from || to - from >= alignment) {
            Fail("{} has a member at offset {} that is not described exactly once", description.name, from);
        }
    };
    size_t end = sizeof(Component);
    for (const Field* field : stored) {
        refuseGap(end, field->offset, field->alignment);
        end = field->offset + field->size;
    }
    refuseGap(end, description.size, description.alignment);
}

size_t NextTypeSlot() {
    static size_t next = 0;
    return next++;
}

} // namespace pinion
