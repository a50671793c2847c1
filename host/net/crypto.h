#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace pinion::net {

using Key = std::array<uint8_t, 32>;
using Salt = std::array<uint8_t, 16>;

/// What Seal adds.
inline constexpr size_t kSealBytes = 16;

/// One for each direction.
struct LinkKeys {
    Key sending;
    Key receiving;
};

/// One side of a key exchange that a password authenticates, in the manner of CPace over ristretto255: Diffie-Hellman
/// on a generator that is hashed from the password. Whoever listens learns nothing to test guesses against, and
/// whoever takes part gets one guess.
class PasswordExchange {
public:
    /// The side that connects makes up the salt.
    PasswordExchange(std::string_view password, const Salt& salt);

    /// For the other side.
    const Key& Share() const { return share_; }
    /// Nothing for a share that is no point of the group. With another password, the two sides get different keys.
    std::optional<LinkKeys> Finish(const Key& theirShare, bool connecting) const;

private:
    Salt salt_;
    Key secret_{};
    Key share_{};
};

/// ChaCha20-Poly1305. A key must never seal twice with one counter.
std::string Seal(const Key& key, uint64_t counter, std::string_view plain);
/// Nothing unless it was sealed with that key and counter.
std::optional<std::string> Unseal(const Key& key, uint64_t counter, std::string_view sealed);

Salt MakeSalt();
/// Letters and digits that are hard to mistake for each other; each holds about five bits.
std::string MakePassword(size_t length = 8);

} // namespace pinion::net
