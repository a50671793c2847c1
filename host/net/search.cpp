#include "net/search.h"

namespace pinion::net {

Search::Search(Network& network, uint64_t game, uint16_t port)
    : network_(network), transport_(network.Open({})), game_(game), port_(port) {
    transport_->admitsStrangers = true;
}

void Search::Update() {
    constexpr double kSecondsBetweenSeeks = 0.5;
    constexpr double kSecondsRemembered = 3;
    constexpr size_t kMostFound = 32;
    const double now = network_.Now();
    ReceiveDatagrams(*transport_, [&](Address from, const Datagram& datagram) {
        const auto* offer = std::get_if<Offer>(&datagram);
        if (offer == nullptr || offer->game != game_ || from.port != port_ || !from.IsNearby()) return;
        const Found heard{from, offer->joined, offer->seats, now};
        if (const auto known = std::ranges::find(found_, from, &Found::address); known != found_.end()) {
            *known = heard;
        } else if (found_.size() < kMostFound) {
            found_.push_back(heard);
        }
    });
    std::erase_if(found_, [&](const Found& found) { return now - found.heardAt > kSecondsRemembered; });
    if (now < askAt_) return;
    askAt_ = now + kSecondsBetweenSeeks;
    transport_->Send({{Address::kBroadcast, port_}, WriteDatagram(Seek{game_}), true});
    // A host on this machine hears the broadcast too, if there is a network to carry it.
    if (std::ranges::all_of(found_, [](const Found& found) { return found.address.IsLoopback(); }))
        transport_->Send({{Address::kLoopback, port_}, WriteDatagram(Seek{game_}), true});
}

} // namespace pinion::net
