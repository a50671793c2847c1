#pragma once

#include "net/memory_network.h"
#include "net/poor_network.h"
#include "online/game_identity.h"
#include "online/match.h"
#include "online/shared_saves.h"
#include "sim/session.h"

namespace pinion::test {

/// Machines that play one project together in one process, on a network in memory.
class Table {
public:
    static constexpr uint16_t kPort = 7777;

    struct Machine {
        Game& TheGame() const { return *session->CurrentGame(); }

        Diagnostics diagnostics;
        std::vector<std::string> printed;
        std::vector<std::string> told;
        std::unique_ptr<Session> session;
        std::unique_ptr<net::Lobby> lobby;
        std::unique_ptr<online::Match> match;
        uint16_t port = 0;
        /// It does nothing, as a process that has been stopped.
        bool stalled = false;
        FrameInput held;
    };

    /// Each machine joins when the one before has, so they sit in order.
    Table(const Engine& engine, const std::string& folder, int seats, net::Conditions conditions, int lastFrame,
          const std::string& scene = "", PlayerFiles* hostSaves = nullptr)
        : network_(wire, conditions), hostSaves_(hostSaves), machines_(static_cast<size_t>(seats)) {
        net::Identity identity;
        for (int seat = 0; seat < seats; seat++) {
            Machine& machine = (*this)[seat];
            const auto print = [&machine](std::string_view line) { machine.printed.emplace_back(line); };
            machine.session = std::make_unique<Session>(engine, folder, GameOptions{.scene = scene, .print = print},
                                                        machine.diagnostics, false);
            machine.diagnostics.ThrowFirstError();
            if (seat == 0) {
                identity = online::IdentityOf(*machine.session->Project());
                auto lobby = std::make_unique<net::HostLobby>(network_, net::Address{0, kPort}, seats, "secret",
                                                              identity, net::Terms{});
                if (hostSaves != nullptr) lobby->packSaves = [hostSaves] { return online::PackSaves(*hostSaves); };
                machine.lobby = std::move(lobby);
            } else {
                machine.lobby = std::make_unique<net::GuestLobby>(
                    network_, net::Address{net::Address::kLoopback, kPort}, "secret", identity);
            }
            machine.port = machine.lobby->GetTransport().Local().port;
            lastFrame_ = lastFrame;
            if (seat + 1 < seats) RunUntil([&] { return machine.lobby->joined > seat; });
        }
    }

    /// Changes some of the actions that play the game, and none that would hold it still.
    static void Fidget(const std::vector<Name>& actions, Random& random, FrameInput& held) {
        for (size_t action = 0; action < actions.size(); action++) {
            if (actions[action] == "Pause" || actions[action].View().starts_with("Menu")) continue;
            if (random.Chance(0.08F)) held.Set(action, static_cast<float>(random.Int(-1, 1)));
        }
    }

    Machine& operator[](int seat) { return machines_[static_cast<size_t>(seat)]; }

    /// Lets every machine have its turn, sixty times in a second of the network's clock.
    void RunUntil(const std::function<bool()>& done, double mostSeconds = 120) {
        for (const double end = wire.now + mostSeconds; !done(); wire.now += 1.0 / 60) {
            if (wire.now > end) Fail("the table has waited for {} s", mostSeconds);
            for (Machine& machine : machines_) Turn(machine);
        }
    }
    void RunFor(double seconds) {
        const double end = wire.now + seconds;
        RunUntil([&] { return wire.now >= end; }, seconds + 1);
    }
    void RunToFrame(int frame) {
        RunUntil([&] { return (*this)[0].match != nullptr && (*this)[0].match->Frame() >= frame; });
    }
    void RunToEnd() {
        const auto over = [](const Machine& each) { return each.stalled || (each.match && each.match->Over()); };
        RunUntil([&] { return std::ranges::all_of(machines_, over); }, 120 + lastFrame_ / 30.0);
    }

    /// What a seat presses in each frame, called in order. By default it is restless, and the same in every run.
    std::function<void(int seat, int frame, FrameInput& held)> press = [this](int seat, int frame, FrameInput& held) {
        Random random(static_cast<uint64_t>(frame) * 4 + static_cast<uint64_t>(seat));
        Fidget((*this)[seat].TheGame().world.settings.actions, random, held);
    };
    /// After each turn of a machine that is in the match.
    std::function<void(Machine&)> watch;
    /// Files for the next reload.
    std::vector<std::string> saved;
    net::MemoryNetwork wire;

private:
    void Turn(Machine& machine) {
        if (machine.stalled) return;
        if (machine.match != nullptr) {
            machine.match->Update();
            if (watch) watch(machine);
        } else if (machine.lobby != nullptr) {
            if (std::optional<net::Seating> seating = machine.lobby->Update()) Begin(machine, std::move(*seating));
        }
    }

    void Begin(Machine& machine, net::Seating seating) {
        online::MatchOptions options{.lastFrame = lastFrame_, .smooths = true};
        options.supply = [this, &machine, seat = seating.start.seat](int frame, online::SeatInput& local) {
            machine.held.ClearEvents();
            press(seat, frame, machine.held);
            local.Gather(online::SeatInput(machine.held));
        };
        options.reload = [this, &machine] { machine.session->Reload(saved); };
        options.tell = [&machine](const std::string& line) { machine.told.push_back(line); };
        options.warn = options.tell;
        if (seating.start.seat == 0) options.saves = hostSaves_;
        online::UnpackSaves(seating.saves, machine.TheGame().files);
        machine.match = std::make_unique<online::Match>(network_, std::move(seating), machine.TheGame(), options);
    }

    net::PoorNetwork network_;
    PlayerFiles* hostSaves_;
    std::deque<Machine> machines_;
    int lastFrame_ = 0;
};

} // namespace pinion::test
