#include "net/transport.h"

#include "core/diagnostics.h"
#include "core/parse.h"

namespace pinion::net {

bool Address::IsNearby() const {
    return IsLoopback() || host >> 24U == 10 || host >> 20U == 0xAC1 || host >> 16U == 0xC0A8 || host >> 16U == 0xA9FE;
}

std::string Address::Text() const {
    return fmt::format("{}.{}.{}.{}:{}", host >> 24U, host >> 16U & 255U, host >> 8U & 255U, host & 255U, port);
}

Address ParseAddress(Network& network, std::string_view text, bool portAlone) {
    const size_t colon = text.rfind(':');
    const bool named = colon != std::string_view::npos;
    Address address;
    try {
        if (colon == 0 || (!named && !portAlone)) Fail("no name");
        address.port = static_cast<uint16_t>(ParseInteger(text.substr(colon + 1), portAlone ? 0 : 1, UINT16_MAX));
    } catch (const Error&) {
        Fail("'{}' is not {}, with a port up to 65535", text,
             portAlone ? "a port such as 7777" : "an address such as 192.168.1.5:7777");
    }
    if (named) address.host = network.Resolve(std::string(text.substr(0, colon)));
    return address;
}

} // namespace pinion::net
