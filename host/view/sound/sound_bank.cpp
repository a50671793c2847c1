#include "view/sound/sound_bank.h"

#include "content/library.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr float kLoudestVolume = 1;
constexpr SoundRange kPitchLimits{0.1F, 10};
constexpr int kMostEventVoices = 64;
constexpr size_t kMostEventsAndBuses = 10'000;

template <class Item> const Item* FindNamedSound(const std::vector<Item>& items, std::string_view name) {
    for (const Item& item : items) {
        if (EqualsIgnoreCase(item.name.View(), name)) return &item;
    }
    return nullptr;
}

template <class Item> std::string NearestSoundName(const std::vector<Item>& items, std::string_view name) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const Item& item : items) names.push_back(item.name.View());
    return DidYouMean(name, names);
}

float ParseSoundNumber(std::string_view text, float min, float max) {
    const float number = ParseFloat(text);
    if (number < min || number > max) Fail("'{}' is not between {} and {}", text, min, max);
    return number;
}

// One number, or the two ends of a range.
SoundRange ParseSoundRange(std::string_view text, SoundRange limits) {
    if (std::ranges::none_of(Trim(text), IsSpace)) {
        const float number = ParseSoundNumber(text, limits.low, limits.high);
        return {number, number};
    }
    const Vec2 ends = ParseVec2(text);
    if (ends.x < limits.low || ends.y > limits.high || ends.x > ends.y) {
        Fail("'{}' is not a rising range between {} and {}", text, limits.low, limits.high);
    }
    return {ends.x, ends.y};
}

// `4.25`, or `187425 samples`.
LoopPoint ParseLoopPoint(std::string_view text) {
    constexpr std::string_view kUnit = "samples";
    text = Trim(text);
    const bool inSamples = ToLower(text).ends_with(kUnit);
    const double number = ParseDouble(inSamples ? Trim(text.substr(0, text.size() - kUnit.size())) : text);
    if (number < 0 || number > 1e12) Fail("'{}' is not between 0 and 1e12", text);
    if (inSamples && number != std::floor(number)) Fail("'{}' is not a whole number of samples", text);
    return {number, inSamples};
}

class SoundBankReader {
public:
    explicit SoundBankReader(AssetLoad& load) : load_(load), problems_(load.diagnostics) {}

    SoundBank Read(const XmlElement& root) {
        CheckRoot(root, "Audio", 1);
        CheckAttributes(root, {"Version"}, problems_);
        CheckNoText(root, problems_);
        if (root.children.size() > kMostEventsAndBuses)
            FailAt(root.position, "more events and buses than the limit of {}", kMostEventsAndBuses);
        for (const XmlElement& child : root.children) {
            if (child.Is("Bus")) ReadOrReport(problems_, child.position, [&] { ReadBus(child); });
        }
        for (const XmlElement& child : root.children) {
            if (child.Is("Event")) ReadOrReport(problems_, child.position, [&] { ReadEvent(child); });
            if (child.Is("Music")) ReadOrReport(problems_, child.position, [&] { ReadMusic(child); });
            if (!child.Is("Event") && !child.Is("Bus") && !child.Is("Music"))
                ReportStray(child, "Audio", {"Event", "Bus", "Music"});
        }
        bank_.exists = true;
        return std::move(bank_);
    }

private:
    template <class T, class Parse> void Take(const XmlElement& element, std::string_view name, T& value, Parse parse) {
        const XmlAttribute* attribute = element.Attribute(name);
        if (attribute != nullptr) ReadOrReport(problems_, {}, [&] { value = ParseAttribute(*attribute, parse); });
    }

    void ReportStray(const XmlElement& child, std::string_view parent, const std::vector<std::string_view>& known) {
        problems_.Error(child.position,
                        fmt::format("<{}> cannot be inside <{}>{}", child.name, parent, DidYouMean(child.name, known)));
    }

    static Name NameOf(const XmlElement& element) {
        const Name name(Trim(RequireAttribute(element, "Name").value));
        if (name.Empty()) FailAt(element.position, "<{}> needs a Name", element.name);
        return name;
    }

