#include "anim/attributes.h"
#include "anim/clip_reader.h"
#include "anim/controller.h"
#include "anim/sheet.h"
#include "core/text.h"

namespace pinion {
namespace {

constexpr size_t kMaxControllerItems = 4096;

std::shared_ptr<const Clip> ClipOfTag(const AssetLoad& load, const Sheet& sheet, const SheetTag& tag,
                                      const TrackTarget& sprite) {
    Clip clip{.loop = tag.loop};
    clip.length = sheet.AddTracks(load.library.Types(), tag, sprite, 0, clip);
    return std::make_shared<Clip>(std::move(clip));
}

Controller ControllerOfSheet(AssetLoad& load) {
    const Sheet sheet = ReadSheetFile(load);
    Controller controller;
    if (load.diagnostics.HasErrors()) return controller;
    KeyCount keys;
    for (const SheetTag& tag : sheet.tags) {
        controller.states.push_back({tag.name, ClipOfTag(load, sheet, tag, {.position = {sheet.file}}), tag.loop});
        keys.Add(controller.states.back().clip->properties, {sheet.file});
    }
    return controller;
}

class ControllerReader {
public:
    ControllerReader(AssetLoad& load, const XmlElement& root) : load_(load), root_(root) {}

    Controller Read() {
        CheckRoot(root_, "Controller", kAnimationVersion);
        CheckAttributes(root_, {"Version", "Migration", "Initial", "Sheet", "Sprite"}, load_.diagnostics);
        CheckNoText(root_, load_.diagnostics);
        if (root_.children.size() > kMaxControllerItems) {
            FailAt(root_.position, "a controller cannot have more than {} states and parameters", kMaxControllerItems);
        }
        if (const XmlAttribute* path = root_.Attribute("Sheet")) sheet_ = ReadAsset(load_, *path, &ReadSheetFile);
        // Every name is known before any transition uses one.
        for (const XmlElement& item : root_.children) Attempt(item, [&] { Declare(item); });
        if (controller_.states.empty()) FailAt(root_.position, "a controller needs at least one <State>");
        KeyCount keys;
        for (size_t i = 0; i < stateElements_.size(); i++) {
            const XmlElement& element = *stateElements_[i];
            ControllerState& state = controller_.states[i];
            Attempt(element, [&] { ReadState(element, state); });
            // A clip file is shared, and has been counted by itself.
            if (state.clip != nullptr && element.Attribute("Clip") == nullptr)
                keys.Add(state.clip->properties, element.position);
        }
        for (const XmlElement& item : root_.children) {
            if (item.Is("AnyState")) ReadAnyState(item);
        }
        if (const XmlAttribute* initial = root_.Attribute("Initial")) controller_.initial = StateIndex(*initial);
        return std::move(controller_);
    }

private:
    void Attempt(const XmlElement& element, FunctionRef<void()> read) {
        ReadOrReport(load_.diagnostics, element.position, read);
    }

    void Declare(const XmlElement& item) {
        CheckNoText(item, load_.diagnostics);
        if (item.Is("AnyState")) return;
        if (item.Is("State")) return DeclareState(item);
        if (item.Is("Bool")) return DeclareParameter(item, ParameterKind::Bool);
        if (item.Is("Float")) return DeclareParameter(item, ParameterKind::Float);
        if (item.Is("Trigger")) return DeclareParameter(item, ParameterKind::Trigger);
        RefuseChild(root_, item, {"State", "AnyState", "Bool", "Float", "Trigger"});
    }

    void DeclareState(const XmlElement& element) {
        const std::string_view name = Trim(RequireAttribute(element, "Name").value);
        if (name.empty()) Fail("a state's Name cannot be empty");
        if (controller_.FindState(name) != nullptr) Fail("there is already a state '{}'", name);
        controller_.states.push_back({Name(name)});
        stateElements_.push_back(&element);
    }

    void DeclareParameter(const XmlElement& element, ParameterKind kind) {
        CheckAttributes(element, {"Name", kind == ParameterKind::Trigger ? "Expires" : "Value"}, load_.diagnostics);
        CheckEmpty(element, load_.diagnostics);
        const Name name(Trim(RequireAttribute(element, "Name").value));
        if (!HasWord(name.View(), name.View())) Fail("a parameter's Name is one word, not '{}'", name.View());
        if (std::ranges::count(controller_.parameters, name, &ControllerParameter::name) > 0) {
            Fail("there is already a parameter '{}'", name.View());
        }
        ControllerParameter& parameter = controller_.parameters.emplace_back(ControllerParameter{name, kind});
        parameter.expires = static_cast<float>(ReadNumber(element, "Expires", kLargestNumber, 0.001, 1000));
        parameter.initial = kind == ParameterKind::Bool
                                ? static_cast<float>(ReadFlag(element, "Value"))
                                : static_cast<float>(ReadNumber(element, "Value", 0, -kLargestNumber, kLargestNumber));
    }

