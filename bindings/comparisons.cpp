// `min`, `max`, `Clamp`, `abs` and `Sign`, whose results have the type of their arguments.
#include "bindings/parts.h"
#include "script/binding/call_rules.h"

namespace pinion::script {
namespace {

// The type that a call computes in. Smaller whole numbers count as `int`, so that `max(items.length() - 1, 0)` is 0
// for no items, though the language would rather widen a uint.
enum class Width { Usual, Int64, Uint64, Float };

Width WidthOf(const int* typeIds, asUINT count) {
    const std::span<const int> types(typeIds, count);
    const auto has = [&](int typeId) { return std::ranges::find(types, typeId) != types.end(); };
    if (!has(asTYPEID_INT64) && !has(asTYPEID_UINT64)) return Width::Usual;
    if (has(asTYPEID_FLOAT) || has(asTYPEID_DOUBLE)) return Width::Float;
    return has(asTYPEID_UINT64) ? Width::Uint64 : Width::Int64;
}

// The function that was bound last is only for calls of these widths.
template <Width... Widths> void OnlyFor(Binder& b) {
    SetOverloadRule(b.GetProgram().Engine(),
                    [](const int* typeIds, asUINT count) { return ((WidthOf(typeIds, count) == Widths) || ...); });
}

template <class... Parameters> void OnlyWithoutLoss(Binder& b) {
    if constexpr ((std::is_same_v<Parameters, float> && ...)) return OnlyFor<Width::Usual, Width::Float>(b);
    OnlyFor<Width::Usual>(b);
}

template <class T> constexpr const char* kNumberName = std::is_same_v<T, int> ? "int" : "float";

// AngelScript prefers the overload that needs the fewest conversions. With only (int, int) and (float, float),
// `max(speed, 0)` could pick the first and drop the fraction, so every mixture is bound.
template <class A, class B> void BindMixed(Binder& b) {
    using Pair = std::common_type_t<A, B>;
    const auto intrinsic = [](Intrinsic ofFloats, Intrinsic ofInts) {
        if (!std::is_same_v<A, B>) return Intrinsic::None;
        return std::is_same_v<A, float> ? ofFloats : ofInts;
    };
    const auto pair = [](const char* name) {
        return fmt::format("{} {}({} a, {} b)", kNumberName<Pair>, name, kNumberName<A>, kNumberName<B>);
    };
    for (const char* name : {"min", "Min"}) {
        b.Doc("The smaller of two numbers.");
        b.As(intrinsic(Intrinsic::Minimum, Intrinsic::IntMinimum)).Function(pair(name), [](A x, B y) {
            return std::min<Pair>(x, y);
        });
        OnlyWithoutLoss<A, B>(b);
    }
    for (const char* name : {"max", "Max"}) {
        b.Doc("The larger of two numbers.");
        b.As(intrinsic(Intrinsic::Maximum, Intrinsic::IntMaximum)).Function(pair(name), [](A x, B y) {
            return std::max<Pair>(x, y);
        });
        OnlyWithoutLoss<A, B>(b);
    }
    const auto clamp = [&]<class V>(V) {
        using Triple = std::common_type_t<V, Pair>;
        b.Doc("The value, kept between low and high.");
        b.Function(fmt::format("{} Clamp({} value, {} low, {} high)", kNumberName<Triple>, kNumberName<V>,
                               kNumberName<A>, kNumberName<B>),
                   [](V value, A low, B high) { return std::min<Triple>(std::max<Triple>(value, low), high); });
        OnlyWithoutLoss<V, A, B>(b);
    };
    clamp(0);
    clamp(0.F);
}

void BindInt64(Binder& b) {
    const auto bind = [&](const std::string& declaration, auto function) {
        b.Function(declaration, function);
        OnlyFor<Width::Int64>(b);
    };
    for (const char* name : {"min", "Min"})
        bind(fmt::format("int64 {}(int64 a, int64 b)", name), [](int64_t x, int64_t y) { return std::min(x, y); });
    for (const char* name : {"max", "Max"})
        bind(fmt::format("int64 {}(int64 a, int64 b)", name), [](int64_t x, int64_t y) { return std::max(x, y); });
    bind("int64 Clamp(int64 value, int64 low, int64 high)",
         [](int64_t value, int64_t low, int64_t high) { return std::min(std::max(value, low), high); });
    bind("int64 abs(int64 x)",
         [](int64_t x) { return x < 0 ? static_cast<int64_t>(0 - static_cast<uint64_t>(x)) : x; });
    bind("int Sign(int64 x)", [](int64_t x) { return static_cast<int>(x > 0) - static_cast<int>(x < 0); });
}

// Any whole number, signed or not, in its true order: whether it is 0 or more, and then its bits.
using ExactWhole = std::pair<bool, uint64_t>;

ExactWhole Exactly(const Any& number) {
    if (!IsNumeric(number.type)) Fail("a {} is not a number", AuthorMessage(number.type.name.View()));
    const int64_t value = ReadInteger(number.type, number.address);
    return {value >= 0 || number.type.id == asTYPEID_UINT64, static_cast<uint64_t>(value)};
}

uint64_t AsUint64(const ExactWhole& number) {
    if (!number.first)
        Fail("the result is {}, which a uint64 cannot hold; convert that argument with int64()",
             static_cast<int64_t>(number.second));
    return number.second;
}

// Their other arguments may be negative, so they are not converted. A generated name keeps these out of the reference.
void BindUint64(Binder& b) {
    const auto bind = [&](const std::string& declaration, auto function) {
        b.Function(declaration, function);
        OnlyFor<Width::Uint64>(b);
    };
    for (const char* name : {"min", "Min"})
        bind(fmt::format("uint64 {}(const ? &in __a, const ? &in __b)", name),
             [](Any x, Any y) { return AsUint64(std::min(Exactly(x), Exactly(y))); });
    for (const char* name : {"max", "Max"})
        bind(fmt::format("uint64 {}(const ? &in __a, const ? &in __b)", name),
             [](Any x, Any y) { return AsUint64(std::max(Exactly(x), Exactly(y))); });
    bind("uint64 Clamp(const ? &in __value, const ? &in __low, const ? &in __high)", [](Any value, Any low, Any high) {
        return AsUint64(std::min(std::max(Exactly(value), Exactly(low)), Exactly(high)));
    });
    bind("uint64 abs(uint64 __x)", [](uint64_t x) { return x; });
    bind("int Sign(uint64 __x)", [](uint64_t x) { return static_cast<int>(x > 0); });
}

} // namespace

void BindComparisons(Binder& b) {
    b.Doc("The number without its sign.");
    b.As(Intrinsic::Absolute).Function("float abs(float x)", [](float x) { return std::abs(x); });
    OnlyWithoutLoss<float>(b);
    b.Function("int abs(int x)", [](int x) {
        return static_cast<int>(x < 0 ? 0U - static_cast<unsigned>(x) : static_cast<unsigned>(x));
    });
    OnlyWithoutLoss<int>(b);
    b.Doc("-1, 0 or 1.");
    b.Function("float Sign(float x)", [](float x) { return Sign(x); });
    OnlyWithoutLoss<float>(b);
    b.Function("int Sign(int x)", [](int x) { return static_cast<int>(x > 0) - static_cast<int>(x < 0); });
    OnlyWithoutLoss<int>(b);
    BindMixed<int, int>(b);
    BindMixed<int, float>(b);
    BindMixed<float, int>(b);
    BindInt64(b);
    BindUint64(b);
    BindMixed<float, float>(b);
}

} // namespace pinion::script
