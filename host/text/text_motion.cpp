#include "text/text_motion.h"

#include "core/characters.h"
#include "core/hasher.h"

namespace pinion {
namespace {

constexpr float kWaveDegreesInASecond = 360;
constexpr float kWaveDegreesForACharacter = 36;
constexpr float kShakesInASecond = 20;

} // namespace

Vec2 MotionOf(const TextSpan& span, uint32_t character, float seconds) {
    Vec2 motion;
    if (span.wave > 0)
        motion.y =
            span.wave *
            Direction(seconds * kWaveDegreesInASecond - static_cast<float>(character) * kWaveDegreesForACharacter).y;
    if (span.shake <= 0) return motion;
    const uint64_t seed = uint64_t{character} << 32U | static_cast<uint32_t>(seconds * kShakesInASecond);
    const uint64_t bits = HashBytes(&seed, sizeof seed);
    const auto part = [](uint64_t byte) { return static_cast<float>(byte & 0xFFU) / 127.5F - 1; };
    return motion + Vec2{part(bits), part(bits >> 8U)} * span.shake;
}

size_t BytesOfCharacters(std::string_view text, int count) {
    if (count >= 0 && static_cast<size_t>(count) >= text.size()) return text.size();
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); count--) TakeGrapheme(rest);
    return text.size() - rest.size();
}

} // namespace pinion
