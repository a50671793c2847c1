#include "anim/clip_reader.h"

#include "anim/attributes.h"
#include "anim/call_reader.h"
#include "anim/channels.h"
#include "anim/sheet.h"
#include "content/media_kind.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr Ticks kShortestClip = kTicksInASecond / 1000;
constexpr size_t kMaxListedCells = 100'000;

// `0-3 5 7-6`
std::vector<int> ParseCells(std::string_view list) {
    std::vector<int> cells;
    for (std::string_view word = TakeWord(list); !word.empty(); word = TakeWord(list)) {
        const size_t dash = word.find('-', 1);
        const auto first = static_cast<int>(ParseInteger(word.substr(0, dash), 0, 1'000'000));
        const auto last = static_cast<int>(ParseInteger(word.substr(dash + 1), 0, 1'000'000));
        for (int i = 0; i <= std::abs(last - first); i++) cells.push_back(last > first ? first + i : first - i);
        if (cells.size() > kMaxListedCells) Fail("a track cannot play more than {} frames", kMaxListedCells);
    }
    if (cells.empty()) Fail("it lists no cells");
    return cells;
}

std::optional<Ease> ReadEase(const XmlElement& element, std::optional<Ease> fallback = {}) {
    const XmlAttribute* attribute = element.Attribute("Ease");
    return attribute != nullptr ? ReadClipValue(*attribute, TypeOf<Ease>()).value.As<Ease>() : fallback;
}

class ClipReader {
public:
    ClipReader(AssetLoad& load, const XmlElement& root) : load_(load), root_(root) {}

    Clip Read() {
        CheckAttributes(root_, {"Version", "Migration", "Length", "Loop"}, load_.diagnostics);
        CheckNoText(root_, load_.diagnostics);
        clip_.loop = ReadFlag(root_, "Loop");
        if (root_.Attribute("Length") != nullptr) givenLength_ = ReadTime(root_, "Length");
        KeyCount keys;
        for (const XmlElement& track : root_.children) {
            const size_t before = clip_.properties.size();
            ReadOrReport(load_.diagnostics, track.position, [&] { ReadTrack(track); });
            keys.Add(std::span(clip_.properties).subspan(before), track.position);
            StopIfHopeless(load_.diagnostics, track.position);
        }
        clip_.length = givenLength_.value_or(clip_.length);
        if (clip_.length > 0) clip_.length = std::max(clip_.length, kShortestClip);
        // Sounds go first, as a call at the same time may remove the node.
        clip_.calls.insert(clip_.calls.begin(), sounds_.begin(), sounds_.end());
        std::ranges::stable_sort(clip_.calls, {}, &ClipCall::time);
        return std::move(clip_);
    }

private:
    void ReadTrack(const XmlElement& track) {
        CheckNoText(track, load_.diagnostics);
        if (track.Is("Property")) return ReadProperty(track);
        if (track.Is("Frames")) return ReadFrames(track);
        if (track.Is("RootMotion")) return ReadRootMotion(track);
        if (track.Is("Call")) return Reach(clip_.calls.emplace_back(ReadCall(load_, track)).time, track);
        if (track.Is("Sound")) return Reach(sounds_.emplace_back(ReadSound(load_, track)).time, track);
        RefuseChild(root_, track, {"Property", "Frames", "RootMotion", "Call", "Sound"});
    }

    void Reach(Ticks time, const XmlElement& element) {
        if (givenLength_ && time > *givenLength_) {
            FailAt(element.position, "this comes at {} s, after the clip's Length of {}", SecondsIn(time),
                   SecondsIn(*givenLength_));
        }
        clip_.length = std::max(clip_.length, time);
    }

    std::vector<ClipKey> ReadKeys(const XmlElement& track, Type type) {
        std::vector<ClipKey> keys;
        for (const XmlElement& element : track.children) {
            if (!element.Is("Key")) RefuseChild(track, element, {"Key"});
            CheckAttributes(element, {"Time", "Value", "Ease"}, load_.diagnostics);
            CheckEmpty(element, load_.diagnostics);
            RequireAttribute(element, "Time");
            const Ticks time = ReadTime(element, "Time");
            if (!keys.empty() && time <= keys.back().time) {
                FailAt(element.position, "each key must come later than the one before; Ease=\"step\" makes a jump");
            }
            Reach(time, element);
            keys.push_back({ReadClipValue(RequireAttribute(element, "Value"), type), time,
                            ReadEase(element, ReadEase(track)), element.position});
        }
        if (keys.empty()) Fail("<{}> needs at least one <Key>", track.name);
        return keys;
    }

