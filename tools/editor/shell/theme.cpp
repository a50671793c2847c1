#include "editor/shell/theme.h"

#include <imgui.h>

#include <initializer_list>

namespace pinion::editor {
namespace {

void SetThemeColors(ImGuiStyle& style) {
    const auto set = [&style](uint32_t color, std::initializer_list<ImGuiCol> uses) {
        for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
    };
    set(theme::kText, {ImGuiCol_Text});
    set(theme::kDim, {ImGuiCol_TextDisabled});
    set(theme::kWindow, {ImGuiCol_WindowBg, ImGuiCol_MenuBarBg, ImGuiCol_Tab, ImGuiCol_TabUnfocused});
    set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_NavHighlight});
    set(theme::kPanel, {ImGuiCol_TabActive, ImGuiCol_TabUnfocusedActive});
    set(Rgb(0x2a2e36), {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
    set(theme::kField, {ImGuiCol_FrameBg});
    set(Rgb(0x131519), {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    set(theme::kRaised, {ImGuiCol_Button, ImGuiCol_TabHovered, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive,
                         ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
    set(theme::kHovered, {ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_Border, ImGuiCol_Separator});
    set(Rgb(0x555c6c), {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
    set(theme::kSelected, {ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive});
    set(Faded(theme::kAccent, 70), {ImGuiCol_HeaderHovered});
    set(Faded(theme::kAccent, 100), {ImGuiCol_TextSelectedBg});
    set(theme::kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_DragDropTarget,
                         ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive, ImGuiCol_PlotHistogram});
    set(Rgb(0xffffff, 7), {ImGuiCol_TableRowBgAlt});
    set(Rgb(0x0b0c0f, 150), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void ApplyTheme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {8, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 4};
    style.ItemInnerSpacing = {5, 4};
    style.ScrollbarSize = 11;
    style.IndentSpacing = 14;
    style.WindowRounding = style.PopupRounding = 4;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.WindowTitleAlign = {0.5F, 0.5F};
    style.DisabledAlpha = 0.45F;
    style.ScaleAllSizes(scale);
    SetThemeColors(style);
    ImGui::GetStyle() = style;
}

} // namespace pinion::editor
