#include "editor/shell/layout.h"

#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

#include <imgui_internal.h>

namespace pinion::editor {
namespace {

// The gap between two slots. Dragging it changes `size`, which is in heights of the font and grows along `direction`.
void Splitter(const char* name, const Bounds& gap, Vec2 direction, float shownPixels, float& size) {
    static float pixelsAtStart = 0;
    ImGui::SetCursorScreenPos(ToGui(gap.min));
    ImGui::InvisibleButton(name, ToGui(Max(gap.Size(), {1, 1})));
    Landmark(name);
    if (ImGui::IsItemActivated()) pixelsAtStart = shownPixels;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
        const float moved = Dot(FromGui(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0)), direction);
        size = std::max((pixelsAtStart + moved) / ImGui::GetFontSize(), 1.F);
    }
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
    ImGui::SetMouseCursor(direction.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    ImGui::GetWindowDrawList()->AddRectFilled(ToGui(gap.min), ToGui(gap.max), Faded(theme::kAccent, 130));
}

// Scrolls to the last widget, a tab, as it comes to the front.
void RevealOnce(ImGuiID tab) {
    int& front = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("front"));
    if (std::exchange(front, static_cast<int>(tab)) != static_cast<int>(tab)) ImGui::SetScrollHereX(1);
}

float PixelsWithin(float size, float least, float most) {
    return std::round(std::max(std::min(std::max(Em(size), least), most), 1.F));
}

} // namespace

TabClick PanelTab(std::string_view name, std::string_view text, bool inFront, bool closable) {
    const float margin = Em(0.7F);
    const float cross = closable ? Em(1) : 0;
    const float textWidth = std::min(TextSize(text).x, Em(13));
    ImGui::PushID(name.data(), name.data() + name.size());
    const bool pressed = ImGui::InvisibleButton("tab", {textWidth + 2 * margin + cross, Em(1.65F)});
    ImGui::PopID();
    if (inFront) RevealOnce(ImGui::GetItemID());
    Landmark(fmt::format("Tab {}", name), text);
    const Bounds box = ItemBox();
    const bool hovered = ImGui::IsItemHovered();
    const bool onCross = hovered && closable && ImGui::GetMousePos().x > box.max.x - cross - margin / 2;
    if (inFront || hovered) {
        ImGui::GetWindowDrawList()->AddRectFilled(ToGui(box.min), ToGui(box.max),
                                                  Faded(theme::kPanel, inFront ? 255 : 150), Em(0.27F),
                                                  ImDrawFlags_RoundCornersTop);
    }
    const float top = box.min.y + Em(0.33F);
    PaintText({box.min.x + margin, top}, text, inFront ? theme::kText : theme::kDim, textWidth);
    if (closable && (inFront || hovered))
        PaintText({box.max.x - cross - Em(0.15F), top}, "×", onCross ? theme::kError : theme::kDim);
    if (closable) Tooltip(name);
    ImGui::SameLine(0, 1);
    if ((pressed && onCross) || (closable && hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Middle)))
        return TabClick::Close;
    return pressed ? TabClick::Choose : TabClick::None;
}

bool EditorPanel::DrawTabs(bool inFront) {
    const std::string badge = Badge();
    return PanelTab(title, badge.empty() ? title : fmt::format("{} {}", title, badge), inFront) == TabClick::Choose;
}

bool SlotLayout::HasPanels(Slot slot) const {
    return std::ranges::any_of(editor_.panels,
                               [slot](const auto& each) { return each->slot == slot && each->Offered(); });
}

EditorPanel* SlotLayout::ChooseFront(Slot slot) {
    EditorPanel*& front = front_[static_cast<size_t>(slot)];
    const EditorPanel* wanted = std::exchange(editor_.wanted[static_cast<size_t>(slot)], nullptr);
    if (front != nullptr && !front->Offered()) front = nullptr;
    for (const std::unique_ptr<EditorPanel>& panel : editor_.panels) {
        if (panel->slot == slot && panel->Offered() && (front == nullptr || panel.get() == wanted)) front = panel.get();
    }
    return front;
}