    size_t StateIndex(const XmlAttribute& attribute) const {
        const std::string_view name = Trim(attribute.value);
        if (const ControllerState* state = controller_.FindState(name)) return state - controller_.states.data();
        FailAt(attribute.position, "there is no state '{}'{}", name, DidYouMean(name, controller_.StateNames()));
    }

    void ReadState(const XmlElement& element, ControllerState& state) {
        CheckAttributes(element, {"Name", "Clip", "Tag", "Loop", "Speed"}, load_.diagnostics);
        for (const XmlElement& child : element.children) {
            if (child.Is("Clip")) continue;
            Attempt(child, [&] { state.transitions.push_back(ReadTransition(element, child)); });
        }
        state.clip = ReadStateClip(element);
        state.loop = ReadFlag(element, "Loop", state.clip->loop);
        state.speed = ReadNumber(element, "Speed", 1, 0.001, kFastestAnimation);
    }

    std::shared_ptr<const Clip> ReadStateClip(const XmlElement& element) {
        const XmlAttribute* path = element.Attribute("Clip");
        const XmlAttribute* tag = element.Attribute("Tag");
        const auto inlined = std::ranges::count_if(element.children, [](const XmlElement& e) { return e.Is("Clip"); });
        if (inlined + static_cast<int>(path != nullptr) + static_cast<int>(tag != nullptr) > 1) {
            Fail("a state has only one of Clip=\"…\", Tag=\"…\" and <Clip>");
        }
        if (path != nullptr) return ReadAsset(load_, *path, &ReadClipFile);
        if (inlined > 0) return std::make_shared<Clip>(ReadClip(load_, *element.Child("Clip")));
        if (tag == nullptr) return std::make_shared<Clip>();
        if (sheet_ == nullptr) FailAt(tag->position, "a Tag needs a Sheet on the <Controller>");
        const TrackTarget sprite{Name(Trim(root_.Value("Sprite"))), false, element.position};
        return ClipOfTag(load_, *sheet_, sheet_->Tag(tag->value), sprite);
    }

    void ReadAnyState(const XmlElement& element) {
        CheckAttributes(element, {}, load_.diagnostics);
        const auto isTrigger = [this](const Condition& condition) {
            return controller_.parameters[condition.parameter].kind == ParameterKind::Trigger &&
                   condition.test == Condition::Test::Unequal;
        };
        for (const XmlElement& child : element.children) {
            Attempt(child, [&] {
                Transition& transition = controller_.fromAny.emplace_back(ReadTransition(element, child));
                // A condition that lasts would start its state again in every step.
                transition.reenters = std::ranges::any_of(transition.conditions, isTrigger);
            });
        }
    }

    Transition ReadTransition(const XmlElement& parent, const XmlElement& element) {
        if (!element.Is("Transition")) RefuseChild(parent, element, {"Transition"});
        CheckAttributes(element, {"To", "When", "ExitTime", "Fade"}, load_.diagnostics);
        CheckEmpty(element, load_.diagnostics);
        Transition transition{StateIndex(RequireAttribute(element, "To"))};
        const XmlAttribute* when = element.Attribute("When");
        if (when != nullptr) {
            transition.conditions = ParseAttribute(
                *when, [this](std::string_view text) { return ParseConditions(text, controller_.parameters); });
        }
        transition.exitTime = ReadNumber(element, "ExitTime", when != nullptr ? 0 : 1, 0, 1000);
        transition.fade = ReadTime(element, "Fade");
        return transition;
    }

    AssetLoad& load_;
    const XmlElement& root_;
    std::shared_ptr<const Sheet> sheet_;
    Controller controller_;
    std::vector<const XmlElement*> stateElements_;
};

} // namespace

Controller ReadControllerFile(AssetLoad& load) {
    if (aseprite::IsSpriteSheet(load.Path())) return ControllerOfSheet(load);
    return ControllerReader(load, load.ReadXml(load.Path()).Root()).Read();
}

} // namespace pinion
