#include "sim/saves/file/saved_bytes.h"

#include "core/diagnostics.h"

#include <charconv>
#include <cstdint>

namespace pinion {
namespace {

int LowestByteOf(std::string_view type) { return type == "array<int8>" ? INT8_MIN : 0; }

} // namespace

std::string HexOfNumbers(std::string_view numbers, std::string_view type) {
    constexpr std::string_view kDigits = "0123456789abcdef";
    const int lowest = LowestByteOf(type);
    std::string hex;
    const char* const end = numbers.data() + numbers.size();
    for (const char* at = numbers.data(); at != end;) {
        int value = 0;
        const auto [next, error] = std::from_chars(at, end, value);
        if (error != std::errc() || value < lowest || value > lowest + UINT8_MAX || (next != end && *next != ' '))
            return {};
        hex += kDigits[static_cast<uint8_t>(value) >> 4U];
        hex += kDigits[static_cast<uint8_t>(value) & 15U];
        at = next == end ? end : next + 1;
    }
    return hex;
}

std::string NumbersOfHex(std::string_view hex, std::string_view type) {
    if (!IsByteArray(type)) Fail("only an array of uint8 or int8 has a list of bytes, and this is a {}", type);
    if (hex.size() % 2 != 0) Fail("the last byte lacks a digit");
    const int highest = LowestByteOf(type) + UINT8_MAX;
    constexpr size_t kLongestWithSpace = 5;
    std::string numbers(hex.size() / 2 * kLongestWithSpace, ' ');
    char* end = numbers.data();
    for (size_t i = 0; i < hex.size(); i += 2) {
        uint8_t byte = 0;
        if (std::from_chars(hex.data() + i, hex.data() + i + 2, byte, 16).ptr != hex.data() + i + 2)
            Fail("'{}' is not a byte in hexadecimal", hex.substr(i, 2));
        if (i > 0) end++;
        end =
            std::to_chars(end, numbers.data() + numbers.size(), byte > highest ? byte - UINT8_MAX - 1 : int{byte}).ptr;
    }
    numbers.resize(static_cast<size_t>(end - numbers.data()));
    return numbers;
}

} // namespace pinion
