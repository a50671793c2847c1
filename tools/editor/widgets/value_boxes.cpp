#include "editor/widgets/value_boxes.h"

#include "core/parse.h"
#include "core/text.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/choice_list.h"
#include "editor/widgets/widgets.h"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <array>
#include <optional>

namespace pinion::editor {
namespace {

// What a widget shows while the user works on it. Two can be under way in the frame where one hands over to the next.
struct Draft {
    ImGuiID id = 0;
    int frame = 0;
    std::string text;
};
std::array<Draft, 2> drafts;

Draft* FindDraft(ImGuiID id) {
    for (Draft& draft : drafts) {
        if (draft.id == id && draft.frame + 1 == ImGui::GetFrameCount()) return &draft;
    }
    return nullptr;
}

void KeepDraft(ImGuiID id, std::string text) {
    Draft* draft = FindDraft(id);
    if (draft == nullptr) draft = &drafts[drafts[0].frame <= drafts[1].frame ? 0 : 1];
    *draft = {id, ImGui::GetFrameCount(), std::move(text)};
}

template <class Parse>
auto ParsedOrNothing(Parse parse, std::string_view text) -> std::optional<decltype(parse(text))> {
    try {
        return parse(text);
    } catch (const Error&) {
        return {};
    }
}

// Text, and beside it a button that opens the popup named "more".
ValueEdit TextWithPopup(std::string_view text, float width, const char* glyph) {
    ValueEdit edit = TextBox(text, width - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
    ImGui::SameLine();
    if (ToolButton(glyph, "Choose", "")) ImGui::OpenPopup("more");
    return edit;
}

} // namespace

ValueEdit TextBox(std::string_view text, float width, bool lines) {
    const ImGuiID id = ImGui::GetID("##text");
    const Draft* draft = FindDraft(id);
    std::string typed = draft != nullptr ? draft->text : std::string(text);
    NeedGlyphs(typed);
    if (lines) {
        const auto count = static_cast<float>(std::min<ptrdiff_t>(std::count(typed.begin(), typed.end(), '\n'), 7));
        ImGui::InputTextMultiline("##text", &typed, {width, ImGui::GetFrameHeight() + Em(count)},
                                  ImGuiInputTextFlags_CtrlEnterForNewLine);
    } else {
        ImGui::SetNextItemWidth(width);
        ImGui::InputText("##text", &typed, ImGuiInputTextFlags_AutoSelectAll);
    }
    if (ImGui::GetActiveID() == id) {
        KeepDraft(id, std::move(typed));
        return {};
    }
    return draft != nullptr && typed != text ? Finished(typed) : ValueEdit{};
}

ValueEdit SuggestingBox(const FieldSpec& spec, std::string_view text, float width) {
    static ChoiceList list;
    ValueEdit edit = TextWithPopup(text, width, "▾");
    if (ImGui::IsPopupOpen("more")) ImGui::SetNextWindowSize({Em(22), 0});
    if (!ImGui::BeginPopup("more")) return edit;
    if (ImGui::IsWindowAppearing()) {
        list = {};
        for (std::string& each : spec.suggest()) list.choices.push_back({std::move(each)});
        list.choices.push_back({"", "none"});
    }
    if (list.Draw("Search", 14)) edit = Finished(list.Highlighted()->text);
    if (edit.finished) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return edit;
}

ValueEdit BoolBox(std::string_view text) {
    bool on = ParsedOrNothing(ParseBool, text).value_or(false);
    return ImGui::Checkbox("##flag", &on) ? Finished(on ? "true" : "false") : ValueEdit{};
}

ValueEdit ChoiceBox(const FieldSpec& spec, std::string_view text, float width) {
    ValueEdit edit;
    ImGui::SetNextItemWidth(width);
    if (!ImGui::BeginCombo("##choice", SpacedName(text).c_str())) return edit;
    for (const std::string& choice : spec.choices) {
        if (ListRow(SpacedName(choice), EqualsIgnoreCase(choice, text))) edit = Finished(choice);
    }
    ImGui::EndCombo();
    return edit;
}

ValueEdit ScrubNumber(const FieldSpec& spec, std::string& text) {
    static double start = 0;
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    const ImGuiID id = ImGui::GetItemID();
    const Draft* draft = FindDraft(id);
    if (ImGui::IsItemActivated()) start = ParsedOrNothing(ParseDouble, text).value_or(0);
    if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 3)) {
        if (draft == nullptr) return {};
        text = draft->text;
        return Finished(text);
    }
    const bool whole = spec.kind == Kind::Int;
    const double unit = whole ? 1 : 0.01;
    const double perPixel = whole ? 0.2 : std::max(spec.max - spec.min <= 10 ? 0.01 : 0.02, std::abs(start) / 200);
    const double moved = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x * perPixel;
    const double value = std::clamp(std::round((start + moved) / unit) * unit, spec.min, spec.max) + 0.0;
    text = whole ? std::to_string(std::llround(value)) : FormatFloat(static_cast<float>(value));
    const bool changed = draft == nullptr || draft->text != text;
    KeepDraft(id, text);
    return {changed, false, false, text};
}

