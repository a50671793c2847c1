#pragma once

#include "editor/model/scene/field_commands.h"

#include <string>
#include <vector>

// Connecting signals. A connection is a SignalConnection component, and is changed and removed like any other.
namespace pinion::editor {

struct NodeSignal {
    /// As a connection names it: `Button.Pressed`.
    std::string address;
    script::SignatureInfo signature;
    std::string doc = {};
    /// The component or script that has it.
    int component = 0;
};

std::vector<NodeSignal> ListSignals(const SceneDocument& scene, const SceneNode& node);

struct SignalHandler {
    NodeKey node = NodeKey::None;
    std::string scriptClass;
    script::SignatureInfo method;
};

/// The methods of the node's scripts that take what the signal gives.
std::vector<SignalHandler> ListHandlers(const SceneDocument& scene, const SceneNode& node, const NodeSignal& signal);

/// `Hurt(float, Node@)`
std::string FormatSignature(const script::SignatureInfo& signature);

/// One undo step. Throws an Error if either end is not there, if they do not fit, or if they are connected already.
void ConnectSignal(SceneDocument& scene, NodeKey node, std::string_view signal, NodeKey target,
                   std::string_view method);

/// What a SignalConnection of a node says.
struct ConnectionView {
    std::string_view signal;
    std::string_view method;
    /// Null where its path leads to no node of this file.
    const SceneNode* target = nullptr;
};

/// Nothing for a component of another type.
std::optional<ConnectionView> ViewOfConnection(const SceneDocument& scene, const SceneNode& node, int component);

} // namespace pinion::editor
