#include "anim/channels.h"
#include "core/parse.h"
#include "editor/panels/clip_panel.h"
#include "editor/widgets/field_widget.h"
#include "editor/widgets/widgets.h"

// The Clip panel's fields for what is selected, and its list of tracks to add.
namespace pinion::editor {
namespace {

FieldSpec EaseSpec(std::string name) {
    FieldSpec spec{std::move(name), "Shapes the way to a key.", Kind::Enum};
    const Type type = TypeOf<Ease>();
    for (int i = 0; i < std::ssize(type.enumInfo->values); i++) spec.choices.push_back(FormatValue(type, i));
    return spec;
}

FieldSpec ValueSpecOf(Type type) {
    FieldSpec spec{"Value", "What the field is at this time.", type.kind == Kind::Void ? Kind::Text : type.kind};
    for (int i = 0; type.enumInfo != nullptr && i < std::ssize(type.enumInfo->values); i++)
        spec.choices.push_back(FormatValue(type, i));
    return spec;
}

std::vector<std::pair<FieldSpec, const char*>> AttributesOfTrack(const XmlElement& track) {
    if (track.Is("Property")) {
        return {{{"Field", "Such as Position.Y or SpriteRenderer.Tint.", Kind::Name}, ""},
                {{"Relative", "Keys are added to the value at the clip's start.", Kind::Bool}, "false"}};
    }
    if (track.Is("Frames") && track.Attribute("Sheet") != nullptr) {
        return {{{"Sheet", "An Aseprite file or sheet.", Kind::Name}, ""},
                {{"Tag", "One of the sheet's tags.", Kind::Name}, ""},
                {{"Layer", "One layer of a sheet that was exported with Split Layers.", Kind::Name}, ""}};
    }
    if (track.Is("Frames")) {
        return {{{"Cells", "Cells of the sprite's grid, such as 0-3 5.", Kind::Name}, ""},
                {{"Fps", "Frames a second.", Kind::Float, {}, 0.01, 1000}, "10"}};
    }
    if (track.Is("Call"))
        return {{{"Method", "Such as Hitbox2D.Pulse, Destroy, or a script's method.", Kind::Name}, ""}};
    if (!track.Is("Sound")) return {};
    return {{{"Event", "An event of audio.xml.", Kind::Name}, ""},
            {{"Volume", "Scales the event's volume.", Kind::Float, {}, 0}, "1"},
            {{"Pitch", "Scales the event's pitch.", Kind::Float, {}, 0}, "1"},
            {{"Positional", "Plays it at the node.", Kind::Bool}, "false"}};
}

} // namespace

void ClipPanel::AttributeRow(const XmlElement& element, const FieldSpec& spec, std::string_view fallback) {
    const bool written = element.Attribute(spec.name) != nullptr;
    const FieldOrigin origin = !written           ? FieldOrigin::Default
                               : fallback.empty() ? FieldOrigin::Live
                                                  : FieldOrigin::Set;
    ImGui::PushID(element.name.data(), element.name.data() + element.name.size());
    const ValueEdit edit =
        FieldRow(spec, element.Value(spec.name, fallback), origin, fmt::format("{} {}", element.name, spec.name));
    ImGui::PopID();
    if (!edit.finished && !edit.reset) return;
    Command([&element, spec, edit, revision = clip_->Revision()](ClipDocument& clip) {
        if (clip.Revision() != revision) return;
        clip.SetAttribute(element, spec.name, edit.reset || edit.text.empty() ? "" : CheckedText(spec, edit.text));
    });
}

void ClipPanel::DrawDetails() {
    if (track_ == kNoTrack) {
        PlainText("Clip", theme::kDim);
        AttributeRow(*clip_->ClipElement(),
                     {"Length", "In seconds. By default it ends with its last track.", Kind::Float, {}, 0},
                     FormatFloat(Length()));
        return AttributeRow(*clip_->ClipElement(), {"Loop", "Repeats the clip.", Kind::Bool}, "false");
    }
    const ClipTrack& track = clip_->Tracks()[track_];
    if (key_ < track.keys.size()) {
        const ClipTrack::Key& key = track.keys[key_];
        const ValueEdit time =
            FieldRow({"Time", "In seconds.", Kind::Float, {}, 0}, FormatFloat(key.time), FieldOrigin::Live, "Key Time");
        if (time.finished) {
            Command([this, time, index = track_, moved = key_](ClipDocument& clip) {
                key_ = clip.MoveKey(index, moved, ParseFloat(time.text));
            });
        }
        if (track.keyed) {
            AttributeRow(*key.element, ValueSpecOf(track.type));
            const bool blends = ChannelCount(track.type.kind) > 0 && track.type.kind != Kind::Int;
            AttributeRow(*key.element, EaseSpec("Ease"),
                         track.element->Value("Ease", blends || track.type.kind == Kind::Void ? "linear" : "step"));
        }
    }
    ImGui::Separator();
    PlainText("Track", theme::kDim);
    AttributeRow(*track.element, {"Node", "A path from the Animator's node; empty for that node.", Kind::Name});
    for (const auto& attribute : AttributesOfTrack(*track.element))
        AttributeRow(*track.element, attribute.first, attribute.second);
    if (track.keyed) AttributeRow(*track.element, EaseSpec("Ease"), "linear");
    AttributeRow(*track.element, {"Optional", "Its node may be missing without an error.", Kind::Bool}, "false");
    if (PushButton("Remove Track")) Command([index = track_](ClipDocument& clip) { clip.RemoveTrack(index); });
}

void ClipPanel::OfferTracks() {
    choices_ = ListTrackChoices(editor_.Scene(), subject_);
    choiceList_ = {};
    for (size_t i = 0; i < choices_.size(); i++)
        choiceList_.choices.push_back({choices_[i].label, choices_[i].value, i});
    ImGui::OpenPopup("tracks");
}

void ClipPanel::DrawTrackChoices() {
    ImGui::SetNextWindowSize({Em(20), 0});
    if (!ImGui::BeginPopup("tracks")) return;
    if (choiceList_.Draw("Search fields", 16)) {
        Command([this, choice = choices_[choiceList_.Highlighted()->tag]](ClipDocument& clip) {
            track_ = clip.AddTrack(choice.kind, choice.attributes, PlayheadTime(), choice.value);
        });
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace pinion::editor
