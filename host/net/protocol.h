#pragma once

#include "net/crypto.h"
#include "net/transport.h"

#include <variant>
#include <vector>

// All that goes on the wire. Each Read function throws an Error for anything that the Write beside it cannot give.
namespace pinion::net {

inline constexpr uint8_t kProtocolVersion = 2;
/// A seat is a machine's place in a match, and the number of its player. The host has seat 0.
inline constexpr int kMostSeats = 4;
/// One seat's input for one frame.
inline constexpr size_t kLargestRow = 640;
inline constexpr int kMostRowsInAChunk = 64;
inline constexpr int kLastFrame = 2'000'000'000;
inline constexpr size_t kLargestMessage = 65000;
inline constexpr size_t kMostListedFiles = 4000;
inline constexpr size_t kMostTracedFields = 30000;
inline constexpr size_t kLargestPackedSaves = size_t{1} << 20U;
inline constexpr size_t kLargestSavesPiece = 16000;

/// One bit for each seat.
using Seats = unsigned;
inline Seats SeatBit(int seat) { return 1U << static_cast<unsigned>(seat); }

/// Opens a link. Its first two fields must stay as they are in every version.
struct Hello {
    uint8_t protocol = kProtocolVersion;
    /// 0 from a newcomer to the host.
    uint8_t seat = 0;
    Salt salt = {};
    Key share = {};
};
struct Reply {
    Key share;
};
/// The answer to someone with whom no key is shared.
enum class Rebuff : uint8_t { Protocol, Password };
struct Sealed {
    uint64_t counter = 0;
    std::string_view bytes;
};
/// Asks who hosts this game. It is padded, so that the answer is the smaller.
struct Seek {
    uint64_t game = 0;
};
struct Offer {
    uint64_t game = 0;
    int joined = 0;
    int seats = 0;
};
using Datagram = std::variant<Hello, Reply, Rebuff, Sealed, Seek, Offer>;

std::string WriteDatagram(const Datagram& datagram);
Datagram ReadDatagram(std::string_view bytes);

enum class Farewell : uint8_t { None, Leaving, DroppingYou };

/// The inside of a sealed packet.
struct Envelope {
    Farewell farewell = Farewell::None;
    /// The low byte of the latest counter received, and the milliseconds since; 255 for too long ago.
    uint8_t echo = 0;
    uint8_t held = UINT8_MAX;
    /// Messages are a stream of bytes each way, which is sent again until the other side has it.
    uint64_t streamReceived = 0;
    uint64_t streamOffset = 0;
    std::string_view stream = {};
    /// A Status, or nothing.
    std::string_view payload = {};
};

std::string WriteEnvelope(const Envelope& envelope);
Envelope ReadEnvelope(std::string_view bytes);

struct JoinRequest {
    std::string release;
    uint64_t files = 0;
};
struct Welcome {
    int joined = 0;
    int seats = 0;
};
struct Refusal {
    enum class Cause : uint8_t { Release, Files, Full };

    Cause cause = Cause::Full;
    std::string release = {};
    /// A digest of each of the host's files, unless they are too many.
    std::vector<uint32_t> files = {};
};
/// Where another guest is, and the password that only the two of them get.
struct Introduction {
    int seat = 0;
    Address address;
    std::string password;
};
/// What every machine starts its game from.
struct Terms {
    uint64_t seed = 0;
    std::string scene = {};
    std::string locale = {};
};
struct Start {
    int seat = 0;
    int seats = 0;
    Terms terms = {};
    std::vector<Introduction> others = {};
};
/// The hash of the state before a confirmed frame.
struct Check {
    int frame = 0;
    uint64_t hash = 0;
};
/// A digest of each field at a frame whose checks differed.
struct Trace {
    int frame = 0;
    std::vector<uint16_t> fields;
};
/// Of the host's saved games, before the Start. It replaces all that came from its offset on. Only a guest heeds it.
struct SavesPiece {
    size_t offset = 0;
    std::string bytes = {};
};
using Message = std::variant<JoinRequest, Welcome, Refusal, Start, Check, Trace, SavesPiece>;

std::string WriteMessage(const Message& message);
Message ReadMessage(std::string_view bytes);

/// The rows of one seat from a frame on.
struct Chunk {
    int seat = 0;
    int first = 0;
    std::vector<std::string_view> rows = {};
};
/// What each packet of a match says. It is whole in itself, so a lost one is never asked for again.
struct Status {
    /// The one that the sender is about to play.
    int frame = 0;
    /// The seats that it may still hear from itself; whose rows it wants passed on; and that it holds to be gone.
    Seats linked = 0;
    Seats wanted = 0;
    Seats gone = 0;
    /// How many rows it has of each.
    std::array<int, kMostSeats> rows = {};
    std::vector<Chunk> chunks = {};
};

std::string WriteStatus(const Status& status, int seats);
Status ReadStatus(std::string_view bytes, int seats);

} // namespace pinion::net
