#include "editor/widgets/field_widget.h"

#include "editor/shell/landmarks.h"
#include "editor/widgets/value_boxes.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {

ValueEdit ValueWidget(const FieldSpec& spec, std::string_view text, float width) {
    ImGui::BeginGroup();
    ImGui::BeginDisabled(spec.readOnly);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {Em(0.15F), ImGui::GetStyle().ItemSpacing.y});
    ValueEdit edit;
    switch (spec.kind) {
    case Kind::Bool: edit = BoolBox(text); break;
    case Kind::Vec2: edit = VectorBox(spec, text, width); break;
    case Kind::Color: edit = ColorBox(text, width); break;
    case Kind::Enum: edit = ChoiceBox(spec, text, width); break;
    case Kind::Bits: edit = BitsBox(text, width); break;
    default: edit = spec.suggest ? SuggestingBox(spec, text, width) : TextBox(text, width, spec.kind == Kind::Text);
    }
    ImGui::PopStyleVar();
    ImGui::EndDisabled();
    ImGui::EndGroup();
    if (spec.asset == AssetKind::None || spec.readOnly) return edit;
    const std::string dropped = DroppedAsset();
    return dropped.empty() ? edit : Finished(dropped);
}

float FieldLabel(const FieldSpec& spec, FieldOrigin origin) {
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const float room = ImGui::GetContentRegionAvail().x;
    const float height = ImGui::GetFrameHeight();
    const float width = std::max(std::round(std::min(room * 0.41F, Em(12))), 1.F);
    ImGui::InvisibleButton("label", {width, height});
    if (ImGui::IsItemHovered()) Tooltip(spec.doc.empty() ? spec.name : fmt::format("{}\n{}", spec.name, spec.doc));
    uint32_t color = origin == FieldOrigin::Default ? theme::kDim : theme::kText;
    if (origin == FieldOrigin::Override) {
        color = theme::kPrefab;
        ImGui::GetWindowDrawList()->AddRectFilled({corner.x - Em(0.27F), corner.y + 2},
                                                  {corner.x - Em(0.13F), corner.y + height - 2}, theme::kAccent);
    }
    PaintText(corner + Vec2{0, ImGui::GetStyle().FramePadding.y}, SpacedName(spec.name), color, width - Em(0.2F));
    ImGui::SameLine(0, 0);
    return std::max(room - width - (origin == FieldOrigin::Live ? 0 : height), Em(3));
}

bool RowEndButton(const char* glyph, std::string_view name, std::string_view tip) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - ImGui::GetFrameHeight());
    ImGui::PushStyleColor(ImGuiCol_Text, theme::kDim);
    const bool pressed = ToolButton(glyph, name, tip);
    ImGui::PopStyleColor();
    return pressed;
}

bool FieldResetButton(FieldOrigin origin, std::string_view landmark) {
    if (origin != FieldOrigin::Set && origin != FieldOrigin::Override) return false;
    return RowEndButton("↺", fmt::format("Reset {}", landmark),
                        origin == FieldOrigin::Set ? "Reset to the default" : "Use the prefab's value");
}

ValueEdit FieldRow(const FieldSpec& spec, std::string_view text, FieldOrigin origin, std::string_view landmark) {
    if (landmark.empty()) landmark = spec.name;
    ImGui::PushID(spec.name.c_str());
    const float width = FieldLabel(spec, origin);
    const bool isNumber = (spec.kind == Kind::Int || spec.kind == Kind::Float) && !spec.readOnly;
    std::string shown(text);
    ValueEdit edit = isNumber ? ScrubNumber(spec, shown) : ValueEdit{};
    if (ValueEdit typed = ValueWidget(spec, shown, width); typed.changed || typed.finished) edit = std::move(typed);
    Landmark(landmark, shown);
    edit.reset = FieldResetButton(origin, landmark);
    ImGui::PopID();
    return edit;
}

} // namespace pinion::editor
