#include "bindings/parts.h"
#include "core/parse.h"

namespace pinion::script {
namespace {

float Divisor(float number) {
    if (number == 0) Fail("division by zero");
    return number;
}

template <class T> void BindPlainValue(Binder& b, const std::string& name) {
    constexpr bool kIsVec2 = std::is_same_v<T, Vec2>;
    b.Type(name, sizeof(T), asOBJ_VALUE | asOBJ_POD);
    b.As(kIsVec2 ? Intrinsic::Vec2Zero : Intrinsic::None).Behaviour(name, asBEHAVE_CONSTRUCT, "void f()", [](T& self) {
        self = {};
    });
    b.As(kIsVec2 ? Intrinsic::Vec2Copy : Intrinsic::None)
        .Behaviour(name, asBEHAVE_CONSTRUCT, fmt::format("void f(const {} &in)", name),
                   [](T& self, const T& other) { self = other; });
    b.Method(name, fmt::format("bool opEquals(const {} &in) const", name),
             [](const T& x, const T& y) { return x == y; });
}

template <class T> struct NamedConstant {
    const char* name;
    T value;
    const char* doc;
};

constexpr auto kVec2Constants = std::to_array<NamedConstant<Vec2>>({{"Zero", {0, 0}, "(0, 0)."},
                                                                    {"One", {1, 1}, "(1, 1)."},
                                                                    {"Left", {-1, 0}, "(-1, 0)."},
                                                                    {"Right", {1, 0}, "(1, 0)."},
                                                                    {"Up", {0, -1}, "(0, -1)."},
                                                                    {"Down", {0, 1}, "(0, 1)."}});

constexpr auto kColorConstants =
    std::to_array<NamedConstant<Color>>({{"White", {1, 1, 1, 1}, "(1, 1, 1). As a tint it changes nothing."},
                                         {"Black", {0, 0, 0, 1}, "(0, 0, 0)."},
                                         {"Gray", {0.5F, 0.5F, 0.5F, 1}, "(0.5, 0.5, 0.5)."},
                                         {"Red", {1, 0, 0, 1}, "(1, 0, 0)."},
                                         {"Green", {0, 1, 0, 1}, "(0, 1, 0)."},
                                         {"Blue", {0, 0, 1, 1}, "(0, 0, 1)."},
                                         {"Yellow", {1, 1, 0, 1}, "(1, 1, 0)."},
                                         {"Cyan", {0, 1, 1, 1}, "(0, 1, 1)."},
                                         {"Magenta", {1, 0, 1, 1}, "(1, 0, 1)."},
                                         {"Orange", {1, 0.5F, 0, 1}, "(1, 0.5, 0)."},
                                         {"Purple", {0.5F, 0, 0.5F, 1}, "(0.5, 0, 0.5)."},
                                         {"Transparent", {1, 1, 1, 0}, "White with no opacity, to fade a tint to."}});

// They are in a namespace that has the type's name.
template <class Constants> void BindConstants(Binder& b, const char* type, const Constants& constants) {
    b.Namespace(type);
    for (const auto& constant : constants) {
        b.Doc(constant.doc);
        b.Constant(fmt::format("const {} {}", type, constant.name), &constant.value);
    }
    b.Namespace("");
}

void BindVec2Operators(Binder& b) {
    using V = const Vec2&;
    b.As(Intrinsic::Vec2Add).Method("Vec2", "Vec2 opAdd(const Vec2 &in) const", [](V x, V y) { return x + y; });
    b.As(Intrinsic::Vec2Subtract).Method("Vec2", "Vec2 opSub(const Vec2 &in) const", [](V x, V y) { return x - y; });
    b.As(Intrinsic::Vec2Negate).Method("Vec2", "Vec2 opNeg() const", [](V x) { return -x; });
    b.As(Intrinsic::Vec2Scale).Method("Vec2", "Vec2 opMul(float) const", [](V x, float s) { return x * s; });
    b.As(Intrinsic::Vec2Scale).Method("Vec2", "Vec2 opMul_r(float) const", [](V x, float s) { return x * s; });
    b.As(Intrinsic::Vec2Multiply).Method("Vec2", "Vec2 opMul(const Vec2 &in) const", [](V x, V y) { return x * y; });
    b.As(Intrinsic::Vec2Divide).Method("Vec2", "Vec2 opDiv(float) const", [](V x, float s) { return x / Divisor(s); });
    b.As(Intrinsic::Vec2AddAssign).Method("Vec2", "Vec2 &opAddAssign(const Vec2 &in)", [](Vec2& x, V y) -> Vec2& {
        return x += y;
    });
    b.As(Intrinsic::Vec2SubtractAssign).Method("Vec2", "Vec2 &opSubAssign(const Vec2 &in)", [](Vec2& x, V y) -> Vec2& {
        return x -= y;
    });
    b.As(Intrinsic::Vec2ScaleAssign).Method("Vec2", "Vec2 &opMulAssign(float)", [](Vec2& x, float s) -> Vec2& {
        return x *= s;
    });
    b.Method("Vec2", "Vec2 &opMulAssign(const Vec2 &in)", [](Vec2& x, V y) -> Vec2& { return x = x * y; });
    b.Method("Vec2", "Vec2 &opDivAssign(float)", [](Vec2& x, float s) -> Vec2& { return x = x / Divisor(s); });
}

} // namespace

void BindVec2(Binder& b) {
    using V = const Vec2&;
    b.Doc("A point, a size or a direction. x is right and y is down. `*` between two multiplies their parts.");
    BindPlainValue<Vec2>(b, "Vec2");
    b.Doc("From its parts, or from a list such as `{1, 2}`. With none it is zero.");
    b.As(Intrinsic::Vec2FromParts)
        .Behaviour("Vec2", asBEHAVE_CONSTRUCT, "void f(float x, float y)", [](Vec2& self, float x, float y) {
            self = {x, y};
        });
    b.Behaviour("Vec2", asBEHAVE_LIST_CONSTRUCT, "void f(const int &in) {float, float}",
                [](Vec2& self, V list) { self = list; });
    b.Doc("To the right.");
    b.Property("Vec2", "float X", offsetof(Vec2, x));
    b.Doc("Downward.");
    b.Property("Vec2", "float Y", offsetof(Vec2, y));
    BindConstants(b, "Vec2", kVec2Constants);
    BindVec2Operators(b);
    b.Doc("How long it is.");
    b.As(Intrinsic::Vec2Length).Method("Vec2", "float Length() const", [](V x) { return Length(x); });
    b.Doc("The square of its length, which is quicker for comparing.");
    b.As(Intrinsic::Vec2LengthSquared).Method("Vec2", "float LengthSquared() const", [](V x) {
        return LengthSquared(x);
    });
    b.Doc("The same direction with length 1. Zero stays zero.");
    b.As(Intrinsic::Vec2Normalized).Method("Vec2", "Vec2 Normalized() const", [](V x) { return Normalized(x); });
    b.Doc("The same direction, no longer than the limit.");
    b.As(Intrinsic::Vec2LimitLength).Method("Vec2", "Vec2 LimitLength(float limit) const", [](V x, float limit) {
        return LimitLength(x, limit);
    });
    b.Doc("How far away a point is.");
    b.As(Intrinsic::Vec2Distance).Method("Vec2", "float DistanceTo(const Vec2 &in to) const", [](V x, V y) {
        return Length(y - x);
    });
    b.Doc("Towards a point, with length 1.");
    b.As(Intrinsic::Vec2DirectionTo).Method("Vec2", "Vec2 DirectionTo(const Vec2 &in to) const", [](V x, V y) {
        return Normalized(y - x);
    });
    b.Doc("The dot product.");
    b.As(Intrinsic::Vec2Dot).Method("Vec2", "float Dot(const Vec2 &in other) const", [](V x, V y) {
        return Dot(x, y);
    });
    b.Doc("The cross product: positive when the other lies clockwise of it.");
    b.Method("Vec2", "float Cross(const Vec2 &in other) const", [](V x, V y) { return Cross(x, y); });
    b.Doc("In degrees clockwise from the x axis, from -180 to 180.");
    b.Method("Vec2", "float Angle() const", [](V x) { return AngleOf(x); });
    b.Doc("Turned clockwise.");
    b.Method("Vec2", "Vec2 Rotated(float degrees) const",
             [](V x, float degrees) { return Rotated(x, Direction(degrees)); });
    b.Doc("A quarter turn clockwise.");
    b.Method("Vec2", "Vec2 Perpendicular() const", [](V x) { return Perpendicular(x); });
    b.Doc("With both parts made positive.");
    b.Method("Vec2", "Vec2 Abs() const", [](V x) { return Vec2{std::abs(x.x), std::abs(x.y)}; });
    b.Doc("The vector of length 1 at an angle clockwise from the x axis.");
    b.Function("Vec2 Direction(float degrees)", [](float degrees) { return Direction(degrees); });
    b.Function("Vec2 Lerp(const Vec2 &in from, const Vec2 &in to, float weight)",
               [](V x, V y, float t) { return Lerp(x, y, t); });
    b.Function("Vec2 MoveToward(const Vec2 &in from, const Vec2 &in to, float step)",
               [](V x, V y, float step) { return MoveToward(x, y, step); });
    b.Function("bool IsZeroApprox(const Vec2 &in v)",
               [](V x) { return std::abs(x.x) < 1e-5F && std::abs(x.y) < 1e-5F; });
}

void BindColor(Binder& b) {
    using C = const Color&;
    b.Doc("A colour whose parts run from 0 to 1. `*` between two tints one by the other.");
    BindPlainValue<Color>(b, "Color");
    b.Doc("From its parts, or from \"#rrggbb\" or \"#rrggbbaa\". With none it is white.");
    b.Behaviour("Color", asBEHAVE_CONSTRUCT, "void f(float r, float g, float b, float a = 1)",
                [](Color& self, float red, float green, float blue, float alpha) {
                    self = {red, green, blue, alpha};
                });
    b.Behaviour("Color", asBEHAVE_CONSTRUCT, "void f(const string &in hex) explicit",
                [](Color& self, const String& text) { self = ParseColor(text); });
    b.Doc("Red.");
    b.Property("Color", "float R", offsetof(Color, r));
    b.Doc("Green.");
    b.Property("Color", "float G", offsetof(Color, g));
    b.Doc("Blue.");
    b.Property("Color", "float B", offsetof(Color, b));
    b.Doc("Opacity.");
    b.Property("Color", "float A", offsetof(Color, a));
    BindConstants(b, "Color", kColorConstants);
    b.Method("Color", "Color opMul(const Color &in) const", [](C x, C y) { return x * y; });
    b.Doc("The same colour with another opacity.");
    b.Method("Color", "Color WithAlpha(float alpha) const", [](C x, float alpha) {
        return Color{x.r, x.g, x.b, alpha};
    });
    b.Function("Color Lerp(const Color &in from, const Color &in to, float weight)",
               [](C x, C y, float t) { return Lerp(x, y, t); });
}

} // namespace pinion::script
