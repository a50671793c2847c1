#include "editor/inspector/signal_rows.h"

#include "core/text.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/choice_list.h"
#include "editor/widgets/widgets.h"

#include <algorithm>
#include <memory>

namespace pinion::editor {
namespace {

// The node's own come first, then those of the nodes above it, and then the rest.
std::vector<SignalHandler> HandlersInScene(const SceneDocument& scene, const SceneNode& node,
                                           const NodeSignal& signal) {
    constexpr size_t kMostOffered = 20'000;
    const SceneTree& tree = scene.Tree();
    std::vector<SignalHandler> handlers;
    const auto add = [&](const SceneNode& each) {
        for (SignalHandler& handler : ListHandlers(scene, each, signal)) handlers.push_back(std::move(handler));
    };
    for (const SceneNode* above = &node; above != nullptr; above = tree.Parent(*above)) add(*above);
    for (const SceneNode& other : tree.nodes) {
        if (handlers.size() < kMostOffered && !tree.IsWithin(node, other)) add(other);
    }
    return handlers;
}

void AskForHandler(Editor& editor, NodeKey node, const NodeSignal& signal) {
    SceneDocument& scene = *editor.Scene();
    const std::vector<SignalHandler> handlers = HandlersInScene(scene, scene.Tree().At(node), signal);
    if (handlers.empty()) {
        const std::string example =
            FormatSignature({fmt::format("On{}", signal.signature.name), signal.signature.parameters});
        return editor.dialogs.Ask({"Connect a signal",
                                   editor.project.ScriptsCompile()
                                       ? fmt::format("No script in this file has a method that fits. Give a node a "
                                                     "script with one such as:\n\n    void {}",
                                                     example)
                                       : "The scripts have errors; mend those first.",
                                   {},
                                   {{"Close"}}});
    }
    const auto list = std::make_shared<ChoiceList>();
    for (const SignalHandler& handler : handlers) {
        const std::string_view name = scene.Tree().At(handler.node).Label();
        list->choices.push_back(
            {FormatSignature(handler.method),
             name == handler.scriptClass ? handler.scriptClass : fmt::format("{} on {}", handler.scriptClass, name),
             list->choices.size()});
    }
    const auto connect = [&scene, node, address = signal.address, handlers, list] {
        if (list->Highlighted() == nullptr) Fail("no method matches");
        const SignalHandler& handler = handlers[list->Highlighted()->tag];
        ConnectSignal(scene, node, address, handler.node, handler.method.name);
    };
    editor.dialogs.Ask({"Connect a signal",
                        fmt::format("{} will call:", FormatSignature(signal.signature)),
                        [list] { return list->Draw("Search methods", 14); },
                        {{"Connect", connect}, {"Cancel"}}});
}

} // namespace

void DrawSignalRow(Editor& editor, NodeKey node, const NodeSignal& signal) {
    const FieldSpec spec{signal.signature.name,
                         fmt::format("A signal: {}. {}", FormatSignature(signal.signature), signal.doc)};
    ImGui::PushID(signal.address.c_str());
    const float width = FieldLabel(spec, FieldOrigin::Default);
    const SceneNode& holder = editor.Scene()->Tree().At(node);
    std::string methods;
    for (int i = 0; i < std::ssize(holder.data->components); i++) {
        const std::optional<ConnectionView> view = ViewOfConnection(*editor.Scene(), holder, i);
        if (view && EqualsIgnoreCase(view->signal, signal.address))
            methods.append(methods.empty() ? "→ " : ", ").append(view->method);
    }
    ImGui::BeginDisabled(holder.mapObject);
    if (ImGui::Button(methods.empty() ? "Connect…" : "##more", {width, 0}))
        editor.Later([&editor, node, signal] { AskForHandler(editor, node, signal); });
    ImGui::EndDisabled();
    Landmark(fmt::format("Connect {}", signal.address), methods);
    PaintText(ItemBox().min + FromGui(ImGui::GetStyle().FramePadding), methods, theme::kGood, width - Em(1));
    if (!methods.empty()) Tooltip("Connects one more. Each has its own heading below.");
    ImGui::PopID();
}

void DescribeConnection(Editor& editor, NodeKey node, InspectorSection& section) {
    const SceneDocument& scene = *editor.Scene();
    const SceneNode& holder = scene.Tree().At(node);
    const std::optional<ConnectionView> view = ViewOfConnection(scene, holder, section.component);
    if (!view) return;
    if (!view->signal.empty() && !view->method.empty())
        section.title = fmt::format("{} → {}", view->signal.substr(view->signal.rfind('.') + 1), view->method);
    std::vector<std::string> signals;
    std::vector<std::string> methods;
    for (const NodeSignal& signal : ListSignals(scene, holder)) {
        signals.push_back(signal.address);
        if (view->target == nullptr || !EqualsIgnoreCase(signal.address, view->signal)) continue;
        for (const SignalHandler& handler : ListHandlers(scene, *view->target, signal)) {
            methods.push_back(handler.method.name);
            if (handler.method.name == view->method) section.source = handler.method.position;
        }
    }
    for (InspectorRow& row : section.rows) {
        if (row.spec.name == "Signal") row.spec.suggest = [signals] { return signals; };
        if (row.spec.name == "Method") row.spec.suggest = [methods] { return methods; };
    }
}

} // namespace pinion::editor
