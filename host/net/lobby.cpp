#include "net/lobby.h"

#include "core/diagnostics.h"
#include "core/hasher.h"

#include <set>
#include <utility>

namespace pinion::net {
namespace {

constexpr double kSecondsBetweenLobbyPackets = 0.05;
constexpr double kSecondsBetweenSavesPackets = 0.015;
constexpr double kSecondsForAPiece = 60;
constexpr double kSecondsToBeLetIn = 10;
constexpr double kSecondsOfLobbySilence = 20;
constexpr size_t kMostCallers = 32;
constexpr size_t kLettersOfAPairsPassword = 26;

void KeepAlive(Link& link, double seconds, bool passingSaves) {
    link.Pass(seconds, seconds);
    if (link.SinceSent() >= (passingSaves ? kSecondsBetweenSavesPackets : kSecondsBetweenLobbyPackets)) link.Send();
}

} // namespace

uint64_t Identity::HashOfFiles() const {
    Hasher hasher;
    for (const File& file : files) hasher.AddWord(file.hash);
    return hasher.Result();
}

HostLobby::HostLobby(Network& network, Address local, int seatCount, std::string password, Identity own, Terms terms)
    : network_(network), transport_(network.Open(local)), password_(std::move(password)), terms_(std::move(terms)) {
    identity = std::move(own);
    transport_->admitsStrangers = true;
    joined = 1;
    seats = seatCount;
}

int HostLobby::CountJoined() const {
    return 1 + static_cast<int>(std::ranges::count(callers_, true, &Caller::admitted));
}

void HostLobby::Take(Address from, const Datagram& datagram) {
    if (const auto* seek = std::get_if<Seek>(&datagram)) {
        if (seek->game == identity.game && from.IsNearby() && answers_.TakeOne())
            transport_->Send({from, WriteDatagram(Offer{identity.game, joined, seats}), true});
        return;
    }
    for (const Caller& caller : callers_) {
        if (caller.link->Remote() != from) continue;
        caller.link->Receive(datagram);
        return;
    }
    const auto* hello = std::get_if<Hello>(&datagram);
    if (hello == nullptr || callers_.size() == kMostCallers || !handshakes_.TakeOne()) return;
    if (hello->protocol != kProtocolVersion) {
        transport_->Send({from, WriteDatagram(Rebuff::Protocol)});
        return transport_->Forget(from);
    }
    callers_.push_back({std::make_unique<Link>(network_, *transport_, from, password_, *hello)});
}

void HostLobby::Judge(Caller& caller, const JoinRequest& request) {
    Refusal refusal{Refusal::Cause::Full, identity.release};
    std::string why = "the match is full";
    if (request.release != identity.release) {
        refusal.cause = Refusal::Cause::Release;
        why = fmt::format("it has a different release: Pinion {}, and this is {}", request.release, identity.release);
    } else if (request.files != identity.HashOfFiles()) {
        refusal.cause = Refusal::Cause::Files;
        why = "its game files are different";
        for (size_t i = 0; i < identity.files.size() && identity.files.size() <= kMostListedFiles; i++)
            refusal.files.push_back(static_cast<uint32_t>(identity.files[i].hash));
    } else if (CountJoined() < seats) {
        caller.admitted = true;
        joined = 0;
        return;
    }
    caller.refused = true;
    caller.link->Post(refusal);
    if (onRefusal) onRefusal(fmt::format("{} was refused: {}", caller.link->Remote().Text(), why));
}

std::optional<Seating> HostLobby::Update() {
    const double seconds = time_.Tick(network_.Now());
    handshakes_.Pass(seconds);
    answers_.Pass(seconds);
    ReceiveDatagrams(*transport_, [this](Address from, const Datagram& datagram) { Take(from, datagram); });
    for (Caller& caller : callers_) {
        while (const std::optional<Message> message = caller.link->TakeMessage()) {
            const auto* request = std::get_if<JoinRequest>(&*message);
            if (request != nullptr && !caller.admitted && !caller.refused) Judge(caller, *request);
        }
        KeepAlive(*caller.link, seconds, passingSaves && caller.admitted);
        caller.age += seconds;
        if (caller.admitted ? caller.link->Silence() > kSecondsOfLobbySilence : caller.age > kSecondsToBeLetIn)
            caller.link->Close(Link::End::Silence);
        if (!caller.link->Open()) transport_->Forget(caller.link->Remote());
    }
    std::erase_if(callers_, [](const Caller& caller) { return !caller.link->Open(); });
    const bool changed = joined != CountJoined();
    joined = CountJoined();
    const bool complete = joined == seats || (early_ && joined > 1);
    if (std::exchange(passingSaves, complete) != complete) {
        // The host may have saved again while it waited for someone else.
        saves_ = complete && packSaves ? packSaves() : std::string();
        for (Caller& caller : callers_) caller.savesPosted.reset();
    }
    for (const Caller& caller : callers_) {
        if (changed && caller.admitted) caller.link->Post(Welcome{joined, seats});
    }
    if (complete && PassSaves(seconds)) return Seat();
    return std::nullopt;
}

bool HostLobby::PassSaves(double seconds) {
    bool arrived = true;
    for (Caller& caller : callers_) {
        if (!caller.admitted) continue;
        Link& link = *caller.link;
        caller.stuck = caller.savesPosted && link.Backlog() > 0 ? caller.stuck + seconds : 0;
        if (!caller.savesPosted) link.Post(SavesPiece{});
        size_t posted = caller.savesPosted.value_or(0);
        if (posted < saves_.size() && link.Backlog() < kLargestPacket) {
            link.Post(SavesPiece{posted, saves_.substr(posted, kLargestSavesPiece)});
            posted = std::min(posted + kLargestSavesPiece, saves_.size());
            caller.stuck = 0;
        }
        caller.savesPosted = posted;
        if (caller.stuck > kSecondsForAPiece) link.Close(Link::End::Silence);
        arrived = arrived && (saves_.empty() || link.Backlog() == 0);
    }
    return arrived;
}

Seating HostLobby::Seat() {
    Seating seating{{0, joined, terms_}};
    int next = 1;
    for (Caller& caller : callers_) {
        if (caller.admitted) {
            seating.links[next++] = std::move(caller.link);
            continue;
        }
        if (!caller.refused) caller.link->Post(Refusal{});
        caller.link->Close(Link::End::Closed);
        transport_->Forget(caller.link->Remote());
    }
    callers_.clear();
    // With three guests at most, the sum of two seats tells their pair.
    std::array<std::string, size_t{2} * kMostSeats> passwords;
    for (std::string& password : passwords) password = MakePassword(kLettersOfAPairsPassword);
    for (int seat = 1; seat < joined; seat++) {
        Start start{seat, joined, terms_};
        for (int other = 1; other < joined; other++) {
            if (other != seat) start.others.push_back({other, seating.links[other]->Remote(), passwords[seat + other]});
        }
        seating.links[seat]->Post(start);
        seating.links[seat]->Send();
    }
    seating.transport = std::move(transport_);
    seating.saves = std::move(saves_);
    return seating;
}

GuestLobby::GuestLobby(Network& network, Address host, std::string_view password, Identity own)
    : network_(network), transport_(network.Open({host.IsLoopback() ? Address::kLoopback : Address::kAny, 0})),
      link_(std::make_unique<Link>(network, *transport_, host, password, 0)) {
    identity = std::move(own);
    link_->Post(JoinRequest{identity.release, identity.HashOfFiles()});
}

std::string GuestLobby::Explain(const Refusal& refusal) const {
    if (refusal.cause == Refusal::Cause::Full) return "the match is full";
    if (refusal.cause == Refusal::Cause::Release)
        return fmt::format("the host has a different release: Pinion {}, and this is {}", refusal.release,
                           identity.release);
    constexpr std::string_view kFiles = "the host has different game files";
    if (refusal.files.empty()) return std::string(kFiles);
    const std::set<uint32_t> theirs(refusal.files.begin(), refusal.files.end());
    for (const Identity::File& file : identity.files) {
        if (!theirs.contains(static_cast<uint32_t>(file.hash)))
            return fmt::format("{}: its {} differs or is missing", kFiles, file.path);
    }
    return fmt::format("{}: it has {}, and there are {} here", kFiles, refusal.files.size(), identity.files.size());
}

std::optional<Seating> GuestLobby::Update() {
    ReceiveDatagrams(*transport_, [this](Address from, const Datagram& datagram) {
        if (from == link_->Remote()) link_->Receive(datagram);
    });
    while (std::optional<Message> message = link_->TakeMessage()) {
        if (const auto* refusal = std::get_if<Refusal>(&*message)) Fail("{}", Explain(*refusal));
        if (const auto* welcome = std::get_if<Welcome>(&*message)) {
            joined = welcome->joined;
            seats = welcome->seats;
            passingSaves = false;
        } else if (const auto* piece = std::get_if<SavesPiece>(&*message)) {
            if (piece->offset > saves_.size() || piece->offset + piece->bytes.size() > kLargestPackedSaves)
                Fail("the host's saved games came damaged");
            saves_.erase(piece->offset).append(piece->bytes);
            passingSaves = true;
        } else if (auto* start = std::get_if<Start>(&*message)) {
            return Seating{std::move(*start), std::move(transport_), {std::move(link_)}, std::move(saves_)};
        }
    }
    KeepAlive(*link_, time_.Tick(network_.Now()), passingSaves);
    if (link_->Ended() == Link::End::WrongPassword) Fail("the password is wrong");
    if (link_->Ended() == Link::End::WrongProtocol) Fail("the host has a different release of Pinion");
    if (!link_->Open()) Fail("the host has left");
    if (link_->Silence() <= kSecondsOfLobbySilence) return std::nullopt;
    if (link_->Proven()) Fail("the host no longer answers");
    Fail("nobody answers at {}; check the address, and that the match has not begun", link_->Remote().Text());
}

} // namespace pinion::net
