#include "editor/widgets/widgets.h"

#include "core/text.h"
#include "editor/shell/landmarks.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace pinion::editor {
namespace {

constexpr double kTooltipDelay = 0.45;

struct TooltipWait {
    Vec2 corner;
    double since = 0;
    int frame = -2;
} tooltipWait;

// Dear ImGui takes a null end to mean that a NUL ends the text.
const char* TextBegin(std::string_view text) { return text.empty() ? "" : text.data(); }
const char* TextEnd(std::string_view text) { return TextBegin(text) + text.size(); }

} // namespace

Vec2 TextSize(std::string_view text) {
    NeedGlyphs(text);
    return FromGui(ImGui::CalcTextSize(TextBegin(text), TextEnd(text)));
}

void PlainText(std::string_view text, uint32_t color) {
    NeedGlyphs(text);
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(TextBegin(text), TextEnd(text));
    ImGui::PopStyleColor();
}

void WrappedText(std::string_view text, uint32_t color) {
    ImGui::PushTextWrapPos(0);
    PlainText(text, color);
    ImGui::PopTextWrapPos();
}

void PaintText(Vec2 corner, std::string_view text, uint32_t color, float width) {
    text = text.substr(0, text.find('\n'));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    color = ImGui::GetColorU32(color);
    const char* end = TextEnd(text);
    if (TextSize(text).x > width) {
        const float room = std::max(width - TextSize("…").x, 0.F);
        const float kept = ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, TextBegin(text), end, &end).x;
        list.AddText({corner.x + kept, corner.y}, color, "…");
    }
    list.AddText(ToGui(corner), color, TextBegin(text), end);
}

void EmptyHint(std::string_view text) {
    const Vec2 room = FromGui(ImGui::GetContentRegionAvail());
    const Vec2 size = FromGui(ImGui::CalcTextSize(TextBegin(text), TextEnd(text), false, room.x));
    ImGui::SetCursorPos(ToGui(FromGui(ImGui::GetCursorPos()) + Max((room - size) * Vec2{0.5F, 0.4F}, {})));
    WrappedText(text, theme::kDim);
}

void Tooltip(std::string_view text) {
    if (text.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown()) return;
    if (tooltipWait.corner != ItemBox().min || ImGui::GetFrameCount() - tooltipWait.frame > 1)
        tooltipWait = {ItemBox().min, ImGui::GetTime()};
    tooltipWait.frame = ImGui::GetFrameCount();
    if (ImGui::GetTime() - tooltipWait.since < kTooltipDelay) return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {Em(0.55F), Em(0.45F)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(Em(26));
    PlainText(text);
    Landmark("Tooltip", text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

bool TooltipPending() {
    return tooltipWait.frame == ImGui::GetFrameCount() && ImGui::GetTime() - tooltipWait.since < kTooltipDelay + 0.15;
}

void PlaceBeside(float width, float gap) {
    ImGui::SameLine(0, gap);
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

float ButtonWidth(std::string_view label) {
    return std::max(TextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x, ImGui::GetFrameHeight());
}

bool PushButton(const char* label, float width) {
    const bool pressed = ImGui::Button(label, {width, 0});
    Landmark(label);
    return pressed;
}

bool PrimaryButton(const char* label, float width) {
    ImGui::PushStyleColor(ImGuiCol_Button, Rgb(0x386cb5));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, Rgb(0x457dcc));
    const bool pressed = PushButton(label, width);
    ImGui::PopStyleColor(2);
    return pressed;
}

bool ToolButton(const char* glyph, std::string_view name, std::string_view tip, bool on, bool enabled) {
    ImGui::PushID(TextBegin(name), TextEnd(name));
    ImGui::BeginDisabled(!enabled);
    ImGui::PushStyleColor(ImGuiCol_Button, on ? theme::kSelected : 0);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, on ? theme::kSelected : theme::kHovered);
    const bool square = ImTextCountCharsFromUtf8(glyph, nullptr) == 1;
    if (square) ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool pressed = ImGui::Button(glyph, {square ? ImGui::GetFrameHeight() : 0, 0});
    if (square) ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    ImGui::EndDisabled();
    ImGui::PopID();
    Landmark(name, on ? "on" : "");
    Tooltip(tip);
    return pressed;
}

bool ListRow(std::string_view text, bool selected, std::string_view detail) {
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::PushID(TextBegin(text), TextEnd(text));
    const bool pressed = ImGui::Selectable("", selected);
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) return pressed;
    Landmark(text, detail);
    PaintText(corner, text, theme::kText, width);
    const float detailWidth = std::min(TextSize(detail).x, width - TextSize(text).x - Em(1));
    if (!detail.empty() && detailWidth > Em(1))
        PaintText(corner + Vec2{width - detailWidth, 0}, detail, theme::kDim, detailWidth);
    return pressed;
}

bool MenuEntry(const char* label, const char* chord, bool enabled, bool checked) {
    const bool pressed = ImGui::MenuItem(label, chord, checked, enabled);
    Landmark(label);
    return pressed;
}

bool SubMenu(const char* label, bool enabled) {
    const bool open = ImGui::BeginMenu(label, enabled);
    if (!open) Landmark(label);
    return open;
}

bool SearchBox(const char* hint, std::string& text, float width) {
    ImGui::PushID(hint);
    ImGui::SetNextItemWidth(width);
    const bool changed = ImGui::InputTextWithHint("##text", hint, &text);
    ImGui::PopID();
    NeedGlyphs(text);
    Landmark(hint, text);
    return changed;
}

bool MatchesSearch(std::string_view text, std::string_view search) {
    const std::string lower = ToLower(text);
    for (std::string_view word = TakeWord(search); !word.empty(); word = TakeWord(search)) {
        if (lower.find(ToLower(word)) == std::string::npos) return false;
    }
    return true;
}

void ScrollToRow(size_t row, float rowHeight) {
    const float top = static_cast<float>(row) * rowHeight;
    ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + rowHeight - ImGui::GetWindowHeight()), top));
}

void BeginScreen(const char* name, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(3);
}

std::string DroppedAsset() {
    std::string path;
    if (!ImGui::BeginDragDropTarget()) return path;
    if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kAssetPayload))
        path.assign(static_cast<const char*>(payload->Data), static_cast<size_t>(payload->DataSize));
    ImGui::EndDragDropTarget();
    return path;
}

} // namespace pinion::editor