ValueEdit VectorBox(const FieldSpec& spec, std::string_view text, float width) {
    const std::optional<Vec2> value = ParsedOrNothing(ParseVec2, text);
    if (!value) return TextBox(text, width);
    std::array parts = {FormatFloat(value->x), FormatFloat(value->y)};
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float grip = Em(0.8F);
    ValueEdit edit;
    for (size_t i = 0; i < parts.size(); i++) {
        if (i > 0) ImGui::SameLine();
        ImGui::PushID(static_cast<int>(i));
        ImGui::InvisibleButton("grip", {grip, ImGui::GetFrameHeight()});
        PaintText(ItemBox().min + Vec2{Em(0.15F), ImGui::GetStyle().FramePadding.y}, i == 0 ? "x" : "y",
                  i == 0 ? theme::kError : theme::kGood);
        ValueEdit part = ScrubNumber(spec, parts[i]);
        ImGui::SameLine(0, 0);
        if (ValueEdit typed = TextBox(parts[i], std::floor((width - gap) / 2) - grip); typed.finished) part = typed;
        ImGui::PopID();
        if (!part.changed) continue;
        parts[i] = part.text;
        edit = part;
    }
    if (edit.changed) edit.text = fmt::format("{} {}", parts[0], parts[1]);
    return edit;
}

ValueEdit ColorBox(std::string_view text, float width) {
    const ImGuiID id = ImGui::GetID("picker");
    const Draft* draft = FindDraft(id);
    const std::string shown = draft != nullptr ? draft->text : std::string(text);
    const Color color = ParsedOrNothing(ParseColor, shown).value_or(Color{});
    std::array channels = {color.r, color.g, color.b, color.a};
    if (ImGui::ColorButton("##swatch", {color.r, color.g, color.b, color.a},
                           ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoTooltip))
        ImGui::OpenPopup("picker");
    ImGui::SameLine();
    ValueEdit edit = TextBox(shown, width - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
    bool picked = false;
    if (ImGui::BeginPopup("picker")) {
        picked = ImGui::ColorPicker4("##color", channels.data(),
                                     ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoSidePreview |
                                         ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions);
        Landmark("Colour picker");
        ImGui::EndPopup();
    }
    if (picked) {
        for (float& channel : channels) channel = std::round(channel * 255) / 255;
        edit = {true, false, false, FormatColor({channels[0], channels[1], channels[2], channels[3]})};
        KeepDraft(id, edit.text);
    } else if (draft != nullptr && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        KeepDraft(id, shown);
    } else if (draft != nullptr) {
        edit = Finished(shown);
    }
    return edit;
}

ValueEdit BitsBox(std::string_view text, float width) {
    ValueEdit edit = TextWithPopup(text, width, "▦");
    if (!ImGui::BeginPopup("more")) return edit;
    const auto parse = [](std::string_view bits) { return ParseValue({Kind::Bits}, bits).As<uint32_t>(); };
    const uint32_t bits = ParsedOrNothing(parse, text).value_or(0);
    for (uint32_t i = 0; i < 32; i++) {
        if (i % 8 != 0) ImGui::SameLine();
        ImGui::PushStyleColor(ImGuiCol_Button, (bits >> i & 1U) != 0 ? theme::kSelected : theme::kField);
        if (ImGui::Button(std::to_string(i).c_str(), {Em(2), 0}))
            edit = Finished(FormatValue({Kind::Bits}, bits ^ 1U << i));
        ImGui::PopStyleColor();
        Tooltip(fmt::format("The bit whose value is {}", 1U << i));
    }
    if (PushButton("All", Em(4))) edit = Finished("all");
    ImGui::SameLine();
    if (PushButton("None", Em(4))) edit = Finished("0");
    ImGui::EndPopup();
    return edit;
}

} // namespace pinion::editor
