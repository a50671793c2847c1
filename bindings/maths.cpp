#include "bindings/parts.h"

namespace pinion::script {
namespace {

template <class T> constexpr const char* kNumberName = std::is_same_v<T, int> ? "int" : "float";

// AngelScript prefers the overload that needs the fewest conversions. With only (int, int) and (float, float),
// `max(speed, 0)` could pick the first and drop the fraction, so every mixture is bound.
template <class A, class B> void BindMixed(Binder& b) {
    using Pair = std::common_type_t<A, B>;
    constexpr bool kFloats = std::is_same_v<A, float> && std::is_same_v<B, float>;
    const auto pair = [](const char* name) {
        return fmt::format("{} {}({} a, {} b)", kNumberName<Pair>, name, kNumberName<A>, kNumberName<B>);
    };
    for (const char* name : {"min", "Min"})
        b.As(kFloats ? Intrinsic::Minimum : Intrinsic::None).Function(pair(name), [](A x, B y) {
            return std::min<Pair>(x, y);
        });
    for (const char* name : {"max", "Max"})
        b.As(kFloats ? Intrinsic::Maximum : Intrinsic::None).Function(pair(name), [](A x, B y) {
            return std::max<Pair>(x, y);
        });
    const auto clamp = [&]<class V>(V) {
        using Triple = std::common_type_t<V, Pair>;
        b.Function(fmt::format("{} Clamp({} value, {} low, {} high)", kNumberName<Triple>, kNumberName<V>,
                               kNumberName<A>, kNumberName<B>),
                   [](V value, A low, B high) { return std::min<Triple>(std::max<Triple>(value, low), high); });
    };
    clamp(0);
    clamp(0.F);
}

} // namespace

void BindMaths(Binder& b) {
    b.Constant("const float PI", &kPi);
    b.Function("float sin(float radians)", [](float x) { return std::sin(x); });
    b.Function("float cos(float radians)", [](float x) { return std::cos(x); });
    b.Function("float tan(float radians)", [](float x) { return std::tan(x); });
    b.Function("float asin(float x)", [](float x) { return std::asin(x); });
    b.Function("float acos(float x)", [](float x) { return std::acos(x); });
    b.Function("float atan(float x)", [](float x) { return std::atan(x); });
    b.Function("float atan2(float y, float x)", [](float y, float x) { return std::atan2(y, x); });
    b.Function("float sinh(float x)", [](float x) { return std::sinh(x); });
    b.Function("float cosh(float x)", [](float x) { return std::cosh(x); });
    b.Function("float tanh(float x)", [](float x) { return std::tanh(x); });
    b.Function("float exp(float x)", [](float x) { return std::exp(x); });
    b.Function("float log(float x)", [](float x) { return std::log(x); });
    b.Function("float log10(float x)", [](float x) { return std::log10(x); });
    b.Function("float pow(float base, float exponent)", [](float x, float y) { return std::pow(x, y); });
    b.As(Intrinsic::SquareRoot).Function("float sqrt(float x)", [](float x) { return std::sqrt(x); });
    b.Function("float floor(float x)", [](float x) { return std::floor(x); });
    b.Function("float ceil(float x)", [](float x) { return std::ceil(x); });
    b.Function("float round(float x)", [](float x) { return std::round(x); });
    b.Function("float fraction(float x)", [](float x) { return x - std::trunc(x); });
    b.Function("float fmod(float x, float y)", [](float x, float y) { return std::fmod(x, y); });
    b.As(Intrinsic::Absolute).Function("float abs(float x)", [](float x) { return std::abs(x); });
    b.Function("int abs(int x)", [](int x) {
        return static_cast<int>(x < 0 ? 0U - static_cast<unsigned>(x) : static_cast<unsigned>(x));
    });
    b.Function("float Sign(float x)", [](float x) { return Sign(x); });
    b.Function("int Sign(int x)", [](int x) { return static_cast<int>(x > 0) - static_cast<int>(x < 0); });
    b.Function("float Radians(float degrees)", [](float x) { return Radians(x); });
    b.Function("float Degrees(float radians)", [](float x) { return Degrees(x); });
    b.Function("float Lerp(float from, float to, float weight)",
               [](float x, float y, float t) { return Lerp(x, y, t); });
    b.Function("float MoveToward(float from, float to, float step)",
               [](float x, float y, float step) { return MoveToward(x, y, step); });
    b.Function("bool IsZeroApprox(float x)", [](float x) { return std::abs(x) < 1e-5F; });
    b.Function("bool IsEqualApprox(float a, float b)",
               [](float x, float y) { return std::abs(x - y) < 1e-5F * std::max(1.F, std::abs(x)); });
    b.Function("bool IsFinite(float x)", [](float x) { return std::isfinite(x); });
    BindMixed<int, int>(b);
    BindMixed<int, float>(b);
    BindMixed<float, int>(b);
    BindMixed<float, float>(b);
}

} // namespace pinion::script
