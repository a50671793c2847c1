#include "content/template_fields.h"

#include "content/media_kind.h"
#include "core/hasher.h"
#include "core/parse.h"
#include "core/text.h"
#include "reflect/describer.h"
#include "world/node_fields.h"

#include <array>

namespace pinion {
namespace {

constexpr std::array<std::string_view, 8> kAuthoredNodeFields = {"Name",     "Tag",   "Groups",  "Position",
                                                                 "Rotation", "Scale", "Enabled", "Unscaled"};

// Fills in `value`. Text that cannot be read gives an Error that names the field, as a refused value does.
void ParseFieldText(const Field& field, std::string_view text, FieldValue& value) {
    try {
        if (field.type.kind == Kind::Points) {
            value.points = ParsePoints(text);
        } else if (field.type.kind == Kind::Node) {
            value.value = Name(Trim(text));
            return;
        } else if (field.asset != AssetKind::None) {
            value.value = Name(NormalizePath(text));
        } else {
            value.value = ParseValue(field.type, text);
            if (value.value.Holds() == Kind::Text) value.value = Name(value.value.As<std::string_view>());
        }
    } catch (const Error& error) {
        FailAt(value.position, "{}.{}: {}", field.owner->name, field.name, error.what());
    }
    try {
        field.Validate(value.Get());
    } catch (const Error& error) {
        throw Error(error.what(), value.position);
    }
}

Name SpacedWords(std::string_view list) {
    std::string words;
    for (std::string_view word = TakeWord(list); !word.empty(); word = TakeWord(list)) {
        words.append(words.empty() ? "" : " ").append(word);
    }
    return Name(words);
}

} // namespace

const Description& TemplateFields::ComponentType(std::string_view name, SourcePosition position) const {
    const Description* type = load_.library.Types().FindComponent(name);
    if (type != nullptr) return *type;
    std::vector<std::string_view> known = load_.library.Types().ComponentNames();
    known.emplace_back("Node");
    const std::string_view nearest = NearestName(name, known);
    const bool isLikely = IsSlipFor(name, nearest) || ToLower(nearest).find(ToLower(name)) != std::string::npos;
    FailAt(position, "there is no component '{}'{}{}", name, DidYouMean(name, known),
           isLikely ? "" : fmt::format(" A script is attached by <Script Class=\"{}\"/>", name));
}

FieldValue TemplateFields::Parse(const Field& field, std::string_view text, SourcePosition position) {
    FieldValue value{&field, {}, {}, position};
    ParseFieldText(field, text, value);
    // A map is read along with its scene.
    if (field.asset != AssetKind::None && field.asset != AssetKind::Map &&
        !value.value.As<std::string_view>().empty()) {
        ExpectFile(value.value.As<std::string>(), fmt::format("{}.{}", field.owner->name, field.name), position);
    }
    return value;
}

void TemplateFields::ExpectFile(const std::string& path, std::string_view user, SourcePosition position) {
    if (IsCameraTexture(path) || load_.Exists(path) || !missing_.insert(path).second) return;
    // Each hint lists the whole project.
    constexpr size_t kMostHints = 20;
    const std::string message = missing_.size() <= kMostHints ? MissingFileMessage(load_.library.Files(), path)
                                                              : fmt::format("there is no file '{}'", path);
    load_.ReportHarmless(position, fmt::format("{}: {}", user, message));
}

void TemplateFields::Set(ComponentTemplate& component, std::string_view name, std::string_view text,
                         SourcePosition position) {
    const Description& type = *component.type;
    const Field* field = type.FindField(name);
    if (field == nullptr) {
        if (type.allowsExtras) return SetExtra(component, {Name(name), {std::string(text)}, false, position});
        FailAt(position, "{} has no field '{}'{}", type.name, name,
               DidYouMean(name, type.FieldNames(Access::Authored)));
    }
    if (field->access != Access::Authored) {
        FailAt(position, "{}.{} is runtime state, which a file cannot set", type.name, field->name);
    }
    FieldValue value = Parse(*field, text, position);
    const auto earlier = std::ranges::find(component.fields, field, &FieldValue::field);
    (earlier == component.fields.end() ? component.fields.emplace_back() : *earlier) = std::move(value);
}

void TemplateFields::SetExtra(ComponentTemplate& component, Extra extra) {
    const auto earlier = std::ranges::find_if(
        component.extras, [&](const Extra& each) { return EqualsIgnoreCase(each.name.View(), extra.name.View()); });
    (earlier == component.extras.end() ? component.extras.emplace_back() : *earlier) = std::move(extra);
}

bool TemplateFields::IsNodeField(std::string_view name) {
    return std::ranges::any_of(kAuthoredNodeFields,
                               [&](std::string_view each) { return EqualsIgnoreCase(each, name); });
}

void TemplateFields::Set(NodeTemplate& node, std::string_view name, std::string_view text, SourcePosition position) {
    if (!IsNodeField(name)) {
        std::vector<std::string_view> known(kAuthoredNodeFields.begin(), kAuthoredNodeFields.end());
        known.emplace_back("Prefab");
        FailAt(position, "Node has no field '{}' that a file can set{}", name, DidYouMean(name, known));
    }
    const Field& field = *DescriptionOf<NodeFields>().FindField(name);
    FieldValue parsed{&field, {}, {}, position};
    ParseFieldText(field, text, parsed);
    const Value& value = parsed.value;
    if (field.name == "Name") node.name = value.As<Name>();
    if (field.name == "Tag") node.tag = value.As<Name>();
    if (field.name == "Groups") node.groups = SpacedWords(text);
    if (field.name == "Position") node.position = value.As<Vec2>();
    if (field.name == "Rotation") node.rotation = value.As<float>();
    if (field.name == "Scale") node.scale = value.As<Vec2>();
    if (field.name == "Enabled") node.enabled = value.As<bool>();
    if (field.name == "Unscaled") node.unscaled = value.As<bool>();
}

std::string_view ScriptClassOf(const ComponentTemplate& component) {
    const FieldValue* value = component.type->name == "Script" ? component.Find("Class") : nullptr;
    return value == nullptr ? std::string_view() : value->value.As<std::string_view>();
}

uint64_t ChildKey(uint64_t parentKey, Name name, uint64_t ordinal) {
    const std::array words = {parentKey, name.Hash(), ordinal};
    return HashBytes(words.data(), sizeof words);
}

} // namespace pinion
