#include "net/protocol.h"

#include "net/bytes.h"

namespace pinion::net {
namespace {

constexpr size_t kSeekPadding = 32;
constexpr size_t kLongestWord = 64;
constexpr size_t kLongestScenePath = 1024;

template <class T> void PutList(ByteWriter& out, const std::vector<T>& values) {
    out.Number(values.size());
    for (const T value : values) out.Put(value);
}

template <class T> std::vector<T> GetList(ByteReader& in, size_t most) {
    std::vector<T> values(in.Number(most));
    for (T& value : values) value = in.Get<T>();
    return values;
}

template <class Enum> Enum GetEnum(ByteReader& in, Enum last) {
    return static_cast<Enum>(in.Number(static_cast<uint8_t>(last)));
}

// The frames in a status are all close to each other.
void PutFrameNear(ByteWriter& out, int frame, int base) {
    const int64_t away = int64_t{frame} - base;
    out.Number(static_cast<uint64_t>(away < 0 ? -away * 2 - 1 : away * 2));
}

int GetFrameNear(ByteReader& in, int base) {
    const auto folded = in.Number(int64_t{kLastFrame} * 2);
    const int64_t frame = base + (folded % 2 == 1 ? -(folded + 1) / 2 : folded / 2);
    if (frame < 0 || frame > kLastFrame) Fail("it names an impossible frame");
    return static_cast<int>(frame);
}

struct FieldWriter {
    void operator()(const Hello& hello) const {
        out.Put(hello.protocol);
        out.Put(hello.seat);
        out.Put(hello.salt);
        out.Put(hello.share);
    }
    void operator()(const Reply& reply) const { out.Put(reply.share); }
    void operator()(Rebuff rebuff) const { out.Put(rebuff); }
    void operator()(const Sealed& sealed) const {
        out.Number(sealed.counter);
        out.bytes.append(sealed.bytes);
    }
    void operator()(const Seek& seek) const {
        out.Put(seek.game);
        out.bytes.append(kSeekPadding, '\0');
    }
    void operator()(const Offer& offer) const {
        out.Put(offer.game);
        (*this)(Welcome{offer.joined, offer.seats});
    }
    void operator()(const JoinRequest& join) const {
        out.Text(join.release);
        out.Put(join.files);
    }
    void operator()(const Welcome& welcome) const {
        out.Number(welcome.joined);
        out.Number(welcome.seats);
    }
    void operator()(const Refusal& refusal) const {
        out.Put(refusal.cause);
        out.Text(refusal.release);
        PutList(out, refusal.files);
    }
    void operator()(const Start& start) const {
        out.Number(start.seats);
        out.Number(start.seat);
        out.Put(start.terms.seed);
        out.Text(start.terms.scene);
        out.Text(start.terms.locale);
        for (const Introduction& other : start.others) {
            out.Put(other.address.host);
            out.Put(other.address.port);
            out.Text(other.password);
        }
    }
    void operator()(const Check& check) const {
        out.Number(check.frame);
        out.Put(check.hash);
    }
    void operator()(const Trace& trace) const {
        out.Number(trace.frame);
        PutList(out, trace.fields);
    }
    void operator()(const SavesPiece& piece) const {
        out.Number(piece.offset);
        out.Text(piece.bytes);
    }

