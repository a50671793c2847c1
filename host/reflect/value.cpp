#include "reflect/value.h"

#include "core/diagnostics.h"
#include "core/parse.h"
#include "core/text.h"

#include <cstring>

namespace pinion {
namespace {

int ParseEnum(const EnumInfo& info, std::string_view text) {
    text = Trim(text);
    std::string choices;
    for (size_t i = 0; i < info.values.size(); i++) {
        if (EqualsIgnoreCase(info.values[i], text)) return static_cast<int>(i);
        choices.append(i == 0 ? "" : ", ").append(info.values[i]);
    }
    Fail("'{}' is not one of {}{}", text, choices, DidYouMean(text, info.values));
}

uint32_t ParseBits(std::string_view text) {
    if (EqualsIgnoreCase(Trim(text), "all")) return UINT32_MAX;
    if (EqualsIgnoreCase(Trim(text), "none")) return 0;
    return static_cast<uint32_t>(ParseInteger(text, 0, UINT32_MAX));
}

std::string FormatEnum(const EnumInfo& info, int value) {
    const std::string_view name = info.values.at(static_cast<size_t>(value));
    const bool isAcronym = std::none_of(name.begin(), name.end(), [](char c) { return c >= 'a' && c <= 'z'; });
    return isAcronym ? ToLower(name) : ToLower(name.substr(0, 1)).append(name.substr(1));
}

std::string FormatPoints(std::span<const Vec2> points) {
    std::string text;
    for (const Vec2 point : points) text.append(text.empty() ? "" : ", ").append(FormatVec2(point));
    return text;
}

template <class T> T LoadPlain(const void* address) {
    T value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

template <class T> void StorePlain(void* address, const Value& value) {
    const T plain = value.As<T>();
    std::memcpy(address, &plain, sizeof plain);
}

} // namespace

bool Value::Fits(Kind kind) const {
    if (kind == Kind::Enum || kind == Kind::Bits) return kind_ == Kind::Int;
    return kind_ == (kind == Kind::Name ? Kind::Text : kind);
}

bool Value::operator==(const Value& other) const {
    if (kind_ != other.kind_) return false;
    switch (kind_) {
    case Kind::Bool: return bool_ == other.bool_;
    case Kind::Int: return int_ == other.int_;
    case Kind::Float: return float_ == other.float_;
    case Kind::Vec2: return vec2_ == other.vec2_;
    case Kind::Color: return color_ == other.color_;
    case Kind::Node: return node_ == other.node_;
    case Kind::Text: return text_ == other.text_;
    case Kind::Points: return std::equal(points_.begin(), points_.end(), other.points_.begin(), other.points_.end());
    default: return true;
    }
}

Value ParseValue(Type type, std::string_view text) {
    switch (type.kind) {
    case Kind::Bool: return ParseBool(text);
    case Kind::Int: return static_cast<int>(ParseInteger(text));
    case Kind::Bits: return ParseBits(text);
    case Kind::Float: return ParseFloat(text);
    case Kind::Vec2: return ParseVec2(text);
    case Kind::Color: return ParseColor(text);
    case Kind::Enum: return ParseEnum(*type.enumInfo, text);
    case Kind::Name: return Trim(text);
    case Kind::Text: return text;
    default: Fail("a {} cannot be given as text here", TypeName(type));
    }
}

std::string FormatValue(Type type, const Value& value) {
    switch (type.kind) {
    case Kind::Bool: return value.As<bool>() ? "true" : "false";
    case Kind::Int: return std::to_string(value.As<int>());
    case Kind::Bits: return value.As<uint32_t>() == UINT32_MAX ? "all" : std::to_string(value.As<uint32_t>());
    case Kind::Float: return FormatFloat(value.As<float>());
    case Kind::Vec2: return FormatVec2(value.As<Vec2>());
    case Kind::Color: return FormatColor(value.As<Color>());
    case Kind::Enum: return FormatEnum(*type.enumInfo, value.As<int>());
    case Kind::Name:
    case Kind::Text: return value.As<std::string>();
    case Kind::Points: return FormatPoints(value.As<std::span<const Vec2>>());
    default: return {};
    }
}

std::string_view TypeName(Type type) {
    switch (type.kind) {
    case Kind::Bool: return "bool";
    case Kind::Int: return "int";
    case Kind::Bits: return "uint";
    case Kind::Float: return "float";
    case Kind::Vec2: return "Vec2";
    case Kind::Color: return "Color";
    case Kind::Enum: return type.enumInfo->name;
    case Kind::Node: return "Node@";
    case Kind::Name:
    case Kind::Text: return "string";
    case Kind::Points: return "array<Vec2>";
    default: return "void";
    }
}

Value LoadValue(Kind kind, const void* address) {
    switch (kind) {
    case Kind::Bool: return LoadPlain<bool>(address);
    case Kind::Int:
    case Kind::Bits:
    case Kind::Enum: return LoadPlain<int>(address);
    case Kind::Float: return LoadPlain<float>(address);
    case Kind::Vec2: return LoadPlain<Vec2>(address);
    case Kind::Color: return LoadPlain<Color>(address);
    case Kind::Node: return LoadPlain<NodeId>(address);
    case Kind::Name: return LoadPlain<Name>(address);
    case Kind::Text: return *static_cast<const std::string*>(address);
    case Kind::Points: return *static_cast<const std::vector<Vec2>*>(address);
    default: return {};
    }
}

void StoreValue(Kind kind, void* address, const Value& value) {
    switch (kind) {
    case Kind::Bool: return StorePlain<bool>(address, value);
    case Kind::Int:
    case Kind::Bits:
    case Kind::Enum: return StorePlain<int>(address, value);
    case Kind::Float: return StorePlain<float>(address, value);
    case Kind::Vec2: return StorePlain<Vec2>(address, value);
    case Kind::Color: return StorePlain<Color>(address, value);
    case Kind::Node: return StorePlain<NodeId>(address, value);
    case Kind::Name: return StorePlain<Name>(address, value);
    case Kind::Text: *static_cast<std::string*>(address) = value.As<std::string_view>(); return;
    case Kind::Points: {
        const auto points = value.As<std::span<const Vec2>>();
        auto& stored = *static_cast<std::vector<Vec2>*>(address);
        if (points.data() != stored.data() || points.size() != stored.size())
            stored.assign(points.begin(), points.end());
        return;
    }
    default: return;
    }
}

} // namespace pinion
