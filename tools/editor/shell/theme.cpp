#include "editor/shell/theme.h"

#include "core/files.h"
#include "platform/font.h"

#include <imgui.h>
#include <imgui_freetype.h>

namespace pinion::editor {
namespace {

// Latin, Greek, Cyrillic, Armenian and Georgian; then punctuation, arrows, mathematics, shapes and dingbats.
constexpr ImWchar kAllGlyphs[] = {0x20,   0x58F,  0x10A0, 0x10FF, 0x1E00, 0x22FF, 0x2300, 0x23FF,
                                  0x25A0, 0x27FF, 0x2900, 0x2B24, 0xFFFD, 0xFFFD, 0};
constexpr ImWchar kLetterGlyphs[] = {0x20, 0x24F, 0x370, 0x4FF, 0x1E00, 0x1EFF, 0x2010, 0x2026, 0xFFFD, 0xFFFD, 0};

void AddEditorFont(BuiltInFont font, float size, const ImWchar* glyphs) {
    static std::string files[2];
    std::string& bytes = files[static_cast<size_t>(font)];
    if (bytes.empty()) bytes = ReadFile(FindBuiltInFont(font));
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    config.RasterizerMultiply = 1.15F;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes.data(), static_cast<int>(bytes.size()), std::round(size), &config,
                                               glyphs);
}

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
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    atlas.SetTexID(nullptr);
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    AddEditorFont(BuiltInFont::Regular, 15 * scale, kAllGlyphs);
    AddEditorFont(BuiltInFont::Regular, 24 * scale, kLetterGlyphs);
    AddEditorFont(BuiltInFont::Monospace, 14 * scale, kLetterGlyphs);
    atlas.Build();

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

ImFont* HeadingFont() { return ImGui::GetIO().Fonts->Fonts[1]; }
ImFont* MonospaceFont() { return ImGui::GetIO().Fonts->Fonts[2]; }

} // namespace pinion::editor