    void ReadProperty(const XmlElement& element) {
        CheckAttributes(element, {"Node", "Optional", "Field", "Ease", "Relative"}, load_.diagnostics);
        const auto parseField = [this](std::string_view text) { return FieldPath(load_.library.Types(), text); };
        PropertyTrack track{ReadTarget(element), ParseAttribute(RequireAttribute(element, "Field"), parseField)};
        const Type type = track.field.InScript() ? Type{} : track.field.FieldType();
        track.relative = ReadFlag(element, "Relative");
        if (track.relative && !track.field.InScript() && ChannelCount(type.kind) == 0) {
            Fail("{} is not made of numbers, so it cannot be Relative", track.field.Text().View());
        }
        track.keys = ReadKeys(element, type);
        for (const ClipKey& key : track.keys) {
            ReadOrReport(load_.diagnostics, key.position, [&] { CheckKey(track, key); });
        }
        clip_.properties.push_back(std::move(track));
    }

    void CheckKey(const PropertyTrack& track, const ClipKey& key) {
        if (!track.relative && key.value.Holds() != Kind::Void) track.field.Validate(key.value);
        if (!track.field.NamesFile()) return;
        const auto path = key.value.As<std::string_view>();
        if (path.empty() || IsCameraTexture(path) || load_.Exists(path)) return;
        load_.ReportHarmless(key.position, MissingFileMessage(load_.library.Files(), path));
    }

    void ReadRootMotion(const XmlElement& element) {
        CheckAttributes(element, {"Node", "Optional", "Ease"}, load_.diagnostics);
        clip_.rootMotions.push_back({ReadTarget(element), ReadKeys(element, {Kind::Vec2})});
        for (const ClipKey& key : clip_.rootMotions.back().keys) {
            if (Length(key.value.As<Vec2>()) <= kLargestNumber) continue;
            FailAt(key.position, "root motion cannot go further than {}", kLargestNumber);
        }
    }

    void ReadFrames(const XmlElement& element) {
        CheckEmpty(element, load_.diagnostics);
        const Ticks start = ReadTime(element, "Time");
        Reach(start, element);
        const Ticks end = element.Attribute("Sheet") != nullptr ? ReadTag(element, start) : ReadCells(element, start);
        if (end > TicksIn(kLongestClipSeconds)) Fail("a clip cannot last more than {} s", kLongestClipSeconds);
        clip_.length = std::max(clip_.length, end);
    }

    Ticks ReadTag(const XmlElement& element, Ticks start) {
        CheckAttributes(element, {"Node", "Optional", "Time", "Sheet", "Tag", "Layer"}, load_.diagnostics);
        const std::shared_ptr<const Sheet> sheet = ReadAsset(load_, *element.Attribute("Sheet"), &ReadSheetFile);
        return sheet->AddTracks(load_.library.Types(), sheet->Tag(element.Value("Tag")), ReadTarget(element), start,
                                clip_, element.Value("Layer"));
    }

    Ticks ReadCells(const XmlElement& element, Ticks time) {
        CheckAttributes(element, {"Node", "Optional", "Time", "Cells", "Fps"}, load_.diagnostics);
        const Ticks each = TicksIn(1 / ReadNumber(element, "Fps", 10, 0.01, 1000));
        PropertyTrack track{ReadTarget(element), FieldPath(load_.library.Types(), "SpriteRenderer.Frame")};
        track.picture = true;
        for (const int cell : ParseAttribute(RequireAttribute(element, "Cells"), ParseCells)) {
            track.keys.push_back({{cell}, time, Ease::Step, element.position});
            time += each;
        }
        clip_.properties.push_back(std::move(track));
        return time;
    }

    AssetLoad& load_;
    const XmlElement& root_;
    Clip clip_;
    std::vector<ClipCall> sounds_;
    std::optional<Ticks> givenLength_;
};

} // namespace

Clip ReadClip(AssetLoad& load, const XmlElement& element) {
    CheckRoot(element, "Clip", kAnimationVersion);
    return ClipReader(load, element).Read();
}

Clip ReadClipFile(AssetLoad& load) { return ReadClip(load, load.ReadXml(load.Path()).Root()); }

} // namespace pinion
