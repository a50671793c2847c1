#include "bindings/parts.h"

namespace pinion::script {

void BindMaths(Binder& b) {
    b.Doc("Half a turn, in radians.");
    b.Constant("const float PI", &kPi);
    b.Doc("The sine.");
    b.Function("float sin(float radians)", [](float x) { return libm::Sin(x); });
    b.Doc("The cosine.");
    b.Function("float cos(float radians)", [](float x) { return libm::Cos(x); });
    b.Doc("The tangent.");
    b.Function("float tan(float radians)", [](float x) { return libm::Tan(x); });
    b.Doc("The arc sine, in radians.");
    b.Function("float asin(float x)", [](float x) { return libm::Asin(x); });
    b.Doc("The arc cosine, in radians.");
    b.Function("float acos(float x)", [](float x) { return libm::Acos(x); });
    b.Doc("The arc tangent, in radians.");
    b.Function("float atan(float x)", [](float x) { return libm::Atan(x); });
    b.Doc("The angle of the point (x, y) in radians, from -PI to PI.");
    b.Function("float atan2(float y, float x)", [](float y, float x) { return libm::Atan2(y, x); });
    b.Doc("The hyperbolic sine.");
    b.Function("float sinh(float x)", [](float x) { return libm::Sinh(x); });
    b.Doc("The hyperbolic cosine.");
    b.Function("float cosh(float x)", [](float x) { return libm::Cosh(x); });
    b.Doc("The hyperbolic tangent.");
    b.Function("float tanh(float x)", [](float x) { return libm::Tanh(x); });
    b.Doc("e to the power of x.");
    b.Function("float exp(float x)", [](float x) { return libm::Exp(x); });
    b.Doc("The natural logarithm.");
    b.Function("float log(float x)", [](float x) { return libm::Log(x); });
    b.Doc("The logarithm to base 10.");
    b.Function("float log10(float x)", [](float x) { return libm::Log10(x); });
    b.Doc("The base to the power of the exponent.");
    b.Function("float pow(float base, float exponent)", [](float x, float y) { return libm::Pow(x, y); });
    b.Doc("The square root.");
    b.As(Intrinsic::SquareRoot).Function("float sqrt(float x)", [](float x) { return std::sqrt(x); });
    b.Doc("Rounds down.");
    b.As(Intrinsic::Floor).Function("float floor(float x)", [](float x) { return std::floor(x); });
    b.Doc("Rounds up.");
    b.As(Intrinsic::Ceiling).Function("float ceil(float x)", [](float x) { return std::ceil(x); });
    b.Doc("Rounds to the nearest whole number, and halves away from zero.");
    b.Function("float round(float x)", [](float x) { return std::round(x); });
    b.Doc("The part after the point, with the sign of x.");
    b.Function("float fraction(float x)", [](float x) { return x - std::trunc(x); });
    b.Doc("The remainder of x / y, with the sign of x.");
    b.Function("float fmod(float x, float y)", [](float x, float y) { return std::fmod(x, y); });
    b.Doc("Degrees as radians.");
    b.Function("float Radians(float degrees)", [](float x) { return Radians(x); });
    b.Doc("Radians as degrees.");
    b.Function("float Degrees(float radians)", [](float x) { return Degrees(x); });
    b.Doc("`from` at weight 0, `to` at 1, and in line between and beyond.");
    b.Function("float Lerp(float from, float to, float weight)",
               [](float x, float y, float t) { return Lerp(x, y, t); });
    b.Doc("Goes at most `step` towards `to`, and never past it.");
    b.Function("float MoveToward(float from, float to, float step)",
               [](float x, float y, float step) { return MoveToward(x, y, step); });
    b.Doc("Whether it is within 0.00001 of zero.");
    b.Function("bool IsZeroApprox(float x)", [](float x) { return std::abs(x) < 1e-5F; });
    b.Doc("Whether they differ by less than 0.00001, or that share of a large number.");
    b.Function("bool IsEqualApprox(float a, float b)",
               [](float x, float y) { return std::abs(x - y) < 1e-5F * std::max(1.F, std::abs(x)); });
    b.Doc("Whether they differ by less than this share of their sum, as in AngelScript's add-on.");
    b.Function("bool closeTo(float a, float b, float epsilon = 0.00001f)", [](float x, float y, float epsilon) {
        const float difference = std::abs(x - y);
        return x == y || ((x == 0 || y == 0) && difference < epsilon) ||
               difference / (std::abs(x) + std::abs(y)) < epsilon;
    });
    b.Doc("False for infinity and NaN.");
    b.Function("bool IsFinite(float x)", [](float x) { return std::isfinite(x); });
}

} // namespace pinion::script
