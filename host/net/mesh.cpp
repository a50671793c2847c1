#include "net/mesh.h"

#include "core/diagnostics.h"

namespace pinion::net {
namespace {

// No honest machine is this far ahead, since it cannot play on without our rows.
constexpr int kMostRowsAhead = 128;
constexpr size_t kBytesOfRowsInAPacket = 900;
constexpr double kSecondsBetweenRepeats = 0.025;
constexpr double kSecondsBetweenCalls = 0.1;
constexpr double kSecondsBeforeRelay = 0.5;

} // namespace

Mesh::Mesh(Network& network, Seating seating, double secondsOfAFrame)
    : network_(network), start_(std::move(seating.start)), transport_(std::move(seating.transport)),
      secondsOfAFrame_(secondsOfAFrame) {
    for (int seat = 0; seat < SeatCount(); seat++) {
        peers_[seat].link = std::move(seating.links[seat]);
        peers_[seat].status.linked = SeatBit(SeatCount()) - 1;
    }
    for (const Introduction& other : start_.others) {
        // A host further away has no say in what is sent to this machine, or into its private network.
        const Address host = peers_[0].link->Remote();
        const bool fit = host.IsLoopback() == other.address.IsLoopback() && host.IsNearby() >= other.address.IsNearby();
        if (other.seat > Seat()) {
            peers_[other.seat].password = other.password;
        } else if (fit) {
            peers_[other.seat].link =
                std::make_unique<Link>(network, *transport_, other.address, other.password, Seat());
        }
    }
}

bool Mesh::Linked(int seat) const {
    const Peer& peer = peers_[seat];
    return peer.link != nullptr ? peer.link->Open() : !peer.password.empty();
}

bool Mesh::Hears(int seat) const { return Linked(seat) && peers_[seat].link != nullptr && peers_[seat].link->Proven(); }

bool Mesh::Wants(int seat) const {
    return seat != Seat() && !Gone(seat) && (!Hears(seat) || peers_[seat].link->Silence() > kSecondsBeforeRelay);
}

Link::End Mesh::Ended(int seat) const {
    return peers_[seat].link != nullptr ? peers_[seat].link->Ended() : Link::End::Silence;
}

bool Mesh::CastOut() const {
    bool dropped = false;
    for (int seat = 0; seat < SeatCount(); seat++) {
        if (Hears(seat)) return false;
        dropped = dropped || Ended(seat) == Link::End::DroppedUs;
    }
    return dropped;
}

void Mesh::AddRow(std::string row) {
    Peer& own = peers_[Seat()];
    own.rows[own.rowCount++ % kRowsKept] = std::move(row);
    for (Peer& peer : peers_) peer.news = true;
}

void Mesh::Post(const Message& message) {
    for (int seat = 0; seat < SeatCount(); seat++) {
        if (Hears(seat)) peers_[seat].link->Post(message);
    }
}

std::optional<Message> Mesh::TakeMessage(int seat) {
    return peers_[seat].link != nullptr ? peers_[seat].link->TakeMessage() : std::nullopt;
}

void Mesh::Take(Address from, const Datagram& datagram) {
    for (int seat = 0; seat < SeatCount(); seat++) {
        Link* link = peers_[seat].link.get();
        if (link == nullptr || link->Remote() != from) continue;
        try {
            const std::string payload = link->Receive(datagram);
            if (!payload.empty()) TakeStatus(seat, ReadStatus(payload, SeatCount()));
        } catch (const Error&) {
            Drop(seat, Link::End::Rubbish);
        }
        return;
    }
    const auto* hello = std::get_if<Hello>(&datagram);
    if (hello == nullptr || hello->protocol != kProtocolVersion) return;
    Peer& peer = peers_[hello->seat];
    if (peer.password.empty() || !Linked(hello->seat) || Hears(hello->seat) || !handshakes_.TakeOne()) return;
    auto link = std::make_unique<Link>(network_, *transport_, from, peer.password, *hello);
    if (link->Open()) peer.link = std::move(link);
}

void Mesh::TakeStatus(int seat, Status status) {
    Peer& sender = peers_[seat];
    if (status.rows[Seat()] > RowCount(Seat())) Fail("it has rows that were never written");
    for (const Chunk& chunk : status.chunks) {
        if (chunk.seat != seat && !Wants(chunk.seat)) continue;
        Peer& owner = peers_[chunk.seat];
        const int end = std::min(chunk.first + static_cast<int>(chunk.rows.size()), frame_ + kMostRowsAhead);
        for (; !owner.gone && owner.rowCount >= chunk.first && owner.rowCount < end; owner.rowCount++) {
            owner.rows[owner.rowCount % kRowsKept] = chunk.rows[owner.rowCount - chunk.first];
            for (Peer& peer : peers_) peer.news = peer.news || (peer.status.wanted & SeatBit(chunk.seat)) != 0;
        }
    }
    const double lead = frame_ - (status.frame + sender.link->Ping() / 2 / secondsOfAFrame_);
    sender.lead += (std::clamp(lead, -16.0, 16.0) - sender.lead) / 16;
    status.chunks.clear();
    sender.status = std::move(status);
}

void Mesh::Drop(int seat, Link::End why) {
    Peer& peer = peers_[seat];
    peer.password.clear();
    if (peer.link == nullptr || !peer.link->Open()) return;
    peer.link->Close(why, StatusFor(seat));
    if (why != Link::End::Silence) transport_->Forget(peer.link->Remote());
}

void Mesh::Leave() {
    for (int seat = 0; seat < SeatCount(); seat++) Drop(seat, Link::End::Closed);
}

void Mesh::DropTheSilent(double seconds) {
    int complete = RowCount(Seat());
    for (int seat = 0; seat < SeatCount(); seat++) {
        if (!Gone(seat)) complete = std::min(complete, RowCount(seat));
    }
    stalled_ = complete > complete_ || complete == RowCount(Seat()) || resting ? 0 : stalled_ + seconds;
    complete_ = complete;
    const double patience = complete > 0 ? kSecondsOfSilence : kSecondsOfLoading;
    for (int seat = 0; seat < SeatCount(); seat++) {
        if (!Linked(seat)) continue;
        Peer& peer = peers_[seat];
        if (complete > 0 || stalled_ > 0) peer.awaited += seconds;
        const bool silent = (Hears(seat) ? peer.link->Silence() : peer.awaited) > patience;
        // One that talks and gives no rows holds the match up just as well, and so does one that never agrees.
        const bool holdsUp = stalled_ > patience * (RowCount(seat) == complete ? 2 : 3);
        const bool neverListens = Hears(seat) && RowCount(Seat()) - peer.status.rows[Seat()] > kRowsKept / 2;
        if (silent || holdsUp || neverListens) Drop(seat, Link::End::Silence);
    }
}

Seats Mesh::GoneHere() const {
    Seats gone = 0;
    for (int seat = 0; seat < SeatCount(); seat++) {
        bool mayGrow = seat == Seat() || Linked(seat);
        for (int other = 0; other < SeatCount(); other++) {
            const Status& theirs = peers_[other].status;
            if (Linked(other) && ((theirs.linked & SeatBit(seat)) != 0 || theirs.rows[seat] > RowCount(seat)))
                mayGrow = true;
        }
        if (!mayGrow || Gone(seat)) gone |= SeatBit(seat);
    }
    return gone;
}

void Mesh::AgreeOnTheGone() {
    const Seats gone = GoneHere();
    for (int other = 0; other < SeatCount(); other++) {
        if (!Linked(other)) continue;
        const Status& theirs = peers_[other].status;
        if (theirs.gone != gone) return;
        for (int seat = 0; seat < SeatCount(); seat++) {
            if ((gone & SeatBit(seat)) != 0 && theirs.rows[seat] != RowCount(seat)) return;
        }
    }
    for (int seat = 0; seat < SeatCount(); seat++) peers_[seat].gone = (gone & SeatBit(seat)) != 0;
}

void Mesh::Receive(int frame) {
    frame_ = frame;
    const double seconds = time_.Tick(network_.Now());
    const double credit = std::max(seconds, (frame - creditedFrame_) * secondsOfAFrame_ * (hurried ? 1 : 0));
    creditedFrame_ = frame;
    handshakes_.Pass(seconds);
    transport_->admitsStrangers = false;
    for (int seat = 0; seat < SeatCount(); seat++) {
        Peer& peer = peers_[seat];
        peer.bytes.Pass(credit);
        if (peer.link != nullptr) peer.link->Pass(seconds, credit);
        if (!peer.password.empty() && Linked(seat) && !Hears(seat)) transport_->admitsStrangers = true;
    }
    ReceiveDatagrams(*transport_, [this](Address from, const Datagram& datagram) { Take(from, datagram); });
    DropTheSilent(seconds);
    AgreeOnTheGone();
}

std::string Mesh::StatusFor(int seat) const {
    const Status& theirs = peers_[seat].status;
    Status status{frame_, 0, 0, GoneHere()};
    size_t room = kBytesOfRowsInAPacket;
    for (int turn = 0; turn < SeatCount(); turn++) {
        const int owner = (Seat() + turn) % SeatCount();
        status.rows[owner] = RowCount(owner);
        if (Linked(owner)) status.linked |= SeatBit(owner);
        if (Wants(owner)) status.wanted |= SeatBit(owner);
        if (owner != Seat() && (theirs.wanted & SeatBit(owner)) == 0) continue;
        Chunk chunk{owner, theirs.rows[owner]};
        if (RowCount(owner) - chunk.first > kRowsKept) continue;
        for (int frame = chunk.first; frame < std::min(RowCount(owner), chunk.first + kMostRowsInAChunk); frame++) {
            const std::string& row = Row(owner, frame);
            if (row.size() + 2 > room) break;
            room -= row.size() + 2;
            chunk.rows.emplace_back(row);
        }
        if (!chunk.rows.empty()) status.chunks.push_back(std::move(chunk));
    }
    return WriteStatus(status, SeatCount());
}

void Mesh::Send(int frame) {
    frame_ = frame;
    for (int seat = 0; seat < SeatCount(); seat++) {
        Peer& peer = peers_[seat];
        if (peer.link == nullptr || !peer.link->Open() || !(peer.bytes.Any() || resting)) continue;
        // Packets to a machine that has stalled only fill its socket.
        const bool answers = Hears(seat) && peer.link->Silence() < 1;
        const bool due = answers ? peer.news || peer.link->SinceSent() >= kSecondsBetweenRepeats
                                 : peer.link->SinceSent() >= kSecondsBetweenCalls;
        if (!due) continue;
        const size_t size = peer.link->Send(StatusFor(seat));
        peer.bytes.Spend(static_cast<double>(size));
        peer.bytesSent += size;
        peer.news = false;
    }
}

bool Mesh::Delivered() const {
    for (int seat = 0; seat < SeatCount(); seat++) {
        if (!Hears(seat)) continue;
        const Peer& peer = peers_[seat];
        if (peer.link->Backlog() > 0) return false;
        for (int owner = 0; owner < SeatCount(); owner++) {
            if (peer.status.rows[owner] < std::min(RowCount(owner), RowCount(Seat()))) return false;
        }
    }
    return true;
}

double Mesh::Ping() const {
    double longest = 0;
    bool relayed = false;
    for (int seat = 0; seat < SeatCount(); seat++) {
        if (Hears(seat)) longest = std::max(longest, peers_[seat].link->Ping());
        if (seat != Seat() && !Hears(seat) && !Gone(seat)) relayed = true;
    }
    return relayed ? 2 * longest : longest;
}

double Mesh::Lead() const {
    std::optional<double> most;
    for (int seat = 0; seat < SeatCount(); seat++) {
        if (Hears(seat)) most = std::max(most.value_or(peers_[seat].lead), peers_[seat].lead);
    }
    return most.value_or(0);
}

} // namespace pinion::net
