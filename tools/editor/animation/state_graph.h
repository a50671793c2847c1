#pragma once

#include "editor/canvas/canvas.h"
#include "editor/canvas/open_documents.h"
#include "editor/model/clip/controller_document.h"

namespace pinion::editor {

/// A state, or one of the transitions that lead from it.
struct GraphSelection {
    std::string state;
    std::optional<size_t> transition = {};

    bool operator==(const GraphSelection&) const = default;
};

/// What an Animator of the running game is doing.
struct LiveState {
    std::string current;
    /// From 0 to 1.
    float progress = 0;
    /// The state that it left last, and how brightly the way from there still shows.
    std::string previous = {};
    float glow = 0;
};

/// A controller's states as boxes, and its transitions as arrows.
class StateGraph {
public:
    explicit StateGraph(OpenDocuments<ControllerDocument>& documents) : documents_(documents) {}

    /// Fills the window. True when the user has clicked something in it.
    bool Draw(const ControllerDocument& controller, const LiveState* live);
    /// For another controller.
    void Reset();
    void AddState(const ControllerDocument& controller, std::optional<Vec2> position = {});
    void DeleteSelected(const ControllerDocument& controller);

    std::optional<GraphSelection> selection;
    /// A state that was double-clicked. Its user takes it.
    std::optional<std::string> opened;

private:
    enum class Drag { None, Moving, Linking };

    Bounds BoxOf(const GraphState& state) const;
    std::vector<Vec2> PathOf(const ControllerDocument& controller, const GraphState& from, size_t index) const;
    const GraphState* StateUnderPointer(const ControllerDocument& controller) const;
    std::optional<GraphSelection> UnderPointer(const ControllerDocument& controller) const;
    Vec2 LinkHandle(const GraphState& state) const;
    bool TakeMouse(const ControllerDocument& controller);
    void EndDrag(const ControllerDocument& controller);
    void PaintArrow(const std::vector<Vec2>& path, uint32_t color, float width) const;
    void PaintTransitions(const ControllerDocument& controller, const LiveState* live) const;
    void PaintState(const ControllerDocument& controller, const GraphState& state, const LiveState* live) const;
    void DrawMenu(const ControllerDocument& controller);

    OpenDocuments<ControllerDocument>& documents_;
    Canvas canvas_;
    Drag drag_ = Drag::None;
    Vec2 pressedAt_;
    /// How far the selected state has been dragged.
    Vec2 moved_;
};

inline std::string_view LabelOfState(std::string_view name) { return name.empty() ? "Any State" : name; }

} // namespace pinion::editor
