#include "editor/model/clip/clip_document.h"

#include "anim/channels.h"
#include "anim/clip_reader.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "editor/model/files/scratch_load.h"
#include "editor/model/scene/node_placing.h"

namespace pinion::editor {
namespace {

float TimeWrittenIn(const XmlElement& element) {
    try {
        return ParseFloat(element.Value("Time", "0"));
    } catch (const Error&) {
        return 0;
    }
}

Type TypeOfKeys(const Registry& types, const XmlElement& track) {
    if (track.Is("RootMotion")) return {Kind::Vec2};
    if (!track.Is("Property")) return {};
    try {
        const FieldPath field(types, track.Value("Field"));
        return field.InScript() ? Type{} : field.FieldType();
    } catch (const Error&) {
        return {};
    }
}

ClipTrack TrackOf(const Registry& types, const XmlElement& element) {
    ClipTrack track{&element, std::string(element.Value("Field", element.name)),
                    element.Is("Property") || element.Is("RootMotion")};
    for (const char* detail : {"Method", "Event", "Cells", "Tag"}) {
        if (element.Attribute(detail) != nullptr) track.label.append(" ").append(element.Value(detail));
    }
    if (element.Attribute("Node") != nullptr) track.label = fmt::format("{}: {}", element.Value("Node"), track.label);
    if (!track.keyed) track.keys.push_back({TimeWrittenIn(element), &element});
    for (const XmlElement& key : element.children) {
        if (track.keyed) track.keys.push_back({TimeWrittenIn(key), &key});
    }
    track.type = TypeOfKeys(types, element);
    return track;
}

Clip ReadClipText(Library& library, const XmlElement& element, std::vector<Diagnostic>& errors) {
    ScratchLoad scratch(library, element.position.file.View());
    Clip clip;
    ReadOrReport(scratch.Load().diagnostics, {}, [&] { clip = ReadClip(scratch.Load(), element); });
    errors = scratch.Load().diagnostics.All();
    return clip;
}

std::string KeyText(float time, std::string_view value) {
    return EmptyElement("Key", {{"Time", FormatFloat(time)}, {"Value", std::string(value)}});
}

size_t KeysBefore(const ClipTrack& track, float time) {
    return static_cast<size_t>(
        std::ranges::count_if(track.keys, [&](const ClipTrack::Key& key) { return key.time < time; }));
}

} // namespace

ClipDocument::ClipDocument(EditedProject& project, std::string_view path) : EditedFile(project, path) { AdoptFirst(); }

EditedFile::State ClipDocument::Adopt(XmlDocument xml) {
    if (!xml.Root().Is("Clip")) FailAt(xml.Root().position, "this is no clip: it starts with <{}>", xml.Root().name);
    return {std::move(xml)};
}

void ClipDocument::Refresh() const {
    if (readRevision_ == Revision()) return;
    readRevision_ = Revision();
    tracks_.clear();
    playable_ = {};
    if (ClipElement() == nullptr) return;
    playable_ = ReadClipText(Owner().Assets(), *ClipElement(), errors_);
    for (const XmlElement& element : ClipElement()->children) tracks_.push_back(TrackOf(Owner().Types(), element));
}

const std::vector<ClipTrack>& ClipDocument::Tracks() const {
    Refresh();
    return tracks_;
}

const Clip& ClipDocument::Playable() const {
    Refresh();
    return playable_;
}

const ClipTrack& ClipDocument::TrackAt(size_t track) const {
    if (track >= Tracks().size()) Fail("that track is no longer in the clip");
    return tracks_[track];
}

const ClipTrack::Key& ClipDocument::KeyAt(size_t track, size_t key) const {
    if (key >= TrackAt(track).keys.size()) Fail("that key is no longer in the clip");
    return tracks_[track].keys[key];
}

std::string ClipDocument::ValueAt(size_t track, float time) const {
    const ClipTrack& keys = TrackAt(track);
    if (keys.keys.empty()) Fail("this track has no key to take a value from; remove it, and add it again");
    const size_t index = KeysBefore(keys, time);
    const ClipTrack::Key& from = keys.keys[std::max<size_t>(index, 1) - 1];
    const ClipTrack::Key& to = keys.keys[std::min(index, keys.keys.size() - 1)];
    if (to.time <= time) return std::string(to.element->Value("Value"));
    const Kind kind = keys.type.kind;
    if (from.time >= to.time || ChannelCount(kind) == 0 || kind == Kind::Int)
        return std::string(from.element->Value("Value"));
    const auto ease =
        ParseValue(TypeOf<Ease>(), to.element->Value("Ease", keys.element->Value("Ease", "linear"))).As<Ease>();
    const auto channelsOf = [&](const ClipTrack::Key& key) {
        return ChannelsOf(ParseValue(keys.type, key.element->Value("Value")));
    };
    Channels value = Mixed(channelsOf(from), channelsOf(to), Eased(ease, (time - from.time) / (to.time - from.time)));
    for (float& channel : value)
        channel = kind == Kind::Color ? std::round(std::clamp(channel, 0.F, 1.F) * 255) / 255 : Tidied(channel);
    return FormatValue(keys.type, ValueOf(kind, value));
}

void ClipDocument::Apply(std::string_view label, const XmlEditor& editor) {
    Refresh();
    const XmlDocument next = editor.Apply();
    std::vector<Diagnostic> errors;
    ReadClipText(Owner().Assets(), next.Root(), errors);
    RefuseNewErrors(errors_, errors);
    Commit(label, {next});
}

void ClipDocument::RefuseNewErrors(const std::vector<Diagnostic>& before, const std::vector<Diagnostic>& after) {
    // Only a rise counts, since mending one error can bring the next to light.
    for (const Diagnostic& error : after) {
        if (after.size() > before.size() && std::ranges::count(before, error.message, &Diagnostic::message) == 0)
            throw Error(error.message);
    }
}

size_t ClipDocument::AddTrack(std::string_view kind, NamedValues attributes, float time, std::string_view value) {
    XmlEditor editor(Xml());
    const bool keyed = kind == "Property" || kind == "RootMotion";
    if (!keyed) attributes.emplace(attributes.begin(), "Time", FormatFloat(time));
    std::string text = EmptyElement(kind, attributes);
    if (keyed)
        text.replace(text.size() - 2, 2,
                     fmt::format(">\n{}{}\n</{}>", editor.IndentStep(), KeyText(time, value), kind));
    if (ClipElement() == nullptr) Fail("that clip is no longer in the controller");
    editor.Insert(*ClipElement(), SIZE_MAX, text);
    Apply("Add Track", editor);
    return Tracks().size() - 1;
}

void ClipDocument::RemoveTrack(size_t track) {
    XmlEditor editor(Xml());
    editor.Remove(*TrackAt(track).element);
    Apply("Remove Track", editor);
}

size_t ClipDocument::AddKey(size_t track, float time, std::string_view value) {
    const ClipTrack& keys = TrackAt(track);
    if (!keys.keyed) Fail("a {} happens once, and has no keys", keys.element->name);
    const size_t index = KeysBefore(keys, time);
    XmlEditor editor(Xml());
    if (index < keys.keys.size() && keys.keys[index].time == time) {
        editor.SetAttribute(*keys.keys[index].element, "Value", value);
    } else {
        editor.Insert(*keys.element, index, KeyText(time, value));
    }
    Apply("Add Key", editor);
    return index;
}

size_t ClipDocument::MoveKey(size_t track, size_t key, float time) {
    const ClipTrack::Key moved = KeyAt(track, key);
    if (moved.time == time) return key;
    const ClipTrack& keys = TrackAt(track);
    if (std::ranges::count(keys.keys, time, &ClipTrack::Key::time) > 0)
        Fail("this track has a key at {} s already", time);
    const size_t place = KeysBefore(keys, time);
    const size_t index = place - (moved.time < time ? 1 : 0);
    XmlEditor editor(Xml());
    if (index == key) {
        editor.SetAttribute(*moved.element, "Time", FormatFloat(time));
    } else {
        const TextRange range = editor.RangeWithComments(*keys.element, *moved.element);
        editor.Insert(*keys.element, place, WithAttributes(editor.Extract(range), {{"Time", FormatFloat(time)}}));
        editor.Remove(range);
    }
    Apply("Move Key", editor);
    return index;
}

void ClipDocument::RemoveKey(size_t track, size_t key) {
    XmlEditor editor(Xml());
    const XmlElement& element = *KeyAt(track, key).element;
    editor.Remove(TrackAt(track).keys.size() == 1 ? *TrackAt(track).element : element);
    Apply("Remove Key", editor);
}

void ClipDocument::SetAttribute(const XmlElement& element, std::string_view name, std::string_view value) {
    XmlEditor editor(Xml());
    if (value.empty() && name != "Value") {
        editor.RemoveAttribute(element, name);
    } else {
        editor.SetAttribute(element, name, value);
    }
    Apply(fmt::format("Set {}", name), editor);
}

void CreateClip(EditedProject& project, std::string_view path) {
    CreateContentFile(project, path, "<Clip Version=\"1\">\n</Clip>\n");
}

} // namespace pinion::editor
