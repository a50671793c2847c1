#pragma once

#include "net/link.h"

#include <functional>

namespace pinion::net {

/// What must be the same on two machines for them to play together.
struct Identity {
    struct File {
        std::string path;
        /// Of its path and its contents.
        uint64_t hash = 0;
    };

    uint64_t HashOfFiles() const;

    /// Tells one game from another in a search, whatever its version.
    uint64_t game = 0;
    std::string release;
    std::vector<File> files;
};

/// What a lobby hands to a match.
struct Seating {
    Start start;
    std::unique_ptr<Transport> transport;
    /// By seat: the host's to each guest, or a guest's to the host.
    std::array<std::unique_ptr<Link>, kMostSeats> links;
    /// The host's saved games, as HostLobby::packSaves gave them.
    std::string saves = {};
};

/// The machines of a match before it starts, as one of them sees it.
class Lobby {
public:
    virtual ~Lobby() = default;

    /// Gives the seating once the match starts, and must not be used after that. Throws an Error when it never will.
    virtual std::optional<Seating> Update() = 0;
    virtual Transport& GetTransport() = 0;

    /// Counting the host. Both are 0 for a guest that has not yet been let in.
    int joined = 0;
    int seats = 0;
    /// Everyone is there, and the host's saved games are on their way.
    bool passingSaves = false;
    /// It may change while the lobby is open.
    Identity identity;
};

/// Listens, and lets in guests who know the password and have the same game.
class HostLobby final : public Lobby {
public:
    HostLobby(Network& network, Address local, int seatCount, std::string password, Identity own, Terms terms);

    std::optional<Seating> Update() override;
    Transport& GetTransport() override { return *transport_; }
    /// The match starts with those who have joined, as soon as they are two.
    void StartEarly() { early_ = true; }

    /// Says in a sentence who was turned away, and why.
    std::function<void(const std::string&)> onRefusal;
    /// Called once everyone is there. The match starts when all have what it gives: kLargestPackedSaves at most.
    std::function<std::string()> packSaves;

private:
    struct Caller {
        std::unique_ptr<Link> link;
        bool admitted = false;
        bool refused = false;
        double age = 0;
        /// How much of the saves has been posted, and for how long none of that has arrived.
        std::optional<size_t> savesPosted = {};
        double stuck = 0;
    };

    void Take(Address from, const Datagram& datagram);
    void Judge(Caller& caller, const JoinRequest& request);
    int CountJoined() const;
    /// True once every guest has them.
    bool PassSaves(double seconds);
    Seating Seat();

    Network& network_;
    std::unique_ptr<Transport> transport_;
    std::string password_;
    Terms terms_;
    std::string saves_;
    std::vector<Caller> callers_;
    WatchedTime time_;
    /// Each handshake is one guess at the password.
    Allowance handshakes_{2, 8};
    Allowance answers_{20, 20};
    bool early_ = false;
};

class GuestLobby final : public Lobby {
public:
    GuestLobby(Network& network, Address host, std::string_view password, Identity own);

    std::optional<Seating> Update() override;
    Transport& GetTransport() override { return *transport_; }

private:
    std::string Explain(const Refusal& refusal) const;

    Network& network_;
    std::unique_ptr<Transport> transport_;
    std::unique_ptr<Link> link_;
    std::string saves_;
    WatchedTime time_;
};

} // namespace pinion::net