void SlotLayout::DrawSlot(Slot slot, const Bounds& box) {
    EditorPanel* front = ChooseFront(slot);
    const float tabHeight = Em(1.65F);
    if (front == nullptr || box.Size().x < 1 || box.Size().y <= tabHeight) return;
    ImGui::PushID(static_cast<int>(slot));
    ImGui::SetCursorScreenPos(ToGui(box.min));
    // The wheel reaches tabs that do not fit.
    ImGui::BeginChild("tabs", {box.Size().x, tabHeight}, false,
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    if (ImGui::IsWindowHovered()) ImGui::SetScrollX(ImGui::GetScrollX() - ImGui::GetIO().MouseWheel * Em(4));
    for (const std::unique_ptr<EditorPanel>& panel : editor_.panels) {
        if (panel->slot != slot || !panel->Offered() || !panel->DrawTabs(panel.get() == front)) continue;
        editor_.Show(*panel);
        editor_.focused = panel.get();
    }
    ImGui::EndChild();

    ImGui::SetCursorScreenPos({box.min.x, box.min.y + tabHeight});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::kPanel);
    ImGui::BeginChild(front->title.c_str(), {box.Size().x, box.Size().y - tabHeight}, false,
                      front->padded ? ImGuiWindowFlags_AlwaysUseWindowPadding
                                    : ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleColor();
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (clicked &&
        ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))
        editor_.focused = front;
    LandmarkAt(fmt::format("Panel {}", front->title), box);
    front->Draw();
    ImGui::EndChild();
    ImGui::PopID();
}

void SlotLayout::Draw(const Bounds& area) {
    Preferences& sizes = editor_.preferences;
    const float gap = Em(0.33F);
    const Vec2 room = area.Size();
    const float wantedLeft = PixelsWithin(sizes.leftWidth, Em(8), room.x * 0.35F);
    const float wantedRight = PixelsWithin(sizes.rightWidth, Em(14), room.x * 0.45F);
    // In a narrow window the sides give way, so that the scene keeps some room.
    const float forSides = room.x - std::min(Em(20), room.x * 0.38F);
    const float squeeze = std::clamp(forSides / std::max(wantedLeft + wantedRight, 1.F), 0.F, 1.F);
    const float left = std::round(wantedLeft * squeeze);
    const float right = std::round(wantedRight * squeeze);
    const float bottom = PixelsWithin(sizes.bottomHeight, Em(4), room.y - Em(8));
    const float leftBottom = PixelsWithin(sizes.leftBottomHeight, Em(4), room.y / 2);
    const Bounds middle{{area.min.x + left + gap, area.min.y}, {area.max.x - right - gap, area.max.y}};
    const float leftEnd = HasPanels(Slot::LeftBottom) ? area.max.y - leftBottom - gap : area.max.y;
    const float centerEnd = HasPanels(Slot::Bottom) ? area.max.y - bottom - gap : area.max.y;

    // First, so that a field takes its text before a click elsewhere changes what the inspector shows.
    DrawSlot(Slot::Right, {{area.max.x - right, area.min.y}, area.max});
    DrawSlot(Slot::Left, {area.min, {area.min.x + left, leftEnd}});
    DrawSlot(Slot::LeftBottom, {{area.min.x, leftEnd + gap}, {area.min.x + left, area.max.y}});
    DrawSlot(Slot::Bottom, {{middle.min.x, centerEnd + gap}, middle.max});
    DrawSlot(Slot::Center, {middle.min, {middle.max.x, centerEnd}});
    for (const std::unique_ptr<EditorPanel>& panel : editor_.panels)
        panel->visible = panel.get() == front_[static_cast<size_t>(panel->slot)];

    Splitter("Left splitter", {{middle.min.x - gap, area.min.y}, {middle.min.x, area.max.y}}, {1, 0}, left,
             sizes.leftWidth);
    Splitter("Right splitter", {{middle.max.x, area.min.y}, {middle.max.x + gap, area.max.y}}, {-1, 0}, right,
             sizes.rightWidth);
    if (centerEnd < area.max.y) {
        Splitter("Bottom splitter", {{middle.min.x, centerEnd}, {middle.max.x, centerEnd + gap}}, {0, -1}, bottom,
                 sizes.bottomHeight);
    }
    if (leftEnd < area.max.y) {
        Splitter("Left bottom splitter", {{area.min.x, leftEnd}, {area.min.x + left, leftEnd + gap}}, {0, -1},
                 leftBottom, sizes.leftBottomHeight);
    }
}

} // namespace pinion::editor
