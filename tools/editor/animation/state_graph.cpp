#include "editor/animation/state_graph.h"

#include "editor/shell/gui.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

// In pixels of the graph, which are the window's at the usual size of the interface.
constexpr Vec2 kStateHalfSize{58, 21};
constexpr float kGraphFontSize = 15;
constexpr float kLinkHandleRadius = 8;

// Where a line from a point inside a box leaves it.
Vec2 LeavingPoint(const Bounds& box, Vec2 from, Vec2 direction) {
    const auto distance = [](float low, float high, float at, float along) {
        return along == 0 ? 1e9F : ((along > 0 ? high : low) - at) / along;
    };
    return from + direction * std::max(std::min(distance(box.min.x, box.max.x, from.x, direction.x),
                                                distance(box.min.y, box.max.y, from.y, direction.y)),
                                       0.F);
}

float DistanceToPath(const std::vector<Vec2>& path, Vec2 point) {
    float least = 1e9F;
    for (size_t i = 1; i < path.size(); i++) {
        const Vec2 along = path[i] - path[i - 1];
        const float share =
            std::clamp(Dot(point - path[i - 1], along) / std::max(LengthSquared(along), 1e-6F), 0.F, 1.F);
        least = std::min(least, Length(path[i - 1] + along * share - point));
    }
    return least;
}

Vec2 MiddleOfPath(const std::vector<Vec2>& path) {
    return Lerp(path[path.size() / 2 - 1], path[path.size() / 2], 0.5F);
}

Vec2 OnGraphGrid(Vec2 point) { return {std::round(point.x / 10) * 10 + 0.F, std::round(point.y / 10) * 10 + 0.F}; }

std::string WhatStatePlays(const XmlElement& state) {
    const std::string_view file = state.Value("Clip");
    if (!file.empty()) return std::string(file.substr(file.rfind('/') + 1));
    if (state.Attribute("Tag") != nullptr) return fmt::format("tag {}", state.Value("Tag"));
    const XmlElement* clip = state.Child("Clip");
    if (clip == nullptr) return "no clip";
    const XmlElement* frames = clip->Child("Frames");
    if (frames == nullptr || frames->Attribute("Cells") == nullptr) return "own clip";
    return fmt::format("frames {}", frames->Value("Cells"));
}

void PaintCentered(Vec2 middle, std::string_view text, float size, uint32_t color, float width) {
    const float natural = TextSize(text).x / ImGui::GetFontSize();
    size = std::min(size, std::max(width / std::max(natural, 1.F), size * 0.7F));
    if (size < 6) return;
    const Vec2 corner{std::round(middle.x - std::min(natural * size, width) / 2), std::round(middle.y - size / 2)};
    const ImVec4 clip{corner.x, corner.y - size, corner.x + width + 1, corner.y + 2 * size};
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), size, ToGui(corner), color, text.data(),
                                        text.data() + text.size(), 0, &clip);
}

} // namespace

void StateGraph::Reset() {
    selection.reset();
    drag_ = Drag::None;
    canvas_.Refit();
}

Bounds StateGraph::BoxOf(const GraphState& state) const {
    const bool moving = drag_ == Drag::Moving && selection && selection->state == state.name;
    return Bounds::Around(state.position + (moving ? moved_ : Vec2{}), kStateHalfSize);
}

Vec2 StateGraph::LinkHandle(const GraphState& state) const { return {BoxOf(state).max.x, BoxOf(state).max.y}; }

