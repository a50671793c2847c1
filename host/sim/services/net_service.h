#pragma once

#include "content/project.h"

namespace pinion {

/// The visible area of a match, whatever the window.
inline Vec2 MatchScreenSize(const Project& project) {
    return project.resolution != Vec2{} ? project.resolution : project.window;
}

/// What `net` tells scripts.
struct NetStatus {
    enum class State { Offline, Hosting, Joining, Playing };
    struct Found {
        std::string address;
        int joined = 0;
        int players = 0;
    };

    State state = State::Offline;
    std::string error;
    std::string password;
    int port = 0;
    int players = 0;
    int joined = 0;
    std::vector<Found> found;
    std::array<int, kMaxPlayers> pings{};
    std::array<bool, kMaxPlayers> left{};
};

/// What a program that can play online provides to a world. Requests take effect after the frame.
class NetControl {
public:
    virtual ~NetControl() = default;
    virtual void Host(int /*port*/, int /*players*/, std::string_view /*password*/, std::string_view /*scene*/) {}
    virtual void Join(std::string_view /*address*/, std::string_view /*password*/) {}
    virtual void Find(int /*port*/) {}
    virtual void Start() {}
    virtual void Leave(int player) = 0;

    NetStatus status;
};

/// The `net` service. All that it tells is an answer in the journal, so a replay needs no network.
struct NetService {
    static void Describe(Describer<NetService>& d);

    void Host(World& world, int port, int players, std::string_view password, std::string_view scene) const;
    void Join(World& world, std::string_view address, std::string_view password) const;
    void Find(World& world, int port) const;
    void Start(World& world) const;
    void Leave(World& world, int player) const;

    bool Available(World& world) const;
    std::string_view State(World& world) const;
    std::string_view Problem(World& world) const;
    std::string_view Password(World& world) const;
    int Port(World& world) const;
    int Players(World& world) const;
    int Joined(World& world) const;
    int Ping(World& world, int player) const;
    bool HasLeft(World& world, int player) const;
    int Found(World& world) const;
    std::string_view FoundAddress(World& world, int index) const;
    int FoundJoined(World& world, int index) const;
    int FoundPlayers(World& world, int index) const;
};

} // namespace pinion
