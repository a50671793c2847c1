#include "view/uniform.h"

#include "core/parse.h"
#include "core/text.h"
#include "reflect/describer.h"
#include "world/world.h"

#include <algorithm>
#include <iterator>

namespace pinion {

Uniform& Uniform::On(World& world, NodeId node, std::string_view name) {
    if (name.empty()) Fail("a uniform needs a name");
    for (Uniform& uniform : world.GetAll<Uniform>(node)) {
        if (uniform.Name == name) return uniform;
    }
    return world.Add<Uniform>(node, {.Name = pinion::Name::MadeUp(name)});
}

void Uniform::Check(const World& world, SourcePosition position, Diagnostics& diagnostics) const {
    for (const Uniform& other : world.GetAll<Uniform>(node)) {
        if (&other == this || Name.Empty()) return;
        if (other.Name == Name) diagnostics.Error(position, fmt::format("the uniform '{}' is set twice", Name.View()));
    }
}

void Uniform::SetValues(std::string_view text) {
    try {
        size_t count = 0;
        for (std::string_view rest = text, word = TakeWord(rest); !word.empty(); word = TakeWord(rest)) {
            ParseFloat(word);
            if (++count > kMaxNumbers) Fail("more numbers than the limit of {}", kMaxNumbers);
        }
    } catch (const Error& error) {
        // A file's text is already in place, and must not be drawn with.
        if (text.data() == Values.data()) Values.clear();
        Fail("Uniform.Values: {}", error.what());
    }
    if (text.data() != Values.data()) Values = text;
}

void Uniform::SetNumbers(std::span<const float> numbers) {
    if (numbers.size() > kMaxNumbers) Fail("a uniform takes at most {} numbers, not {}", kMaxNumbers, numbers.size());
    if (!std::ranges::all_of(numbers, [](float number) { return std::abs(number) <= kLargestNumber; }))
        Fail("a uniform takes only finite numbers of at most {}", kLargestNumber);
    Values.clear();
    for (const float number : numbers)
        fmt::format_to(std::back_inserter(Values), "{}{}", Values.empty() ? "" : " ", number);
}

UniformValue Uniform::ValueIn(DrawList& list) const {
    std::vector<float>& all = list.numbers;
    const size_t first = all.size();
    for (std::string_view rest = Values, word = TakeWord(rest); !word.empty(); word = TakeWord(rest))
        all.push_back(ParseFloat(word));
    UniformValue value{Name, Value, Vector, Color, Texture};
    value.numberCount = static_cast<uint32_t>(all.size() - first);
    if (value.numberCount == 0) return value;
    value.firstNumber = static_cast<uint32_t>(first);
    // Numbers that the material before has too are kept once, so that the two can share a draw call.
    for (const UniformValue& earlier : list.UniformsOf(list.materials.back())) {
        if (earlier.name != Name || !std::ranges::equal(list.NumbersOf(earlier), list.NumbersOf(value))) continue;
        all.resize(first);
        value.firstNumber = earlier.firstNumber;
    }
    return value;
}

void Uniform::Describe(Describer<Uniform>& d) {
    d.Named("Uniform", "Gives a value to one uniform of the shader that its node is drawn with.");
    d.AllowSeveral();
    d.Authored("Name", &Uniform::Name, "As the shader spells it. `Weights[2]` is one item of an array.");
    d.Authored("Value", &Uniform::Value, "For a float, an int or a bool.");
    d.Authored("Vector", &Uniform::Vector, "For a vec2.");
    d.Authored("Color", &Uniform::Color, "For a vec3 or a vec4.");
    d.Authored("Texture", &Uniform::Texture, "For a sampler2D: a picture, which repeats.").Asset(AssetKind::Texture);
    d.Authored("Values", &Uniform::Values, "For an array or a matrix: its numbers, parted by spaces or commas.")
        .SetBy<&Uniform::SetValues>();
    d.OnAdded<&Uniform::Added>();
    d.Check<&Uniform::Check>();
}

} // namespace pinion