// Arrows keep to their right, so that those of the two directions lie apart.
std::vector<Vec2> StateGraph::PathOf(const ControllerDocument& controller, const GraphState& from, size_t index) const {
    const std::string& name = from.transitions[index].to;
    const GraphState* to = name.empty() ? nullptr : controller.FindState(name);
    if (to == nullptr) return {};
    const auto earlier =
        static_cast<float>(std::ranges::count(std::span(from.transitions).first(index), name, &GraphTransition::to));
    const Bounds start = BoxOf(from);
    const Bounds end = BoxOf(*to);
    if (to == &from) {
        const Vec2 top{start.Center().x, start.min.y};
        const Vec2 reach = Vec2{14, 16} + Vec2{8, 8} * earlier;
        return {top - Vec2{reach.x, 0}, top - reach, top + Vec2{reach.x, -reach.y}, top + Vec2{reach.x, 0}};
    }
    const Vec2 direction = start.Center() == end.Center() ? Vec2{1, 0} : Normalized(end.Center() - start.Center());
    const Vec2 aside = Perpendicular(direction) * (6 + 9 * earlier);
    return {LeavingPoint(start, start.Center() + aside, direction),
            LeavingPoint(end, end.Center() + aside, -direction)};
}

const GraphState* StateGraph::StateUnderPointer(const ControllerDocument& controller) const {
    const GraphState* found = nullptr;
    for (const GraphState& state : controller.States()) {
        const bool onHandle = Length(canvas_.Pointer() - LinkHandle(state)) <= kLinkHandleRadius;
        if (onHandle || BoxOf(state).Contains(canvas_.Pointer())) found = &state;
    }
    return canvas_.Box().Contains(FromGui(ImGui::GetMousePos())) ? found : nullptr;
}

std::optional<GraphSelection> StateGraph::UnderPointer(const ControllerDocument& controller) const {
    if (!canvas_.Hovered()) return {};
    if (const GraphState* state = StateUnderPointer(controller)) return GraphSelection{state->name};
    std::optional<GraphSelection> closest;
    float least = Em(0.45F) / canvas_.Zoom();
    for (const GraphState& state : controller.States()) {
        for (size_t i = 0; i < state.transitions.size(); i++) {
            const float distance = DistanceToPath(PathOf(controller, state, i), canvas_.Pointer());
            if (distance < least) closest = GraphSelection{state.name, i};
            least = std::min(least, distance);
        }
    }
    return closest;
}

void StateGraph::AddState(const ControllerDocument& controller, std::optional<Vec2> position) {
    documents_.Later(&controller, [this, position](ControllerDocument& open) {
        selection = GraphSelection{open.AddState("State", position)};
        if (!position) canvas_.Refit();
    });
}

void StateGraph::DeleteSelected(const ControllerDocument& controller) {
    if (!selection) return;
    documents_.Later(&controller, [this, chosen = *selection](ControllerDocument& open) {
        chosen.transition ? open.RemoveTransition({chosen.state, *chosen.transition}) : open.RemoveState(chosen.state);
        selection.reset();
    });
}

void StateGraph::EndDrag(const ControllerDocument& controller) {
    const GraphState* from = selection ? controller.FindState(selection->state) : nullptr;
    const GraphState* to = StateUnderPointer(controller);
    if (from != nullptr && drag_ == Drag::Moving && moved_ != Vec2{}) {
        documents_.Later(&controller, [name = from->name, position = from->position + moved_](
                                          ControllerDocument& open) { open.MoveState(name, position); });
    }
    const bool travelled = Length(canvas_.Pointer() - pressedAt_) > 2 * kLinkHandleRadius;
    if (from != nullptr && drag_ == Drag::Linking && to != nullptr && travelled) {
        documents_.Later(&controller, [this, start = from->name, end = to->name](ControllerDocument& open) {
            selection = GraphSelection{start, open.AddTransition(start, end).index};
        });
    }
    drag_ = Drag::None;
}

bool StateGraph::TakeMouse(const ControllerDocument& controller) {
    const bool asksMenu = canvas_.Hovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                          ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] <= 16;
    if (!canvas_.Pressed() && !asksMenu) return false;
    drag_ = Drag::None;
    selection = UnderPointer(controller);
    pressedAt_ = canvas_.Pointer();
    moved_ = {};
    canvas_.Hold();
    const GraphState* state = StateUnderPointer(controller);
    if (asksMenu) {
        ImGui::OpenPopup("menu");
    } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        if (state != nullptr) opened = state->name;
        if (!selection) AddState(controller, OnGraphGrid(pressedAt_));
    } else if (state != nullptr) {
        const bool links = ImGui::GetIO().KeyShift || Length(pressedAt_ - LinkHandle(*state)) <= kLinkHandleRadius;
        drag_ = links ? Drag::Linking : Drag::Moving;
    }
    return true;
}