    ByteWriter& out;
};

template <class Variant> std::string WriteTagged(const Variant& value) {
    ByteWriter out;
    out.Number(value.index());
    std::visit(FieldWriter{out}, value);
    return std::move(out.bytes);
}

Hello ReadHello(ByteReader& in) {
    const auto protocol = in.Get<uint8_t>();
    if (protocol == kProtocolVersion)
        return {protocol, in.Number(uint8_t{kMostSeats - 1}), in.Get<Salt>(), in.Get<Key>()};
    in.Rest();
    return {protocol};
}

Datagram ReadDatagramFields(ByteReader& in) {
    switch (in.Get<uint8_t>()) {
    case 0: return ReadHello(in);
    case 1: return Reply{in.Get<Key>()};
    case 2: return GetEnum(in, Rebuff::Password);
    case 3: return Sealed{in.Number(UINT64_MAX), in.Rest()};
    case 4: {
        const Seek seek{in.Get<uint64_t>()};
        in.Take(kSeekPadding);
        return seek;
    }
    case 5: return Offer{in.Get<uint64_t>(), in.Number(kMostSeats), in.Number(kMostSeats)};
    default: Fail("it is of no known kind");
    }
}

Start ReadStart(ByteReader& in) {
    Start start;
    start.seats = in.Number(kMostSeats);
    start.seat = in.Number(kMostSeats);
    if (start.seat == 0 || start.seat >= start.seats) Fail("it gives a seat that no guest can have");
    start.terms = {in.Get<uint64_t>(), std::string(in.Text(kLongestScenePath)),
                   std::string(in.Printable(kLongestWord))};
    for (int seat = 1; seat < start.seats; seat++) {
        if (seat == start.seat) continue;
        start.others.push_back({seat, {in.Get<uint32_t>(), in.Get<uint16_t>()}, std::string(in.Text(kLongestWord))});
    }
    return start;
}

Message ReadMessageFields(ByteReader& in) {
    switch (in.Get<uint8_t>()) {
    case 0: return JoinRequest{std::string(in.Printable(kLongestWord)), in.Get<uint64_t>()};
    case 1: return Welcome{in.Number(kMostSeats), in.Number(kMostSeats)};
    case 2:
        return Refusal{GetEnum(in, Refusal::Cause::Full), std::string(in.Printable(kLongestWord)),
                       GetList<uint32_t>(in, kMostListedFiles)};
    case 3: return ReadStart(in);
    case 4: return Check{in.Number(kLastFrame), in.Get<uint64_t>()};
    case 5: return Trace{in.Number(kLastFrame), GetList<uint16_t>(in, kMostTracedFields)};
    case 6: return SavesPiece{in.Number(kLargestPackedSaves), std::string(in.Text(kLargestSavesPiece))};
    default: Fail("it is of no known kind");
    }
}

} // namespace

std::string WriteDatagram(const Datagram& datagram) { return WriteTagged(datagram); }

Datagram ReadDatagram(std::string_view bytes) {
    if (bytes.size() > kLargestPacket) Fail("it is too large");
    ByteReader in(bytes);
    const Datagram datagram = ReadDatagramFields(in);
    in.RequireEnd();
    return datagram;
}

std::string WriteEnvelope(const Envelope& envelope) {
    ByteWriter out;
    out.Put(envelope.farewell);
    out.Put(envelope.echo);
    out.Put(envelope.held);
    out.Number(envelope.streamReceived);
    out.Text(envelope.stream);
    if (!envelope.stream.empty()) out.Number(envelope.streamOffset);
    return std::move(out.bytes.append(envelope.payload));
}

Envelope ReadEnvelope(std::string_view bytes) {
    constexpr uint64_t kLongestStream = uint64_t{1} << 48U;
    ByteReader in(bytes);
    Envelope envelope{GetEnum(in, Farewell::DroppingYou), in.Get<uint8_t>(), in.Get<uint8_t>(),
                      in.Number(kLongestStream)};
    envelope.stream = in.Text(kLargestPacket);
    if (!envelope.stream.empty()) envelope.streamOffset = in.Number(kLongestStream);
    envelope.payload = in.Rest();
    return envelope;
}

std::string WriteMessage(const Message& message) { return WriteTagged(message); }

Message ReadMessage(std::string_view bytes) {
    ByteReader in(bytes);
    Message message = ReadMessageFields(in);
    in.RequireEnd();
    return message;
}

std::string WriteStatus(const Status& status, int seats) {
    ByteWriter out;
    out.Number(status.frame);
    out.Number(status.linked | status.wanted << kMostSeats | status.gone << 2 * kMostSeats);
    for (int seat = 0; seat < seats; seat++) PutFrameNear(out, status.rows[seat], status.frame);
    for (const Chunk& chunk : status.chunks) {
        out.Number(chunk.seat);
        PutFrameNear(out, chunk.first, status.frame);
        out.Number(chunk.rows.size());
        for (const std::string_view row : chunk.rows) out.Text(row);
    }
    return std::move(out.bytes);
}

Status ReadStatus(std::string_view bytes, int seats) {
    ByteReader in(bytes);
    Status status{in.Number(kLastFrame)};
    const Seats all = SeatBit(seats) - 1;
    const Seats bits = in.Number(SeatBit(3 * kMostSeats) - 1);
    status.linked = bits & all;
    status.wanted = bits >> kMostSeats & all;
    status.gone = bits >> 2 * kMostSeats & all;
    for (int seat = 0; seat < seats; seat++) status.rows[seat] = GetFrameNear(in, status.frame);
    while (!in.AtEnd()) {
        if (std::ssize(status.chunks) == seats) Fail("it has more chunks than there are seats");
        Chunk chunk{in.Number(seats - 1), GetFrameNear(in, status.frame)};
        chunk.rows.resize(in.Number(size_t{kMostRowsInAChunk}));
        for (std::string_view& row : chunk.rows) row = in.Text(kLargestRow);
        status.chunks.push_back(std::move(chunk));
    }
    return status;
}

} // namespace pinion::net
