#include "net/crypto.h"

#include "net/bytes.h"

#include <sodium.h>

namespace pinion::net {
namespace {

using WideHash = std::array<uint8_t, crypto_core_ristretto255_HASHBYTES>;
using Nonce = std::array<uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

static_assert(kSealBytes == crypto_aead_chacha20poly1305_ietf_ABYTES);

void StartSodium() {
    static const bool started = sodium_init() >= 0;
    if (!started) Fail("this machine gives no random numbers that are fit for a key");
}

const uint8_t* Unsigned(std::string_view bytes) { return reinterpret_cast<const uint8_t*>(bytes.data()); }

WideHash HashWidely(const ByteWriter& parts) {
    WideHash hash{};
    crypto_generichash(hash.data(), hash.size(), Unsigned(parts.bytes), parts.bytes.size(), nullptr, 0);
    return hash;
}

Nonce NonceOf(uint64_t counter) {
    Nonce nonce{};
    std::memcpy(nonce.data(), &counter, sizeof counter);
    return nonce;
}

} // namespace

PasswordExchange::PasswordExchange(std::string_view password, const Salt& salt) : salt_(salt) {
    StartSodium();
    ByteWriter parts;
    parts.Text("Pinion generator");
    parts.Text(password);
    parts.Put(salt);
    Key generator{};
    crypto_core_ristretto255_from_hash(generator.data(), HashWidely(parts).data());
    crypto_core_ristretto255_scalar_random(secret_.data());
    if (crypto_scalarmult_ristretto255(share_.data(), secret_.data(), generator.data()) != 0) Fail("cannot make a key");
}

std::optional<LinkKeys> PasswordExchange::Finish(const Key& theirShare, bool connecting) const {
    Key shared{};
    if (crypto_scalarmult_ristretto255(shared.data(), secret_.data(), theirShare.data()) != 0) return std::nullopt;
    ByteWriter parts;
    parts.Text("Pinion keys");
    parts.Put(salt_);
    parts.Put(shared);
    parts.Put(connecting ? share_ : theirShare);
    parts.Put(connecting ? theirShare : share_);
    const auto keys = std::bit_cast<std::array<Key, 2>>(HashWidely(parts));
    return connecting ? LinkKeys{keys[0], keys[1]} : LinkKeys{keys[1], keys[0]};
}

std::string Seal(const Key& key, uint64_t counter, std::string_view plain) {
    std::string sealed(plain.size() + kSealBytes, '\0');
    crypto_aead_chacha20poly1305_ietf_encrypt(reinterpret_cast<uint8_t*>(sealed.data()), nullptr, Unsigned(plain),
                                              plain.size(), nullptr, 0, nullptr, NonceOf(counter).data(), key.data());
    return sealed;
}

std::optional<std::string> Unseal(const Key& key, uint64_t counter, std::string_view sealed) {
    if (sealed.size() < kSealBytes) return std::nullopt;
    std::string plain(sealed.size() - kSealBytes, '\0');
    if (crypto_aead_chacha20poly1305_ietf_decrypt(reinterpret_cast<uint8_t*>(plain.data()), nullptr, nullptr,
                                                  Unsigned(sealed), sealed.size(), nullptr, 0, NonceOf(counter).data(),
                                                  key.data()) != 0)
        return std::nullopt;
    return plain;
}

Salt MakeSalt() {
    StartSodium();
    Salt salt{};
    randombytes_buf(salt.data(), salt.size());
    return salt;
}

std::string MakePassword(size_t length) {
    constexpr std::string_view kLetters = "abcdefghjkmnpqrstuvwxyz23456789";
    StartSodium();
    std::string password(length, ' ');
    for (char& letter : password) letter = kLetters[randombytes_uniform(static_cast<uint32_t>(kLetters.size()))];
    return password;
}

} // namespace pinion::net