void StateGraph::PaintArrow(const std::vector<Vec2>& path, uint32_t color, float width) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Vec2 point : path) list.PathLineTo(ToGui(canvas_.ToWindow(point)));
    list.PathStroke(color, 0, width);
    const Vec2 tip = canvas_.ToWindow(path.back());
    const Vec2 head = Normalized(path.back() - path[path.size() - 2]) * std::max(10 * canvas_.Zoom(), 6.F);
    list.AddTriangleFilled(ToGui(tip), ToGui(tip - head + Perpendicular(head) * 0.45F),
                           ToGui(tip - head - Perpendicular(head) * 0.45F), color);
}

void StateGraph::PaintTransitions(const ControllerDocument& controller, const LiveState* live) const {
    const std::optional<GraphSelection> pointed = drag_ == Drag::None ? UnderPointer(controller) : std::nullopt;
    const GraphState* left =
        live != nullptr && !live->previous.empty() ? controller.FindState(live->previous) : nullptr;
    if (left != nullptr && std::ranges::count(left->transitions, live->current, &GraphTransition::to) == 0)
        left = controller.FindState("");
    for (const GraphState& state : controller.States()) {
        for (size_t i = 0; i < state.transitions.size(); i++) {
            const std::vector<Vec2> path = PathOf(controller, state, i);
            if (path.empty()) continue;
            const GraphSelection own{state.name, i};
            const bool taken = &state == left && state.transitions[i].to == live->current && live->glow > 0;
            PaintArrow(path,
                       selection == own ? theme::kAccent
                       : pointed == own ? theme::kText
                                        : theme::kDim,
                       selection == own ? 2.5F : 1.5F);
            if (taken) PaintArrow(path, Faded(theme::kGood, static_cast<uint32_t>(255 * live->glow)), 3);
            const std::string_view when = state.transitions[i].element->Value("When", "at the end");
            const Vec2 middle = canvas_.ToWindow(MiddleOfPath(path));
            LandmarkAt(fmt::format("Transition {} to {}", LabelOfState(state.name), state.transitions[i].to),
                       {middle, middle}, when);
            // Each label lies on its arrow's outer side, clear of the arrow that comes back.
            const Vec2 outward = path.size() > 2 ? Vec2{0, -1} : Perpendicular(Normalized(path[1] - path[0]));
            const float size = 12 * canvas_.Zoom();
            const Vec2 extent = TextSize(when) * (size / ImGui::GetFontSize());
            if (size < 9 && pointed != own && selection != own) continue;
            const Vec2 place = middle + outward * (std::abs(outward.x) * extent.x / 2 + size * 0.75F);
            ImGui::GetWindowDrawList()->AddRectFilled(ToGui(place - extent / 2), ToGui(place + extent / 2),
                                                      Faded(theme::kField, 225));
            PaintCentered(place, when, std::max(size, 9.F),
                          selection == own || pointed == own ? theme::kText : theme::kDim, Em(20));
        }
    }
}

