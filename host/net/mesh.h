#pragma once

#include "net/lobby.h"

namespace pinion::net {

/// The machines of a match, each linked to every other. Each seat writes one row for each frame, and the mesh gets the
/// same rows to all. Where two cannot reach each other, the rest pass their rows on.
///
/// A seat is gone once no one is linked to it. The others then pass on what they have of it until all have as much, and
/// its rows end there. So it is gone at the same frame for everyone, and the host is needed no more than a guest.
class Mesh {
public:
    /// A machine that is silent for this long is dropped. Until the first frame, it may also be loading.
    static constexpr double kSecondsOfSilence = 7;
    static constexpr double kSecondsOfLoading = 30;
    /// To each machine, headers included.
    static constexpr double kBytesASecond = 4600;

    Mesh(Network& network, Seating seating, double secondsOfAFrame);
    ~Mesh() { Leave(); }

    int Seat() const { return start_.seat; }
    int SeatCount() const { return start_.seats; }

    /// Takes what has arrived. `frame` is the one that this machine is about to play.
    void Receive(int frame);
    /// Sends what is due.
    void Send(int frame);
    void Wait(double seconds) { transport_->Wait(seconds); }
    void Leave();

    void AddRow(std::string row);
    int RowCount(int seat) const { return peers_[seat].rowCount; }
    /// Only the latest few hundred are kept.
    const std::string& Row(int seat, int frame) const { return peers_[seat].rows[frame % kRowsKept]; }
    /// Whether all have agreed that the seat has no more rows.
    bool Gone(int seat) const { return peers_[seat].gone; }
    /// Whether the others have every row and message that this machine could give them.
    bool Delivered() const;

    void Post(const Message& message);
    std::optional<Message> TakeMessage(int seat);
    /// Whether this machine hears from that seat itself.
    bool Hears(int seat) const;
    /// Why it does not.
    Link::End Ended(int seat) const;
    /// Whether the others have dropped this machine, and play on without it.
    bool CastOut() const;

    /// In seconds, to the machine that is furthest away.
    double Ping() const;
    /// How many frames this machine is ahead of the one that is furthest behind.
    double Lead() const;

    /// With the headers of IP, UDP and ENet.
    size_t BytesSentTo(int seat) const { return peers_[seat].bytesSent; }
    /// No more frames will be played, so a wait for rows drops nobody, and packets need no budget.
    bool resting = false;
    /// Frames are played as fast as they can be, so packets are allowed by the frame and not by the second.
    bool hurried = false;

private:
    static constexpr int kRowsKept = 512;

    struct Peer {
        std::unique_ptr<Link> link;
        /// Of one that is yet to connect to this machine.
        std::string password;
        double awaited = 0;
        /// The latest, without its chunks.
        Status status;
        double lead = 0;
        Allowance bytes{kBytesASecond, 400};
        size_t bytesSent = 0;
        /// It has not been told of the latest rows, ours or its own.
        bool news = false;
        std::vector<std::string> rows = std::vector<std::string>(kRowsKept);
        int rowCount = 0;
        bool gone = false;
    };

    bool Linked(int seat) const;
    bool Wants(int seat) const;
    void Take(Address from, const Datagram& datagram);
    void TakeStatus(int seat, Status status);
    void Drop(int seat, Link::End why);
    void DropTheSilent(double seconds);
    Seats GoneHere() const;
    void AgreeOnTheGone();
    std::string StatusFor(int seat) const;

    Network& network_;
    Start start_;
    std::unique_ptr<Transport> transport_;
    std::array<Peer, kMostSeats> peers_;
    double secondsOfAFrame_;
    WatchedTime time_;
    Allowance handshakes_{2, 8};
    int frame_ = 0;
    int creditedFrame_ = 0;
    /// How many frames have every seat's row, and for how long that has been so.
    int complete_ = 0;
    double stalled_ = 0;
};

} // namespace pinion::net
