#pragma once

#include "core/diagnostics.h"

#include <array>
#include <bit>
#include <cstring>

namespace pinion::net {

static_assert(std::endian::native == std::endian::little);

/// Builds what goes on the wire.
class ByteWriter {
public:
    template <class T> void Put(const T& value) {
        static_assert(std::is_trivially_copyable_v<T>);
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    /// Seven bits in a byte, so a small one is short.
    void Number(uint64_t value) {
        for (; value >= 0x80; value >>= 7U) Put(static_cast<uint8_t>(value | 0x80U));
        Put(static_cast<uint8_t>(value));
    }
    void Text(std::string_view text) {
        Number(text.size());
        bytes.append(text);
    }

    std::string bytes;
};

/// Reads what a stranger may have written. Each length and number has a limit, and past it an Error is thrown.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view Take(size_t size) {
        if (size > rest_.size()) Fail("it ends too soon");
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }
    template <class T> T Get() {
        T value;
        std::memcpy(&value, Take(sizeof value).data(), sizeof value);
        return value;
    }
    template <class T> T Number(T most) {
        uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const auto byte = Get<uint8_t>();
            value |= uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80 && value <= static_cast<uint64_t>(most)) return static_cast<T>(value);
            if (byte < 0x80) break;
        }
        Fail("it has a number above {}", most);
    }
    std::string_view Text(size_t most) { return Take(Number(most)); }
    /// For text that may reach a terminal: ASCII with no controls.
    std::string_view Printable(size_t most) {
        const std::string_view text = Text(most);
        for (const char c : text) {
            if (c < ' ' || c > '~') Fail("it has text that cannot be shown");
        }
        return text;
    }
    std::string_view Rest() { return Take(rest_.size()); }
    bool AtEnd() const { return rest_.empty(); }
    void RequireEnd() const {
        if (!AtEnd()) Fail("there is more after its end");
    }

private:
    std::string_view rest_;
};

} // namespace pinion::net