    void ReadBus(const XmlElement& element) {
        CheckAttributes(element, {"Name", "Volume"}, problems_);
        CheckEmpty(element, problems_);
        const Name name = NameOf(element);
        if (FindNamedSound(declared_, name.View()) != nullptr) Fail("there are two buses named '{}'", name.View());
        declared_.push_back({name});
        if (FindNamedSound(bank_.buses, name.View()) == nullptr) bank_.buses.push_back({name});
        Take(element, "Volume", bank_.buses[bank_.Bus(name.View())].volume,
             [](std::string_view text) { return ParseSoundNumber(text, 0, kLoudestVolume); });
    }

    void ReadEvent(const XmlElement& element) {
        CheckAttributes(element, {"Name", "File", "Volume", "Pitch", "Bus", "Voices", "Range"}, problems_);
        CheckNoText(element, problems_);
        SoundEvent event{NameOf(element)};
        if (FindNamedSound(bank_.events, event.name.View()) != nullptr)
            Fail("there are two events named '{}'", event.name.View());
        Take(element, "Volume", event.volume, [](std::string_view text) {
            return ParseSoundRange(text, {0, kLoudestVolume});
        });
        Take(element, "Pitch", event.pitch, [](std::string_view text) { return ParseSoundRange(text, kPitchLimits); });
        Take(element, "Bus", event.bus, [this](std::string_view text) { return bank_.Bus(Trim(text)); });
        Take(element, "Voices", event.voices,
             [](std::string_view text) { return static_cast<int>(ParseInteger(text, 1, kMostEventVoices)); });
        Take(element, "Range", event.range, [](std::string_view text) { return ParseSoundNumber(text, 0.01F, 1e6F); });
        if (const XmlAttribute* file = element.Attribute("File"))
            event.files.push_back(FileAt(file->value, file->position));
        for (const XmlElement& child : element.children) {
            if (!child.Is("File")) {
                ReportStray(child, "Event", {"File"});
                continue;
            }
            CheckAttributes(child, {"Path"}, problems_);
            CheckEmpty(child, problems_);
            event.files.push_back(FileAt(RequireAttribute(child, "Path").value, child.position));
        }
        if (event.files.empty()) Fail("the event '{}' needs a File", event.name.View());
        bank_.events.push_back(std::move(event));
    }

    void ReadMusic(const XmlElement& element) {
        CheckAttributes(element, {"File", "LoopStart", "LoopEnd"}, problems_);
        CheckEmpty(element, problems_);
        MusicLoop music{FileAt(RequireAttribute(element, "File").value, element.position), {}, {}};
        if (std::ranges::any_of(bank_.music, [&](const MusicLoop& each) { return each.file.path == music.file.path; }))
            Fail("there are two <Music> elements for '{}'", music.file.path.View());
        Take(element, "LoopStart", music.start, ParseLoopPoint);
        Take(element, "LoopEnd", music.end, ParseLoopPoint);
        bank_.music.push_back(music);
    }

    SoundFile FileAt(std::string_view written, SourcePosition position) {
        const std::string path = NormalizePath(written);
        if (!load_.Exists(path)) load_.ReportHarmless(position, MissingFileMessage(load_.library.Files(), path));
        return {Name(path), position};
    }

    AssetLoad& load_;
    Diagnostics& problems_;
    SoundBank bank_;
    std::vector<SoundBus> declared_;
};

} // namespace

const SoundEvent* SoundBank::FindEvent(std::string_view name) const { return FindNamedSound(events, name); }

const SoundEvent& SoundBank::Event(std::string_view name) const {
    if (const SoundEvent* event = FindEvent(name)) return *event;
    if (!exists) Fail("there is no sound event '{}', because the project has no {}", name, kAudioFile);
    Fail("{} has no event '{}'{}", kAudioFile, name, NearestSoundName(events, name));
}

uint32_t SoundBank::Bus(std::string_view name) const {
    const SoundBus* bus = FindNamedSound(buses, name);
    if (bus == nullptr) Fail("there is no bus '{}'{}", name, NearestSoundName(buses, name));
    return static_cast<uint32_t>(bus - buses.data());
}

SoundBank ReadSoundBank(AssetLoad& load, const XmlElement& root) { return SoundBankReader(load).Read(root); }

SoundBank LoadSoundBank(AssetLoad& load) {
    if (!load.Exists(load.Path())) return {};
    return ReadSoundBank(load, load.ReadXml(load.Path()).Root());
}

} // namespace pinion
