// A replay file is the line "PinionReplay VERSION", then one zstd frame with a checksum. Inside, numbers are
// little-endian, and text and lists have a 32-bit count before them.
#include "core/files.h"
#include "core/parse.h"
#include "sim/time/replay.h"

#include <zstd.h>

#include <bit>

namespace pinion {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kReplayMagic = "PinionReplay ";
constexpr size_t kLargestReplay = size_t{512} << 20U;
constexpr int kReplayCompression = 9;

class ReplayReader {
public:
    explicit ReplayReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view Take(size_t size) {
        if (size > rest_.size()) Fail("it ends too soon");
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(size);
        return taken;
    }
    template <class T> T Get() {
        T value;
        std::memcpy(&value, Take(sizeof value).data(), sizeof value);
        return value;
    }
    float Number(float limit) {
        const auto value = Get<float>();
        if (!(std::abs(value) <= limit)) Fail("it holds the impossible value {}", value);
        return value;
    }
    Vec2 Pixels() { return {Number(kLargestNumber), Number(kLargestNumber)}; }
    std::string_view Text() { return Take(Get<uint32_t>()); }
    bool AtEnd() const { return rest_.empty(); }

private:
    std::string_view rest_;
};

template <class Actions> void WriteActions(SnapshotWriter& writer, const Actions& input, size_t actionCount) {
    for (size_t i = 0; i < actionCount; i++) {
        writer.Put(input.values[i]);
        writer.Put(static_cast<uint8_t>((input.pressed >> i & 1U) | (input.released >> i & 1U) << 1U));
    }
}

// `places` has each recorded action's number in the project, or kMaxActions for one that it no longer has.
template <class Actions> void ReadActions(ReplayReader& reader, Actions& input, const std::vector<size_t>& places) {
    for (const size_t place : places) {
        const float value = reader.Number(1);
        const uint64_t edges = reader.Get<uint8_t>();
        if (place >= kMaxActions) continue;
        input.values[place] = value;
        input.pressed |= (edges & 1U) << place;
        input.released |= (edges >> 1U & 1U) << place;
    }
}

void WritePlayers(SnapshotWriter& writer, const FrameInput& input, size_t actionCount) {
    size_t count = kMaxPlayers;
    while (count > 0 && !input.players[count - 1].present && input.players[count - 1].keySet < 0) count--;
    writer.Put(static_cast<uint8_t>(count));
    for (size_t i = 0; i < count; i++) {
        const PlayerInput& player = input.players[i];
        writer.Put(FlagsOf(player));
        writer.Put(player.keySet);
        if (!player.present) continue;
        WriteActions(writer, player, actionCount);
        if (player.ownPointer) writer.Put(player.mouse);
        writer.PutText(player.lastGamepadButton.View());
    }
}

void ReadPlayers(ReplayReader& reader, FrameInput& input, const std::vector<size_t>& places) {
    const size_t count = reader.Get<uint8_t>();
    if (count > kMaxPlayers) Fail("it has more players than the limit of {}", kMaxPlayers);
    for (size_t i = 0; i < count; i++) {
        PlayerInput& player = input.players[i];
        SetFlags(player, reader.Get<uint8_t>());
        player.keySet = reader.Get<int8_t>();
        if (!player.present) continue;
        ReadActions(reader, player, places);
        if (player.ownPointer) player.mouse = reader.Pixels();
        player.lastGamepadButton = Name::MadeUp(reader.Text());
    }
}

void WriteFrame(SnapshotWriter& writer, const FrameInput& input, size_t actionCount) {
    writer.Put(input.elapsed);
    writer.Put(FlagsOf(input));
    WriteActions(writer, input, actionCount);
    writer.Put(input.mouse);
    writer.Put(input.screenSize);
    writer.Put(input.wheel);
    writer.Put(static_cast<uint8_t>(input.gamepads));
    writer.PutText(input.lastKey.View());
    writer.PutText(input.lastGamepadButton.View());
    writer.PutText(input.typed.View());
    WritePlayers(writer, input, actionCount);
}

FrameInput ReadFrame(ReplayReader& reader, int version, const std::vector<size_t>& places) {
    FrameInput input{reader.Number(kLargestNumber)};
    SetFlags(input, reader.Get<uint8_t>());
    ReadActions(reader, input, places);
    input.mouse = reader.Pixels();
    input.screenSize = reader.Pixels();
    input.wheel = reader.Number(kLargestNumber);
    input.gamepads = reader.Get<uint8_t>();
    input.lastKey = Name(reader.Text());
    input.lastGamepadButton = Name(reader.Text());
    if (version >= 3) input.typed = Name::MadeUp(reader.Text());
    if (version >= 4) ReadPlayers(reader, input, places);
    return input;
}

void WriteEdit(SnapshotWriter& writer, const LiveEdit::Record& edit) {
    writer.Put(edit.node);
    writer.PutText(edit.file.View());
    writer.Put(edit.key);
    writer.Put(edit.ordinal);
    writer.PutText(edit.owner.View());
    writer.Put(static_cast<uint32_t>(edit.path.size()));
    for (const std::string& step : edit.path) writer.PutText(step);
    writer.PutText(TypeName({edit.value.Holds()}));
    switch (edit.value.Holds()) {
    case Kind::Bool: return writer.Put(static_cast<uint8_t>(edit.value.As<bool>()));
    case Kind::Int: return writer.Put(edit.value.As<int>());
    case Kind::Float: return writer.Put(edit.value.As<float>());
    case Kind::Vec2: return writer.Put(edit.value.As<Vec2>());
    case Kind::Color: return writer.Put(edit.value.As<Color>());
    case Kind::Node: return writer.Put(edit.value.As<NodeId>());
    case Kind::Points:
        writer.Put(static_cast<uint32_t>(edit.points.size()));
        for (const Vec2 point : edit.points) writer.Put(point);
        return;
    default: return writer.PutText(edit.text);
    }
}

// Text and points go into the record.
Value ReadEditedValue(ReplayReader& reader, LiveEdit::Record& edit) {
    const std::string_view type = reader.Text();
    if (type == TypeName({Kind::Bool})) return reader.Get<uint8_t>() != 0;
    if (type == TypeName({Kind::Int})) return reader.Get<int>();
    if (type == TypeName({Kind::Float})) return reader.Get<float>();
    if (type == TypeName({Kind::Vec2})) return reader.Get<Vec2>();
    if (type == TypeName({Kind::Color})) return reader.Get<Color>();
    if (type == TypeName({Kind::Node})) return reader.Get<NodeId>();
    if (type == TypeName({Kind::Points})) {
        for (auto count = reader.Get<uint32_t>(); count > 0; count--) edit.points.push_back(reader.Pixels());
        return std::span<const Vec2>();
    }
    edit.text = reader.Text();
    return "";
}

LiveEdit ReadEdit(ReplayReader& reader) {
    LiveEdit::Record edit;
    edit.node = reader.Get<NodeId>();
    edit.file = Name(reader.Text());
    edit.key = reader.Get<uint64_t>();
    edit.ordinal = reader.Get<uint32_t>();
    edit.owner = Name(reader.Text());
    for (auto count = reader.Get<uint32_t>(); count > 0; count--) edit.path.emplace_back(reader.Text());
    if (edit.path.empty()) Fail("it has an edit of no field");
    edit.value = ReadEditedValue(reader, edit);
    return LiveEdit(std::move(edit));
}

void WriteContents(SnapshotWriter& writer, const Replay& replay, const std::vector<Name>& actions) {
    const auto putCount = [&](size_t count) { writer.Put(static_cast<uint32_t>(count)); };
    writer.PutText(replay.scene);
    writer.Put(std::array{replay.seed, replay.release, replay.content});
    writer.Put(static_cast<uint8_t>(replay.edited));
    putCount(actions.size());
    for (const Name action : actions) writer.PutText(action.View());
    putCount(static_cast<size_t>(replay.journal.FrameCount()));
    for (int frame = 0; frame < replay.journal.FrameCount(); frame++)
        WriteFrame(writer, replay.journal.InputAt(frame), actions.size());
    putCount(replay.journal.hashes.size());
    for (const auto& [frame, hash] : replay.journal.hashes) {
        writer.Put(frame);
        writer.Put(hash);
    }
    putCount(replay.journal.AllAnswers().size());
    for (const auto& [question, answers] : replay.journal.AllAnswers()) {
        writer.PutText(question);
        putCount(answers.size());
        for (const Journal::Answer& answer : answers) {
            writer.Put(answer.moment);
            writer.PutText(answer.text);
        }
    }
    putCount(replay.edits.size());
    for (const auto& [frame, edit] : replay.edits) {
        writer.Put(frame);
        WriteEdit(writer, edit.AsRecord());
    }
}

Replay ReadContents(ReplayReader reader, int version, const std::vector<Name>& actions) {
    Replay replay{std::string(reader.Text()), reader.Get<uint64_t>(), reader.Get<uint64_t>(), reader.Get<uint64_t>(),
                  reader.Get<uint8_t>() != 0};
    std::vector<size_t> places;
    for (auto count = reader.Get<uint32_t>(); count > 0; count--) {
        if (places.size() == kMaxActions) Fail("it has more actions than the limit of {}", kMaxActions);
        const auto found = std::find(actions.begin(), actions.end(), reader.Text());
        places.push_back(found == actions.end() ? kMaxActions : static_cast<size_t>(found - actions.begin()));
    }
    for (auto count = reader.Get<uint32_t>(); count > 0; count--)
        replay.journal.Append(ReadFrame(reader, version, places));
    for (auto count = reader.Get<uint32_t>(); count > 0; count--) {
        const auto frame = reader.Get<int>();
        replay.journal.hashes[frame] = reader.Get<uint64_t>();
    }
    for (auto questions = reader.Get<uint32_t>(); questions > 0; questions--) {
        const std::string_view question = reader.Text();
        for (auto count = reader.Get<uint32_t>(); count > 0; count--) {
            const auto moment = reader.Get<Journal::Moment>();
            replay.journal.NoteAnswer(question, moment, reader.Text());
        }
    }
    replay.version = version;
    replay.unchecked = version == 1 || (version < kReplayVersion && !replay.journal.hashes.empty());
    if (replay.unchecked) replay.journal.hashes.clear();
    for (auto count = version > 1 ? reader.Get<uint32_t>() : 0; count > 0; count--) {
        const auto frame = reader.Get<int>();
        replay.edits.emplace(frame, ReadEdit(reader));
    }
    if (!reader.AtEnd()) Fail("there is more after its end");
    return replay;
}

std::string Decompress(std::string_view packed) {
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size >= ZSTD_CONTENTSIZE_ERROR) Fail("its header is wrong");
    if (size > kLargestReplay) Fail("it unpacks to more than the limit of {} MB", kLargestReplay >> 20U);
    std::string bytes(size, '\0');
    const size_t result = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_isError(result) != 0) Fail("{}", ZSTD_getErrorName(result));
    return bytes;
}

} // namespace

