#include "net/link.h"

#include "net/bytes.h"

namespace pinion::net {
namespace {

// A datagram's kind and counter, the seal, and the envelope's own fields, each at its longest.
constexpr size_t kRoomForHeaders = 11 + kSealBytes + 19;
constexpr size_t kMostMessagesWaiting = 256;
// Nothing answers a farewell, so it is said often enough to get through.
constexpr int kFarewells = 6;
constexpr double kSecondsBetweenFarewells = 0.2;

} // namespace

Link::Link(Network& network, Transport& transport, Address to, std::string_view password, int seat)
    : network_(network), transport_(transport), address_(to),
      connecting_(true), hello_{kProtocolVersion, static_cast<uint8_t>(seat), MakeSalt()},
      exchange_(password, hello_.salt) {
    hello_.share = exchange_.Share();
}

Link::Link(Network& network, Transport& transport, Address to, std::string_view password, const Hello& hello)
    : network_(network), transport_(transport), address_(to), connecting_(false), hello_(hello),
      exchange_(password, hello.salt), keys_(exchange_.Finish(hello.share, false)) {
    if (!keys_) end_ = End::Rubbish;
    Receive(hello);
}

size_t Link::SendDatagram(const Datagram& datagram) {
    const Packet packet{address_, WriteDatagram(datagram)};
    transport_.Send(packet);
    sentAt_ = network_.Now();
    return packet.bytes.size() + kPacketOverhead;
}

size_t Link::SendSealed(std::string_view payload, Farewell farewell) {
    const double now = network_.Now();
    Envelope envelope{farewell, static_cast<uint8_t>(lastCounter_)};
    if (Proven()) envelope.held = static_cast<uint8_t>(std::min((now - receivedAt_) * 1000, double{UINT8_MAX}));
    envelope.streamReceived = incomingEnd_;
    envelope.streamOffset = outgoingOffset_;
    envelope.stream = std::string_view(outgoing_).substr(0, kLargestPacket - kRoomForHeaders - payload.size());
    envelope.payload = payload;
    timesSent_[++counter_ % timesSent_.size()] = now;
    const std::string sealed = Seal(keys_->sending, counter_, WriteEnvelope(envelope));
    return SendDatagram(Sealed{counter_, sealed});
}

size_t Link::Send(std::string_view payload) {
    if (!Open()) return 0;
    if (!keys_) return SendDatagram(hello_);
    return connecting_ || Proven() ? SendSealed(payload, Farewell::None) : 0;
}

void Link::Close(End why, std::string_view payload) {
    if (!Open()) return;
    end_ = why;
    for (int i = 0; i < kFarewells && Proven(); i++)
        SendSealed(payload, why == End::Closed ? Farewell::Leaving : Farewell::DroppingYou);
}

void Link::Pass(double seconds, double credit) {
    silence_ += seconds;
    packets_.Pass(credit);
}

std::string Link::Receive(const Datagram& datagram) {
    // One that was dropped while it stalled has probably lost the farewell too.
    if (end_ == End::Silence && Proven() && SinceSent() > kSecondsBetweenFarewells)
        SendSealed({}, Farewell::DroppingYou);
    if (!Open() || !packets_.TakeOne()) return {};
    if (const auto* sealed = std::get_if<Sealed>(&datagram)) return keys_ ? ReceiveSealed(*sealed) : std::string();
    // Anyone could have sent the rest, so they count only until the other side is known.
    if (Proven()) return {};
    if (const auto* hello = std::get_if<Hello>(&datagram); hello != nullptr && !connecting_) {
        if (hello->share == hello_.share) SendDatagram(Reply{exchange_.Share()});
    } else if (const auto* reply = std::get_if<Reply>(&datagram); reply != nullptr && !keys_) {
        keys_ = exchange_.Finish(reply->share, true);
        if (keys_) Send();
    } else if (const auto* rebuff = std::get_if<Rebuff>(&datagram); rebuff != nullptr && connecting_) {
        end_ = *rebuff == Rebuff::Password ? End::WrongPassword : End::WrongProtocol;
    }
    return {};
}

std::string Link::ReceiveSealed(const Sealed& sealed) {
    if (sealed.counter <= lastCounter_) return {};
    const std::optional<std::string> plain = Unseal(keys_->receiving, sealed.counter, sealed.bytes);
    if (!plain) {
        if (!connecting_ && !Proven()) SendDatagram(Rebuff::Password);
        return {};
    }
    lastCounter_ = sealed.counter;
    receivedAt_ = network_.Now();
    silence_ = 0;
    try {
        const Envelope envelope = ReadEnvelope(*plain);
        ReceiveStream(envelope);
        if (envelope.held != UINT8_MAX) {
            // A packet that lay waiting through a stall says little about the way.
            const double most = ping_ ? *ping_ * 2 + 0.05 : 1;
            const double ping = std::clamp(receivedAt_ - timesSent_[envelope.echo] - envelope.held / 1000.0, 0.0, most);
            ping_ = ping_ ? *ping_ + (ping - *ping_) / 16 : ping;
        }
        if (envelope.farewell != Farewell::None)
            end_ = envelope.farewell == Farewell::Leaving ? End::Left : End::DroppedUs;
        return std::string(envelope.payload);
    } catch (const Error&) {
        Close(End::Rubbish);
        return {};
    }
}

void Link::ReceiveStream(const Envelope& envelope) {
    if (envelope.streamReceived > outgoingOffset_ + outgoing_.size() || envelope.streamOffset > incomingEnd_)
        Fail("it speaks of bytes that were never sent");
    if (envelope.streamReceived > outgoingOffset_) {
        outgoing_.erase(0, envelope.streamReceived - outgoingOffset_);
        outgoingOffset_ = envelope.streamReceived;
    }
    if (const uint64_t known = incomingEnd_ - envelope.streamOffset; known < envelope.stream.size()) {
        incoming_.append(envelope.stream.substr(known));
        incomingEnd_ += envelope.stream.size() - known;
    }
    while (incoming_.size() >= sizeof(uint16_t)) {
        ByteReader in(incoming_);
        const size_t size = in.Get<uint16_t>();
        if (size > kLargestMessage || messages_.size() == kMostMessagesWaiting) Fail("it sends too much");
        if (incoming_.size() < sizeof(uint16_t) + size) return;
        messages_.push_back(ReadMessage(in.Take(size)));
        incoming_.erase(0, sizeof(uint16_t) + size);
    }
}

void Link::Post(const Message& message) {
    if (!Open()) return;
    const std::string bytes = WriteMessage(message);
    ByteWriter size;
    size.Put(static_cast<uint16_t>(bytes.size()));
    outgoing_.append(size.bytes).append(bytes);
    if (outgoing_.size() > 2 * kLargestMessage) Close(End::Silence);
}

std::optional<Message> Link::TakeMessage() {
    if (messages_.empty()) return std::nullopt;
    Message message = std::move(messages_.front());
    messages_.pop_front();
    return message;
}

void ReceiveDatagrams(Transport& transport, FunctionRef<void(Address from, const Datagram& datagram)> take) {
    constexpr int kMostInATurn = 512;
    for (int count = 0; count < kMostInATurn; count++) {
        const std::optional<Packet> packet = transport.Receive();
        if (!packet) return;
        Datagram datagram;
        try {
            datagram = ReadDatagram(packet->bytes);
        } catch (const Error&) {
            continue;
        }
        const bool ofSearch = std::holds_alternative<Seek>(datagram) || std::holds_alternative<Offer>(datagram);
        if (ofSearch == packet->loose) take(packet->address, datagram);
    }
}

} // namespace pinion::net
