#include "online/seat_input.h"

#include "content/input_names.h"
#include "core/encoding.h"
#include "net/bytes.h"
#include "net/protocol.h"
#include "world/typing.h"

#include <utility>

namespace pinion::online {
namespace {

// A row is a list of changes. One of a value begins with the action's number, and any other with one of these.
// kEdges plus an action's number gives its press and release, where the change of its value does not imply them.
enum RowTag : uint8_t {
    kEdges = kMaxActions,
    kNudge = 2 * kMaxActions,
    kPointer,
    kWheel,
    kDevice,
    kKey,
    kButton,
    kTyped,
    kPing,
    kFiles
};

// In place of a value in hundredths: a float follows.
constexpr int8_t kExactValue = INT8_MIN;
constexpr size_t kMostTypedInARow = 24;
constexpr size_t kLongestKeyName = 20;
constexpr int kLongestPing = 9999;
constexpr float kFurthestPointer = 1e6F;
static_assert(kMaxActions * 8 + 9 + 5 + 3 + 2 * (2 + kLongestKeyName) + 2 + kMostTypedInARow + 3 + 9 <=
              net::kLargestRow);

float FromHundredths(int hundredths) { return static_cast<float>(hundredths) / 100; }
int ToHundredths(float value) { return static_cast<int>(std::lround(value * 100)); }
unsigned BitOf(uint64_t bits, size_t index) { return bits >> index & 1U; }

float GetRowFloat(net::ByteReader& in, float limit) {
    const auto value = in.Get<float>();
    if (!(std::abs(value) <= limit)) Fail("it holds the impossible value {}", value);
    return value;
}

void PutActions(net::ByteWriter& out, PlayerInput implied, const PlayerInput& player) {
    for (size_t action = 0; action < kMaxActions; action++) {
        const float value = std::clamp(player.values[action], -1.F, 1.F);
        if (value != implied.values[action]) {
            implied.Set(action, value);
            out.Put(static_cast<uint8_t>(action));
            const bool isShort = FromHundredths(ToHundredths(value)) == value;
            out.Put(isShort ? static_cast<int8_t>(ToHundredths(value)) : kExactValue);
            if (!isShort) out.Put(value);
        }
        const unsigned edges = BitOf(player.pressed, action) | BitOf(player.released, action) << 1U;
        if (edges == (BitOf(implied.pressed, action) | BitOf(implied.released, action) << 1U)) continue;
        out.Put(static_cast<uint8_t>(kEdges + action));
        out.Put(static_cast<uint8_t>(edges));
    }
}

void PutPointer(net::ByteWriter& out, Vec2 before, Vec2 now) {
    if (now == before) return;
    const Vec2 move{std::round(now.x - before.x), std::round(now.y - before.y)};
    const bool isShort = std::abs(move.x) <= INT8_MAX && std::abs(move.y) <= INT8_MAX && before + move == now;
    out.Put(isShort ? kNudge : kPointer);
    if (isShort) {
        out.Put(std::array{static_cast<int8_t>(move.x), static_cast<int8_t>(move.y)});
    } else {
        out.Put(Min(Max(now, {-kFurthestPointer, -kFurthestPointer}), {kFurthestPointer, kFurthestPointer}));
    }
}

void PutTagged(net::ByteWriter& out, RowTag tag, std::string_view text, size_t most) {
    if (text.empty() || text.size() > most) return;
    out.Put(tag);
    out.Text(text);
}

// Whole characters, each with the Shift and Control that stand before it.
size_t TypingThatFits(std::string_view typed) {
    size_t size = 0;
    for (std::string_view rest = typed; !rest.empty();) {
        const char32_t character = TakeCodePoint(rest);
        if (typed.size() - rest.size() > kMostTypedInARow) break;
        if (character != static_cast<char32_t>(EditKey::Shift) && character != static_cast<char32_t>(EditKey::Control))
            size = typed.size() - rest.size();
    }
    return size;
}

std::string GetTyping(net::ByteReader& in) {
    std::string typed;
    for (std::string_view rest = in.Text(kMostTypedInARow); !rest.empty();) {
        const char32_t character = TakeCodePoint(rest);
        const bool edits = character >= 1 && character <= static_cast<char32_t>(EditKey::Control);
        edits ? typed.push_back(static_cast<char>(character)) : AppendTyped(typed, character);
    }
    return typed;
}

Name KnownInput(InputKind kind, std::string_view name) {
    const std::vector<Name> names = ParseInputList(kind, name);
    return names.empty() ? Name() : names.front();
}

void GetChange(net::ByteReader& in, SeatInput& input) {
    PlayerInput& player = input.player;
    const auto tag = in.Get<uint8_t>();
    if (tag < kEdges) {
        const auto hundredths = in.Get<int8_t>();
        const float value = hundredths == kExactValue ? GetRowFloat(in, 1) : FromHundredths(hundredths);
        return player.Set(tag, std::clamp(value, -1.F, 1.F));
    }
    if (tag < kNudge) {
        const unsigned action = tag - kEdges;
        const auto edges = in.Number(uint64_t{3});
        player.pressed = (player.pressed & ~(uint64_t{1} << action)) | (edges & 1U) << action;
        player.released = (player.released & ~(uint64_t{1} << action)) | (edges >> 1U) << action;
        return;
    }
    switch (tag) {
    case kNudge:
        player.mouse += Vec2{static_cast<float>(in.Get<int8_t>()), static_cast<float>(in.Get<int8_t>())};
        break;
    case kPointer: player.mouse = {GetRowFloat(in, kFurthestPointer), GetRowFloat(in, kFurthestPointer)}; break;
    case kWheel: input.wheel = GetRowFloat(in, kFurthestPointer); break;
    case kDevice:
        player.device = static_cast<InputDevice>(in.Number(kInputDeviceNames.size() - 1));
        player.gamepadKind = static_cast<GamepadKind>(in.Number(kGamepadKindNames.size() - 1));
        break;
    case kKey: input.lastKey = KnownInput(InputKind::Key, in.Printable(kLongestKeyName)); break;
    case kButton: player.lastGamepadButton = KnownInput(InputKind::GamepadButton, in.Printable(kLongestKeyName)); break;
    case kTyped: input.typed = GetTyping(in); break;
    case kPing: input.ping = in.Number(kLongestPing); break;
    case kFiles: input.files = in.Get<uint64_t>(); break;
    default: Fail("it has a change of no known kind");
    }
}

} // namespace

SeatInput::SeatInput(const FrameInput& frame)
    : player(frame.AsOnePlayer()), lastKey(frame.lastKey), wheel(frame.wheel), typed(frame.typed.View()) {}

void SeatInput::Gather(const SeatInput& later) {
    const PlayerInput earlier = std::exchange(player, later.player);
    player.pressed |= earlier.pressed;
    player.released |= earlier.released;
    if (!later.lastKey.Empty()) lastKey = later.lastKey;
    if (player.lastGamepadButton.Empty()) player.lastGamepadButton = earlier.lastGamepadButton;
    wheel += later.wheel;
    if (typed.size() < kMaxTypedBytes) typed += later.typed;
}

void SeatInput::Coarsen() {
    for (float& value : player.values) {
        // What is held stays held.
        if (value != 0) value = std::copysign(FromHundredths(std::max(ToHundredths(std::abs(value)), 1)), value);
    }
    player.mouse = {std::round(player.mouse.x), std::round(player.mouse.y)};
}

void SeatInput::ClearEvents() {
    player.ClearEvents();
    lastKey = {};
    wheel = 0;
    typed.clear();
}

std::string WriteRow(const SeatInput& before, SeatInput& input) {
    net::ByteWriter out;
    const PlayerInput& player = input.player;
    PlayerInput held = before.player;
    held.ClearEvents();
    PutActions(out, held, player);
    PutPointer(out, held.mouse, player.mouse);
    if (input.wheel != 0) {
        out.Put(kWheel);
        out.Put(std::clamp(input.wheel, -kFurthestPointer, kFurthestPointer));
    }
    if (player.device != held.device || player.gamepadKind != held.gamepadKind) {
        out.Put(kDevice);
        out.Put(player.device);
        out.Put(player.gamepadKind);
    }
    PutTagged(out, kKey, input.lastKey.View(), kLongestKeyName);
    PutTagged(out, kButton, player.lastGamepadButton.View(), kLongestKeyName);
    const size_t typing = TypingThatFits(input.typed);
    PutTagged(out, kTyped, std::string_view(input.typed).substr(0, typing), kMostTypedInARow);
    if (input.ping != before.ping) {
        out.Put(kPing);
        out.Number(std::clamp(input.ping, 0, kLongestPing));
    }
    if (input.files != before.files) {
        out.Put(kFiles);
        out.Put(input.files);
    }
    std::string waiting = input.typed.substr(typing);
    input.ClearEvents();
    input.typed = std::move(waiting);
    return std::move(out.bytes);
}

SeatInput ReadRow(const SeatInput& before, std::string_view row) {
    SeatInput input = before;
    input.ClearEvents();
    for (net::ByteReader in(row); !in.AtEnd();) GetChange(in, input);
    return input;
}

} // namespace pinion::online
