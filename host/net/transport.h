#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace pinion::net {

/// No packet is larger, so none is split on its way.
inline constexpr size_t kLargestPacket = 1200;
/// What IP, UDP and ENet add to each.
inline constexpr size_t kPacketOverhead = 38;

/// Of IPv4, with its first number in the highest byte.
struct Address {
    static constexpr uint32_t kAny = 0;
    static constexpr uint32_t kLoopback = 0x7F000001;
    static constexpr uint32_t kBroadcast = 0xFFFFFFFF;

    bool IsLoopback() const { return host >> 24U == 127; }
    /// Whether it is on this machine or in a private range.
    bool IsNearby() const;
    std::string Text() const;
    bool operator==(const Address&) const = default;

    uint32_t host = kAny;
    uint16_t port = 0;
};

struct Packet {
    Address address;
    std::string bytes;
    /// It belongs to no connection. Only the search for games uses these.
    bool loose = false;
};

/// Carries packets, which it may lose, repeat or reorder. Secrecy, order and timeouts are all built above it.
class Transport {
public:
    virtual ~Transport() = default;

    /// The first packet to an address connects to it.
    virtual void Send(const Packet& packet) = 0;
    /// Never waits.
    virtual std::optional<Packet> Receive() = 0;
    /// Returns early if a packet may have come.
    virtual void Wait(double seconds) = 0;
    /// Frees what it keeps for that address.
    virtual void Forget(Address address) = 0;
    virtual Address Local() const = 0;

    /// Whether to take packets from an address that it has not sent to.
    bool admitsStrangers = false;
};

/// Makes transports, and keeps their time.
class Network {
public:
    virtual ~Network() = default;

    /// Port 0 is any that is free. Throws an Error if the port cannot be had.
    virtual std::unique_ptr<Transport> Open(Address local) = 0;
    /// Of a machine's name, or of four numbers. Throws an Error if there is none.
    virtual uint32_t Resolve(const std::string& name) = 0;
    /// In seconds.
    virtual double Now() const = 0;
};

/// Reads `NAME:PORT`, or with `portAlone` also `PORT`, which means every address of this machine. Throws an Error.
Address ParseAddress(Network& network, std::string_view text, bool portAlone);

} // namespace pinion::net
