#include "sim/services/net_service.h"

#include "core/parse.h"
#include "reflect/describer.h"
#include "sim/game.h"

namespace pinion {
namespace {

constexpr auto kNetStateNames = std::to_array<std::string_view>({"Offline", "Hosting", "Joining", "Playing"});

const NetStatus& NetStatusOf(const World& world) {
    static const NetStatus unavailable{.error = "online play is not available here"};
    const NetControl* control = world.Provider<NetControl>();
    return control != nullptr ? control->status : unavailable;
}

std::string_view AskNetText(const World& world, std::string_view subject, std::string_view machine) {
    Game& game = GameOf(world);
    return game.BetweenFrames() ? machine : game.Ask("net", subject, [machine] { return machine; });
}

int AskNetNumber(const World& world, std::string_view subject, int machine) {
    return static_cast<int>(ParseInteger(AskNetText(world, subject, std::to_string(machine)), 0, INT32_MAX));
}

// Null in a frame that is only played again.
NetControl* LiveNetControl(const World& world) {
    return GameOf(world).MayWrite() ? world.Provider<NetControl>() : nullptr;
}

void RequireWithin(std::string_view call, std::string_view what, int value, int least, int most) {
    if (value < least || value > most) Fail("net.{}: {} must be from {} to {}, not {}", call, what, least, most, value);
}

const NetStatus::Found& FoundGame(const World& world, int index) {
    static const NetStatus::Found none;
    const std::vector<NetStatus::Found>& found = NetStatusOf(world).found;
    return index >= 0 && index < std::ssize(found) ? found[static_cast<size_t>(index)] : none;
}

} // namespace

void NetService::Host(World& world, int port, int players, std::string_view password, std::string_view scene) const {
    RequireWithin("Host", "port", port, 0, UINT16_MAX);
    if (players != 0) RequireWithin("Host", "players", players, 2, kMaxPlayers);
    if (!scene.empty()) GameOf(world).library.GetScene(scene);
    if (NetControl* control = LiveNetControl(world)) control->Host(port, players, password, scene);
}

void NetService::Join(World& world, std::string_view address, std::string_view password) const {
    if (NetControl* control = LiveNetControl(world)) control->Join(address, password);
}

void NetService::Find(World& world, int port) const {
    RequireWithin("Find", "port", port, 1, UINT16_MAX);
    if (NetControl* control = LiveNetControl(world)) control->Find(port);
}

void NetService::Start(World& world) const {
    if (NetControl* control = LiveNetControl(world)) control->Start();
}

void NetService::Leave(World& world, int player) const {
    RequireWithin("Leave", "player", player, kEveryone, kMaxPlayers - 1);
    if (NetControl* control = LiveNetControl(world)) control->Leave(player);
}

bool NetService::Available(World& world) const {
    return AskNetNumber(world, "available", world.Provider<NetControl>() != nullptr ? 1 : 0) != 0;
}

std::string_view NetService::State(World& world) const {
    return AskNetText(world, "state", kNetStateNames[static_cast<size_t>(NetStatusOf(world).state)]);
}

std::string_view NetService::Problem(World& world) const {
    return AskNetText(world, "error", NetStatusOf(world).error);
}

std::string_view NetService::Password(World& world) const {
    return AskNetText(world, "password", NetStatusOf(world).password);
}

int NetService::Port(World& world) const { return AskNetNumber(world, "port", NetStatusOf(world).port); }
int NetService::Players(World& world) const { return AskNetNumber(world, "players", NetStatusOf(world).players); }
int NetService::Joined(World& world) const { return AskNetNumber(world, "joined", NetStatusOf(world).joined); }

int NetService::Ping(World& world, int player) const {
    RequireWithin("Ping", "player", player, 0, kMaxPlayers - 1);
    return AskNetNumber(world, fmt::format("ping {}", player), NetStatusOf(world).pings[static_cast<size_t>(player)]);
}

bool NetService::HasLeft(World& world, int player) const {
    RequireWithin("HasLeft", "player", player, 0, kMaxPlayers - 1);
    const bool left = NetStatusOf(world).left[static_cast<size_t>(player)];
    return AskNetNumber(world, fmt::format("left {}", player), left ? 1 : 0) != 0;
}

int NetService::Found(World& world) const {
    return AskNetNumber(world, "found", static_cast<int>(NetStatusOf(world).found.size()));
}

std::string_view NetService::FoundAddress(World& world, int index) const {
    return AskNetText(world, fmt::format("address {}", index), FoundGame(world, index).address);
}

int NetService::FoundJoined(World& world, int index) const {
    return AskNetNumber(world, fmt::format("joined {}", index), FoundGame(world, index).joined);
}

int NetService::FoundPlayers(World& world, int index) const {
    return AskNetNumber(world, fmt::format("players {}", index), FoundGame(world, index).players);
}

void NetService::Describe(Describer<NetService>& d) {
    using N = NetService;
    d.Named("net", "Online matches: hosting, joining and finding them, and how the players' connections are.");
    d.Computed<&N::Available>("Available", "False in a browser, in a test and in the editor.");
    d.Computed<&N::State>("State", R"("Offline", "Hosting" or "Joining"; inside a match, "Playing".)");
    d.Computed<&N::Problem>("Error", "Why the last Host, Join, Find or match failed, or empty.");
    d.Computed<&N::Password>("Password", "While hosting, the password, which may have been made up.");
    d.Computed<&N::Port>("Port", "While hosting, the port.");
    d.Computed<&N::Players>("Players", "How many the match is for. 0 until the host has answered.");
    d.Computed<&N::Joined>("Joined", "How many of them are there, the host included.");
    d.Computed<&N::Found>("Found", "How many games Find knows of.");
    d.Method<&N::Host>("Host", R"(port = 7777, players = 0, password = "", scene = "")",
                       "Waits for players, and then starts a match in that scene. By default these are the project's "
                       "Players and Start, and the password is made up.");
    d.Method<&N::Join>("Join", "address, password", "Joins the host at an address such as `192.168.1.5:7777`.");
    d.Method<&N::Start>("Start", "", "While hosting, starts without waiting for more, once there are two.");
    d.Method<&N::Leave>("Leave", "player = -1",
                        "Stops hosting, joining and finding. In a match, that player leaves it, or else all do.");
    d.Method<&N::Find>("Find", "port = 7777",
                       "Looks for hosts of this game on the local network, until Host, Join or Leave.");
    d.Method<&N::FoundAddress>("FoundAddress", "index", "For Join. Empty if there is no such game.");
    d.Method<&N::FoundJoined>("FoundJoined", "index", "How many players that game has.");
    d.Method<&N::FoundPlayers>("FoundPlayers", "index", "How many it is for.");
    d.Method<&N::Ping>("Ping", "player", "In a match, the milliseconds to the furthest other player and back.");
    d.Method<&N::HasLeft>("HasLeft", "player", "Whether that player was in this match, and is gone.");
}

} // namespace pinion
