#pragma once

#include "core/math.h"
#include "editor/shell/fonts.h"
#include "editor/shell/theme.h"

#include <imgui.h>

#include <string>
#include <string_view>

// Small widgets. Dear ImGui reads `%` in its texts and `##` in its labels; a string_view here is shown as it is.
// Buttons and menu items are landmarks under their own labels.
namespace pinion::editor {

/// Dragged from the Assets panel: the characters of a path from the project's root, with no NUL.
inline constexpr const char* kAssetPayload = "PINION_ASSET";

inline ImVec2 ToGui(Vec2 v) { return {v.x, v.y}; }
inline Vec2 FromGui(ImVec2 v) { return {v.x, v.y}; }
/// Whole pixels for this many heights of the font, so that sizes follow the interface's scale.
inline float Em(float count) { return std::round(ImGui::GetFontSize() * count); }
/// Of the widget that was drawn last.
inline Bounds ItemBox() { return {FromGui(ImGui::GetItemRectMin()), FromGui(ImGui::GetItemRectMax())}; }

Vec2 TextSize(std::string_view text);
void PlainText(std::string_view text, uint32_t color = theme::kText);
void WrappedText(std::string_view text, uint32_t color = theme::kText);
/// Paints at a place in the window, ending in an ellipsis if it is wider than `width`. It takes no room.
void PaintText(Vec2 corner, std::string_view text, uint32_t color, float width = 1e6F);
/// Dim text in the middle of a panel that has nothing to show.
void EmptyHint(std::string_view text);
/// For the widget that was drawn last, once the pointer has rested on it.
void Tooltip(std::string_view text);
/// Whether a tooltip is waiting for its moment, so frames must keep coming.
bool TooltipPending();

/// Puts the next widget, which is this wide, beside the last; or on a new line when there is no room for it there.
void PlaceBeside(float width, float gap = -1);
float ButtonWidth(std::string_view label);

bool PushButton(const char* label, float width = 0);
/// The one that a dialog expects.
bool PrimaryButton(const char* label, float width = 0);
/// Flat until it is hovered or `on`. Its landmark is `name`.
bool ToolButton(const char* glyph, std::string_view name, std::string_view tip, bool on = false, bool enabled = true);
/// A line of a list, with dim `detail` at its right. It closes the popup that it is in.
bool ListRow(std::string_view text, bool selected = false, std::string_view detail = {});
bool MenuEntry(const char* label, const char* chord = nullptr, bool enabled = true, bool checked = false);
/// ImGui::EndMenu must follow if it gives true.
bool SubMenu(const char* label, bool enabled = true);
/// A text field, the panel's width unless one is given. Its landmark is its hint.
bool SearchBox(const char* hint, std::string& text, float width = -1);
/// Whether the text has every word of the search, in any letter case.
bool MatchesSearch(std::string_view text, std::string_view search);

/// Scrolls the current window, a list of rows of this height, just enough to show one.
void ScrollToRow(size_t row, float rowHeight);
/// Begins the window that fills the screen, with no padding. ImGui::End must follow.
void BeginScreen(const char* name, ImGuiWindowFlags flags = 0);

/// The path of an asset that was dropped on the last widget, or nothing.
std::string DroppedAsset();

} // namespace pinion::editor
