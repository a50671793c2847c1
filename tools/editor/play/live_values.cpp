#include "editor/play/live_values.h"

#include "core/parse.h"
#include "core/text.h"
#include "reflect/describer.h"
#include "sim/services/settings_service.h"
#include "world/world.h"

namespace pinion::editor {
namespace {

std::string RoundedNumber(float value) {
    const bool hasThousandths = std::abs(value) >= 0.1F && std::abs(value) < 1e4F;
    if (hasThousandths) return FormatFloat(static_cast<float>(std::round(value * 1000.0) / 1000));
    return std::abs(value) < 1 ? fmt::format("{:.3g}", value + 0.F) : fmt::format("{:.7g}", value);
}

Value ValueFromText(const World& world, NodeId from, Type type, std::string_view text) {
    if (type.kind != Kind::Node) return ParseValue(type, text);
    if (Trim(text).empty()) return NodeId{};
    const NodeId node = world.Find(from, Trim(text));
    if (!node) Fail("there is no node '{}'", Trim(text));
    return node;
}

} // namespace

std::string_view LiveLabel(const World& world, NodeId node) {
    const NodeInfo& info = world.Info(node);
    if (!info.name.Empty()) return info.name.View();
    const std::string_view file = info.file.View().substr(info.file.View().rfind('/') + 1);
    return info.serial == info.instance && !file.empty() ? file.substr(0, file.rfind('.')) : "Node";
}

bool IsShownLive(const Field& field) {
    // Settings are no part of the state, and to read one is a question that the journal would note.
    return field.access != Access::Hidden && field.type.kind != Kind::Opaque &&
           field.owner != &DescriptionOf<SettingsService>();
}

std::string LiveText(const World& world, Type type, const Value& value) {
    if (type.kind == Kind::Float) return RoundedNumber(value.As<float>());
    if (type.kind == Kind::Vec2)
        return fmt::format("{} {}", RoundedNumber(value.As<Vec2>().x), RoundedNumber(value.As<Vec2>().y));
    if (type.kind != Kind::Node) return FormatValue(type, value);
    const auto node = value.As<NodeId>();
    return world.Alive(node) ? world.PathOf(node) : node ? "(destroyed)" : "";
}

std::string LiveText(const World& world, const script::LiveField& field) {
    if (field.value.Holds() == Kind::Void) return field.summary;
    for (const auto& [name, number] : field.choices) {
        if (number == field.value.As<int>()) return std::string(name);
    }
    return LiveText(world, {field.value.Holds()}, field.value);
}

FieldSpec SpecOf(const script::LiveField& field) {
    FieldSpec spec{field.name, fmt::format("{}{}", field.exported ? "[Export] " : "", field.typeName)};
    spec.kind = !field.choices.empty()              ? Kind::Enum
                : field.value.Holds() == Kind::Void ? Kind::Name
                                                    : field.value.Holds();
    spec.readOnly = !field.writable;
    for (const auto& [name, number] : field.choices) spec.choices.emplace_back(name);
    return spec;
}

LiveEdit EditFromText(const World& world, NodeId node, uint32_t ordinal, const Field& field, std::string_view text) {
    const std::string checked = CheckedText(SpecOf(field), text);
    if (field.type.kind == Kind::Points) return {world, node, field, ParsePoints(checked), ordinal};
    return {world, node, field, ValueFromText(world, node, field.type, checked), ordinal};
}

LiveEdit EditFromText(const World& world, NodeId node, uint32_t ordinal, const script::FieldPath& path,
                      const script::LiveField& field, std::string_view text) {
    for (const auto& [name, number] : field.choices) {
        if (name == text) return {world, node, path, number, ordinal};
    }
    const std::string checked = CheckedText(SpecOf(field), text);
    return {world, node, path, ValueFromText(world, node, {field.value.Holds()}, checked), ordinal};
}

} // namespace pinion::editor
