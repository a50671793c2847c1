#include "editor/model/scene/signal_commands.h"

#include "core/text.h"
#include "editor/model/scene/field_rules.h"
#include "editor/model/scene/references.h"
#include "script/signal_connection.h"

#include <algorithm>

#include <fmt/format.h>

namespace pinion::editor {
namespace {

// A method may leave off the last values.
bool TakesValuesOf(const script::SignatureInfo& method, const script::SignatureInfo& signal) {
    return std::ranges::mismatch(method.parameters, signal.parameters).in1 == method.parameters.end();
}

} // namespace

std::vector<NodeSignal> ListSignals(const SceneDocument& scene, const SceneNode& node) {
    std::vector<NodeSignal> signals;
    for (int i = 0; i < std::ssize(node.data->components); i++) {
        const ComponentTemplate& component = node.ComponentAt(i);
        for (const SignalInfo& signal : component.type->signals) {
            script::SignatureInfo signature{std::string(signal.key->name)};
            for (const Parameter& parameter : signal.parameters)
                signature.parameters.emplace_back(TypeName(parameter.type));
            signals.push_back({fmt::format("{}.{}", component.type->name, signal.key->name), std::move(signature),
                               std::string(signal.doc), i});
        }
        const script::ScriptClassInfo* type = ClassOf(scene.Owner(), component);
        if (type == nullptr) continue;
        for (const script::SignatureInfo& signal : type->signals)
            signals.push_back({fmt::format("{}.{}", type->name, signal.name), signal, "", i});
    }
    return signals;
}

std::vector<SignalHandler> ListHandlers(const SceneDocument& scene, const SceneNode& node, const NodeSignal& signal) {
    std::vector<SignalHandler> handlers;
    for (const ComponentTemplate& component : node.data->components) {
        const script::ScriptClassInfo* type =
            component.type->allowsExtras ? ClassOf(scene.Owner(), component) : nullptr;
        if (type == nullptr) continue;
        for (const script::SignatureInfo& method : type->handlers) {
            if (TakesValuesOf(method, signal.signature)) handlers.push_back({node.key, type->name, method});
        }
    }
    return handlers;
}

std::string FormatSignature(const script::SignatureInfo& signature) {
    return fmt::format("{}({})", signature.name, fmt::join(signature.parameters, ", "));
}

std::optional<ConnectionView> ViewOfConnection(const SceneDocument& scene, const SceneNode& node, int component) {
    if (component == kNodeItself || node.ComponentAt(component).type->typeSlot != kTypeSlot<SignalConnection>)
        return {};
    const auto text = [&](std::string_view field) {
        const FieldValue* value = node.ComponentAt(component).Find(field);
        return value != nullptr ? Trim(value->value.As<std::string_view>()) : std::string_view();
    };
    return ConnectionView{text("Signal"), text("Method"),
                          text("Target").empty() ? &node : FollowReference(scene, node, text("Target"), false)};
}

void ConnectSignal(SceneDocument& scene, NodeKey node, std::string_view signal, NodeKey target,
                   std::string_view method) {
    const SceneNode& from = scene.Tree().At(node);
    const SceneNode& to = scene.Tree().At(target);
    const std::vector<NodeSignal> signals = ListSignals(scene, from);
    const auto found = std::ranges::find(signals, signal, &NodeSignal::address);
    if (found == signals.end()) Fail("{} has no signal '{}'", from.Label(), signal);
    if (std::ranges::none_of(ListHandlers(scene, to, *found),
                             [&](const SignalHandler& handler) { return handler.method.name == method; }))
        Fail("no script of {} has a method {} that fits {}", to.Label(), method, FormatSignature(found->signature));
    for (int i = 0; i < std::ssize(from.data->components); i++) {
        const std::optional<ConnectionView> old = ViewOfConnection(scene, from, i);
        if (old && EqualsIgnoreCase(old->signal, signal) && old->target == &to && old->method == method)
            Fail("{} is connected to {} already", signal, method);
    }
    NamedValues values = {{"Signal", std::string(signal)}};
    if (&to != &from) values.emplace_back("Target", scene.Tree().PathBetween(&from, to));
    values.emplace_back("Method", method);
    scene.Group(fmt::format("Connect {}", found->signature.name),
                [&] { AddComponent(scene, {node}, "SignalConnection", values); });
}

} // namespace pinion::editor
