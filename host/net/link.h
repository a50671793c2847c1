#pragma once

#include "core/function_ref.h"
#include "net/allowance.h"
#include "net/protocol.h"

#include <deque>

namespace pinion::net {

/// A connection between two machines that know one password. It seals packets, delivers messages once and in order,
/// and measures the ping.
class Link {
public:
    enum class End { None, Left, DroppedUs, Silence, Rubbish, WrongPassword, WrongProtocol, Closed };

    /// This one connects, and says that it has this seat. The network and the transport must outlive a link.
    Link(Network& network, Transport& transport, Address to, std::string_view password, int seat);
    /// This one answers.
    Link(Network& network, Transport& transport, Address to, std::string_view password, const Hello& hello);
    ~Link() { Close(End::Closed); }
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    /// Gives the payload of a packet that is authentic and newer than any before it. Otherwise empty.
    std::string Receive(const Datagram& datagram);
    /// Sends the next packet of the handshake, or the payload with the messages that are due. Gives its size on the
    /// wire.
    size_t Send(std::string_view payload = {});
    /// Call it in each turn. Packets are allowed by `credit`, which is more than `seconds` in a match that is hurried.
    void Pass(double seconds, double credit);
    /// Tells the other side, with a last payload.
    void Close(End why, std::string_view payload = {});

    void Post(const Message& message);
    std::optional<Message> TakeMessage();
    /// The bytes of posted messages that have not yet arrived.
    size_t Backlog() const { return outgoing_.size(); }

    /// Whether the other side has shown that it knows the password.
    bool Proven() const { return lastCounter_ > 0; }
    bool Open() const { return end_ == End::None; }
    End Ended() const { return end_; }
    Address Remote() const { return address_; }
    /// These are in seconds.
    double Silence() const { return silence_; }
    double SinceSent() const { return network_.Now() - sentAt_; }
    double Ping() const { return ping_.value_or(0); }

private:
    size_t SendDatagram(const Datagram& datagram);
    size_t SendSealed(std::string_view payload, Farewell farewell);
    std::string ReceiveSealed(const Sealed& sealed);
    void ReceiveStream(const Envelope& envelope);

    Network& network_;
    Transport& transport_;
    Address address_;
    bool connecting_;
    Hello hello_;
    PasswordExchange exchange_;
    std::optional<LinkKeys> keys_;
    End end_ = End::None;
    Allowance packets_{300, 100};

    uint64_t counter_ = 0;
    uint64_t lastCounter_ = 0;
    /// By the low byte of a counter.
    std::array<double, 256> timesSent_{};
    double sentAt_ = -1e9;
    double receivedAt_ = 0;
    double silence_ = 0;
    std::optional<double> ping_;

    std::string outgoing_;
    uint64_t outgoingOffset_ = 0;
    std::string incoming_;
    uint64_t incomingEnd_ = 0;
    std::deque<Message> messages_;
};

/// Hands each packet that is waiting, and can be read, to `take`. It stops after a few hundred, so a flood stalls
/// nothing.
void ReceiveDatagrams(Transport& transport, FunctionRef<void(Address from, const Datagram& datagram)> take);

} // namespace pinion::net
