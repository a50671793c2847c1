#pragma once

#include "core/math.h"
#include "core/name.h"
#include "core/node_id.h"

#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace pinion {

/// The types that a field, a parameter or a result can have.
enum class Kind : uint8_t {
    Void,
    Bool,
    Int,
    Bits, ///< uint32_t, a bit set
    Float,
    Vec2,
    Color,
    Enum,
    Node,
    Name,   ///< Name
    Text,   ///< std::string in a field, std::string_view in a call
    Points, ///< std::vector<Vec2>
    Opaque, ///< hidden state of any other plain type, or a vector of one
};

/// An enum that files and scripts can name. Its values count from 0.
/// For `enum class E`, declare `const EnumInfo& DescribeEnum(E)` beside it.
struct EnumInfo {
    std::string_view name;
    /// As scripts spell them. Files take any letter case.
    std::vector<std::string_view> values;
};

struct Type {
    Kind kind = Kind::Void;
    const EnumInfo* enumInfo = nullptr;

    bool operator==(const Type&) const = default;
};

template <class T> Type TypeOf() {
    if constexpr (std::is_void_v<T>)
        return {Kind::Void};
    else if constexpr (std::is_same_v<T, bool>)
        return {Kind::Bool};
    else if constexpr (std::is_same_v<T, int>)
        return {Kind::Int};
    else if constexpr (std::is_same_v<T, uint32_t>)
        return {Kind::Bits};
    else if constexpr (std::is_same_v<T, float>)
        return {Kind::Float};
    else if constexpr (std::is_same_v<T, Vec2>)
        return {Kind::Vec2};
    else if constexpr (std::is_same_v<T, Color>)
        return {Kind::Color};
    else if constexpr (std::is_same_v<T, NodeId>)
        return {Kind::Node};
    else if constexpr (std::is_same_v<T, Name>)
        return {Kind::Name};
    else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>)
        return {Kind::Text};
    else if constexpr (std::is_same_v<T, std::vector<Vec2>> || std::is_same_v<T, std::span<const Vec2>>)
        return {Kind::Points};
    else if constexpr (sizeof(T) == sizeof(int) && requires(T value) { DescribeEnum(value); })
        return {Kind::Enum, &DescribeEnum(T{})};
    else
        return {Kind::Opaque};
}

/// One value of any kind. It only views text and points, so it is plain data and never allocates.
/// An enum or a bit set is held as Int, and a Name as Text.
class Value {
public:
    // NOLINTBEGIN(google-explicit-constructor): a Value stands for any of these
    Value() : words_{} {}
    Value(bool value) : Value(Kind::Bool) { bool_ = value; }
    Value(int value) : Value(Kind::Int) { int_ = value; }
    Value(uint32_t value) : Value(static_cast<int>(value)) {}
    Value(float value) : Value(Kind::Float) { float_ = value; }
    Value(Vec2 value) : Value(Kind::Vec2) { vec2_ = value; }
    Value(Color value) : Value(Kind::Color) { color_ = value; }
    Value(NodeId value) : Value(Kind::Node) { node_ = value; }
    Value(std::string_view value) : kind_(Kind::Text), text_(value) {}
    Value(const char* value) : Value(std::string_view(value)) {}
    Value(const std::string& value) : Value(std::string_view(value)) {}
    Value(Name value) : Value(value.View()) {}
    Value(std::span<const Vec2> value) : kind_(Kind::Points), points_(value) {}
    Value(const std::vector<Vec2>& value) : Value(std::span<const Vec2>(value)) {}
    template <class E>
    requires std::is_enum_v<E> Value(E value) : Value(static_cast<int>(value)) {}
    // NOLINTEND(google-explicit-constructor)

    Kind Holds() const { return kind_; }
    /// Whether it can be stored in a field of this kind.
    bool Fits(Kind kind) const;

    /// T must match what it holds.
    template <class T> T As() const {
        if constexpr (std::is_same_v<T, bool>)
            return bool_;
        else if constexpr (std::is_same_v<T, float>)
            return float_;
        else if constexpr (std::is_same_v<T, Vec2>)
            return vec2_;
        else if constexpr (std::is_same_v<T, Color>)
            return color_;
        else if constexpr (std::is_same_v<T, NodeId>)
            return node_;
        else if constexpr (std::is_same_v<T, std::span<const Vec2>>)
            return points_;
        else if constexpr (std::is_same_v<T, Name>)
            return Name::MadeUp(text_);
        else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
            return static_cast<T>(int_);
        else
            return T(text_);
    }

    bool operator==(const Value& other) const;

private:
    explicit Value(Kind kind) : kind_(kind), words_{} {}

    struct Words {
        uint64_t low;
        uint64_t high;
    };
    Kind kind_ = Kind::Void;
    union {
        Words words_;
        bool bool_;
        int int_;
        float float_;
        Vec2 vec2_;
        Color color_;
        NodeId node_;
        std::string_view text_;
        std::span<const Vec2> points_;
    };
};

/// Reads a value as a file spells it, or throws an Error. Text is viewed, not copied.
/// Not for nodes, which files give as paths, nor for points, which need storage.
Value ParseValue(Type type, std::string_view text);
/// As a file spells it. Not for nodes.
std::string FormatValue(Type type, const Value& value);
/// As scripts spell it: `float`, `Node@`, `Side`.
std::string_view TypeName(Type type);

/// Reads or writes the C++ object that a field of this kind has.
Value LoadValue(Kind kind, const void* address);
void StoreValue(Kind kind, void* address, const Value& value);

} // namespace pinion
