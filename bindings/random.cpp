// `Random` objects, what arrays do by chance, and noise.
#include "bindings/parts.h"
#include "core/noise.h"

#include <numeric>

namespace pinion::script {
namespace {

constexpr int kMostOctaves = 16;

// The stream of `random`, or that of a Random object, whose one field is a Random's one word.
class Stream {
public:
    explicit Stream(const Native& native) : state_(&native.GetWorld().random) {}
    Stream(const Native& native, const Any& source) {
        void* object = source.type.handle ? Peek<void*>(source.address) : source.address;
        if (source.type.name != "gameplay::Random" && source.type.name != "gameplay::RandomService")
            Fail("a {} is not a Random", AuthorMessage(source.type.name.View()));
        if (object == nullptr) Fail("this Random is null");
        state_ = source.type.storage == Storage::Object ? static_cast<asIScriptObject*>(object)->GetAddressOfProperty(0)
                                                        : &native.GetWorld().random;
    }

    template <class Draw> auto Use(Draw draw) const {
        auto random = Peek<Random>(state_);
        const auto result = draw(random);
        Poke(state_, random);
        return result;
    }
    uint32_t Below(uint32_t count) const {
        return Use([&](Random& random) { return static_cast<uint32_t>(random.Next() % count); });
    }

private:
    void* state_;
};

void Shuffle(const Native& native, Array& array, const Stream& stream) {
    std::vector<uint32_t, PoolAllocator<uint32_t>> order(array.Size());
    std::iota(order.begin(), order.end(), 0U);
    for (uint32_t left = array.Size(); left > 1; left--) std::swap(order[left - 1], order[stream.Below(left)]);
    native.program->Calls().ChargeForItems(size_t{array.Size()} * 2);
    array.Reorder(0, order);
}

float Finite(std::string_view name, float number) {
    if (!std::isfinite(number)) Fail("{} must be finite, not {}", name, WithoutSignIfNan(number));
    return number;
}

float CheckedNoise(const Native& native, float x, float y, float z, int64_t seed, int octaves) {
    if (octaves < 1 || octaves > kMostOctaves)
        Fail("Noise: octaves must be from 1 to {}, not {}", kMostOctaves, octaves);
    native.program->Calls().Charge(octaves);
    return Noise(Finite("Noise: x", x), Finite("Noise: y", y), Finite("Noise: z", z), static_cast<uint64_t>(seed),
                 octaves);
}

// The token pass declares the class itself, and its methods call these.
void BindRandomClass(Binder& b) {
    b.Function("uint64 __SeedOf(const string &in)", [](const String& text) { return HashText(text); });
    b.Function("float __Range(const ? &in, float, float)", [](const Native& n, Any self, float low, float high) {
        Finite("Random.Range: low", low);
        Finite("Random.Range: high", high);
        return Stream(n, self).Use([&](Random& random) { return random.Range(low, high); });
    });
    b.Function("int __Int(const ? &in, int, int)", [](const Native& n, Any self, int low, int high) {
        if (low > high) Fail("Random.Int: low ({}) is above high ({})", low, high);
        return Stream(n, self).Use([&](Random& random) { return random.Int(low, high); });
    });

    b.Doc("Random numbers of your own, which leave `random` alone. One seed gives the same ones on every machine.");
    b.List(Bound::What::Type, {}, "Random");
    const auto list = [&](Bound::What what, std::string_view declaration, DocText doc) {
        b.Doc(doc);
        b.List(what, "Random", declaration);
    };
    list(Bound::What::Constructor, "void f(int64 seed = 0)", "From a number or a text.");
    list(Bound::What::Constructor, "void f(const string &in seed)", {});
    list(Bound::What::Function, "float Range(float low, float high)", "A number between the two.");
    list(Bound::What::Function, "int Int(int low, int high)", "A whole number from low to high, both included.");
    list(Bound::What::Function, "bool Chance(float probability)", "True with this probability, from 0 to 1.");
    list(Bound::What::Function, "Vec2 Direction()", "A vector of length 1.");
    list(Bound::What::Function, "void Seed(int64 seed)", "Starts the stream again from this seed.");
    list(Bound::What::Function, "void Seed(const string &in seed)", {});
}

} // namespace

void BindArrayChance(Binder& b) {
    b.Doc("Puts the items in a random order, by `random` or by a Random of your own.");
    b.Method("array<T>", "void shuffle()", [](const Native& n, Array& a) { Shuffle(n, a, Stream(n)); });
    b.List(Bound::What::Function, "array<T>", "void shuffle(Random@ random)");
    b.Method("array<T>", "void shuffle(const ? &in __random)",
             [](const Native& n, Array& a, Any source) { Shuffle(n, a, Stream(n, source)); });
    // What `random.Pick(items)` calls; see the `reversed-call` patch.
    const auto pick = [](const Native& n, Array& a, Any source) {
        if (a.Size() == 0) Fail("Pick: the array is empty");
        return a.At(Stream(n, source).Below(a.Size()));
    };
    b.Method("array<T>", "T &__Pick_r(const ? &in)", pick);
    b.Method("array<T>", "const T &__Pick_r(const ? &in) const", pick);
}

void BindRandom(Binder& b) {
    BindRandomClass(b);
    b.Method("RandomService", "void __Pick_of() const", [](void*) {});
    for (const char* owner : {"RandomService", "Random"}) {
        b.Doc("One of the items, each as likely as the others. An empty array is an error.");
        b.List(Bound::What::Function, owner, "T Pick(const array<T> &in items) const");
    }
    b.Doc(
        "Smooth noise from -1 to 1, which swings about once in each unit. Each of up to 16 octaves adds finer detail.");
    b.Function("float Noise(float x, float y = 0, float z = 0, int64 seed = 0, int octaves = 1)",
               [](const Native& n, float x, float y, float z, int64_t seed, int octaves) {
                   return CheckedNoise(n, x, y, z, seed, octaves);
               });
    b.Function("float Noise(const Vec2 &in point, int64 seed = 0, int octaves = 1)",
               [](const Native& n, const Vec2& point, int64_t seed, int octaves) {
                   return CheckedNoise(n, point.x, point.y, 0, seed, octaves);
               });
}

} // namespace pinion::script