void StateGraph::PaintState(const ControllerDocument& controller, const GraphState& state,
                            const LiveState* live) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float zoom = canvas_.Zoom();
    const Bounds box = canvas_.ToWindow(BoxOf(state));
    const bool isAny = state.name.empty();
    const bool lit = live != nullptr && !isAny && live->current == state.name;
    const bool selected = selection == GraphSelection{state.name};
    const bool pointed = (canvas_.Hovered() || drag_ == Drag::Linking) && StateUnderPointer(controller) == &state;
    list.AddRectFilled(ToGui(box.min), ToGui(box.max),
                       lit     ? Rgb(0x2c5238)
                       : isAny ? theme::kPanel
                               : theme::kRaised,
                       6 * zoom);
    list.AddRect(ToGui(box.min), ToGui(box.max),
                 selected  ? theme::kAccent
                 : lit     ? theme::kGood
                 : pointed ? theme::kDim
                           : theme::kHovered,
                 6 * zoom, 0, selected ? 2 : 1);
    const float width = box.Size().x - 10 * zoom;
    PaintCentered(box.Center() - Vec2{0, isAny ? 0 : 8 * zoom}, LabelOfState(state.name), kGraphFontSize * zoom,
                  isAny ? theme::kDim : theme::kText, width);
    if (!isAny)
        PaintCentered(box.Center() + Vec2{0, 8 * zoom}, WhatStatePlays(*state.element), 12 * zoom, theme::kDim, width);
    if (lit) {
        const Vec2 start{box.min.x + 5 * zoom, box.max.y - 5 * zoom};
        list.AddRectFilled(ToGui(start), ToGui(start + Vec2{width * live->progress, 2.5F * zoom}), theme::kGood);
    }
    if (!isAny && state.name == controller.InitialState()) {
        const Vec2 side{BoxOf(state).min.x, BoxOf(state).Center().y};
        list.AddCircleFilled(ToGui(canvas_.ToWindow(side - Vec2{24, 0})), 4 * zoom, theme::kWarning);
        PaintArrow({side - Vec2{24, 0}, side}, theme::kWarning, 1.5F);
    }
    const Vec2 handle = canvas_.ToWindow(LinkHandle(state));
    list.AddCircleFilled(ToGui(handle), (pointed || selected ? 6.F : 3.5F) * zoom,
                         pointed || selected ? theme::kAccent : theme::kHovered);
    LandmarkAt(fmt::format("State {}", LabelOfState(state.name)), box, lit ? "playing" : "");
    LandmarkAt(fmt::format("Link {}", LabelOfState(state.name)), {handle, handle});
}

void StateGraph::DrawMenu(const ControllerDocument& controller) {
    if (!ImGui::BeginPopup("menu")) return;
    if (!selection && MenuEntry("Add State")) AddState(controller, OnGraphGrid(pressedAt_));
    if (selection && !selection->transition && SubMenu("Transition To")) {
        for (const GraphState& to : controller.States()) {
            if (to.name.empty() || !ListRow(to.name)) continue;
            documents_.Later(&controller, [this, start = selection->state, end = to.name](ControllerDocument& open) {
                selection = GraphSelection{start, open.AddTransition(start, end).index};
            });
        }
        ImGui::EndMenu();
    }
    const bool isState = selection && !selection->transition && !selection->state.empty();
    if (isState && MenuEntry("Start Here"))
        documents_.Later(&controller, [name = selection->state](ControllerDocument& open) { open.SetInitial(name); });
    if ((isState || (selection && selection->transition)) && MenuEntry("Delete", "Delete")) DeleteSelected(controller);
    ImGui::EndPopup();
}

bool StateGraph::Draw(const ControllerDocument& controller, const LiveState* live) {
    const std::vector<GraphState>& states = controller.States();
    if (selection &&
        (controller.FindState(selection->state) == nullptr ||
         (selection->transition && controller.FindTransition({selection->state, *selection->transition}) == nullptr)))
        selection.reset();
    Bounds content = BoxOf(states.front());
    for (const GraphState& state : states) content = content.Joined(BoxOf(state));
    canvas_.Begin("State graph", {}, {content.min - Vec2{30, 8}, content.max + Vec2{30, 8}}, Em(1) / kGraphFontSize);
    const bool clicked = TakeMouse(controller);
    if (!selection || ChordPressed("Escape")) drag_ = Drag::None;
    if (drag_ == Drag::Moving && ImGui::IsMousePosValid()) moved_ = OnGraphGrid(canvas_.Pointer() - pressedAt_);

    PaintTransitions(controller, live);
    for (const GraphState& state : states) PaintState(controller, state, live);
    if (drag_ == Drag::Linking && selection)
        PaintArrow({LinkHandle(*controller.FindState(selection->state)), canvas_.Pointer()}, theme::kAccent, 2);
    Canvas::End();
    if (drag_ != Drag::None && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) EndDrag(controller);
    DrawMenu(controller);
    return clicked;
}

} // namespace pinion::editor