bool LooksLikeReplay(std::string_view bytes) { return bytes.starts_with(kReplayMagic); }

std::string EncodeReplay(const Replay& replay, const std::vector<Name>& actions) {
    Snapshot contents;
    {
        SnapshotWriter writer(contents);
        WriteContents(writer, replay, actions);
    }
    if (contents.bytes.size() > kLargestReplay)
        Fail("this run is too long for a replay, whose limit is {} MB", kLargestReplay >> 20U);
    const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> compressor(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_compressionLevel, kReplayCompression);
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(contents.bytes.size()), '\0');
    const size_t size =
        ZSTD_compress2(compressor.get(), packed.data(), packed.size(), contents.bytes.data(), contents.bytes.size());
    if (ZSTD_isError(size) != 0 || size >= kMaxFileSize) Fail("this run is too long for a replay");
    return fmt::format("{}{}\n", kReplayMagic, kReplayVersion).append(packed, 0, size);
}

Replay DecodeReplay(std::string_view bytes, Name file, const std::vector<Name>& actions) {
    if (!LooksLikeReplay(bytes)) FailAt({file}, "this is not a replay, or it is damaged at its start");
    int64_t version = 0;
    try {
        const size_t lineEnd = bytes.substr(0, kReplayMagic.size() + 10).find('\n');
        if (lineEnd == std::string_view::npos) Fail("it has no version");
        version = ParseInteger(bytes.substr(kReplayMagic.size(), lineEnd - kReplayMagic.size()), 1);
        if (version <= kReplayVersion)
            return ReadContents(ReplayReader(Decompress(bytes.substr(lineEnd + 1))), static_cast<int>(version),
                                actions);
    } catch (const Error& error) {
        FailAt({file}, "this replay is cut off or damaged: {}", error.what());
    }
    FailAt({file}, "this replay has version {}, from a newer Pinion; this one reads up to version {}", version,
           kReplayVersion);
}

} // namespace pinion
