#include "anim/sheet.h"
#include "core/parse.h"
#include "editor/animation/animator_panel.h"
#include "editor/canvas/form_rows.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

// A list to choose from, whose texts are shown as they are.
std::optional<size_t> ChoiceAmong(std::string_view landmark, const std::vector<std::string>& choices, size_t chosen,
                                  float width) {
    std::optional<size_t> result;
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos()) + FromGui(ImGui::GetStyle().FramePadding);
    ImGui::PushID(landmark.data(), landmark.data() + landmark.size());
    ImGui::SetNextItemWidth(width);
    if (ImGui::BeginCombo("##choice", "", ImGuiComboFlags_NoArrowButton)) {
        for (size_t i = 0; i < choices.size(); i++) {
            if (ListRow(choices[i], i == chosen)) result = i;
        }
        ImGui::EndCombo();
    }
    ImGui::PopID();
    const std::string_view shown = chosen < choices.size() ? std::string_view(choices[chosen]) : "";
    Landmark(landmark, shown);
    PaintText(corner, shown, theme::kText, width - Em(0.6F));
    return result;
}

Condition FirstConditionOn(const std::vector<ControllerParameter>& parameters, size_t parameter) {
    if (parameters[parameter].kind == ParameterKind::Float) return {parameter, Condition::Test::Above, 0.1F};
    return {parameter};
}

class ControllerPanel : public EditorPanel {
public:
    explicit ControllerPanel(AnimatorPanel& animator)
        : EditorPanel("Controller", Slot::Right), animator_(animator), editor_(animator.editor) {}

    bool Offered() const override { return animator_.visible && animator_.Shown() != nullptr; }
    EditedFile* File() override { return animator_.Shown(); }

    void Draw() override {
        const ControllerDocument& controller = *animator_.Shown();
        const std::optional<GraphSelection> selection = animator_.graph.selection;
        const GraphState* state = selection ? controller.FindState(selection->state) : nullptr;
        if (state != nullptr) {
            ImGui::PushID(state->name.c_str());
            if (!selection->transition) {
                DrawState(controller, *state);
            } else if (*selection->transition < state->transitions.size()) {
                DrawTransition(controller, *state, *selection->transition);
            }
            ImGui::PopID();
            ImGui::Spacing();
            ImGui::Separator();
        }
        DrawParameters(controller);
    }

private:
    void Command(std::function<void(ControllerDocument&)> work) {
        animator_.documents.Later(animator_.Shown(), std::move(work));
    }

    void StateRow(const GraphState& state, const FieldSpec& spec, std::string_view fallback) {
        const auto value =
            EditedAttribute(editor_, *state.element, spec, fallback, fmt::format("State field {}", spec.name));
        if (!value) return;
        Command([name = state.name, field = spec.name, text = *value](ControllerDocument& controller) {
            controller.SetStateAttribute(name, field, text);
        });
    }

    void DrawClipRows(const ControllerDocument& controller, const GraphState& state) {
        const XmlElement* inside = state.element->Child("Clip");
        const auto read = editor_.project.Assets().TryGet(controller.Path(), &ReadControllerFile);
        const ControllerState* played = read != nullptr ? read->FindState(state.name) : nullptr;
        if (inside == nullptr) StateRow(state, FileSpec(editor_, "Clip", "A clip file.", AssetType::Clip), "");
        if (const std::string sheet(controller.Xml().Root().Value("Sheet")); inside == nullptr && !sheet.empty()) {
            FieldSpec tag{"Tag", "A tag of the controller's sheet.", Kind::Name};
            tag.suggest = [this, sheet] {
                std::vector<std::string> names;
                const auto tags = editor_.project.Assets().TryGet(sheet, &ReadSheetFile);
                for (size_t i = 0; tags != nullptr && i < tags->tags.size(); i++)
                    names.emplace_back(tags->tags[i].name.View());
                return names;
            };
            StateRow(state, tag, "");
        }
        StateRow(state, {"Loop", "Repeats its clip.", Kind::Bool},
                 played != nullptr && played->clip->loop ? "true" : "false");
        StateRow(state, {"Speed", "Scales its clip's time.", Kind::Float, {}, 0.001, 1000}, "1");
        if (PushButton("Pick Frames…")) animator_.PickFrames(state.name);
        Tooltip("Cut frames from a sheet, into a clip inside this state");
        if (inside != nullptr || state.element->Attribute("Clip") != nullptr) {
            PlaceBeside(ButtonWidth("Edit Clip"));
            if (PushButton("Edit Clip")) animator_.EditClip(state.name);
        }
        if (inside != nullptr) return;
        PlaceBeside(ButtonWidth("Clip Inside"));
        if (PushButton("Clip Inside")) {
            Command([this, name = state.name](ControllerDocument& open) {
                open.WriteClipInside(name);
                animator_.EditClip(name);
            });
        }
        Tooltip("Write a clip inside this state, starting from what it plays now");
    }

    void DrawState(const ControllerDocument& controller, const GraphState& state) {
        PlainText(state.name.empty() ? "Any State" : "State", theme::kDim);
        if (state.name.empty()) {
            WrappedText("Its transitions can be taken from every state, and come before that state's own.",
                        theme::kDim);
        } else {
            const FieldSpec name{"Name", "Scripts play it by this name.", Kind::Name};
            if (const auto typed = EditedRow(editor_, name, state.name, "State field Name")) {
                Command([this, old = state.name, fresh = *typed](ControllerDocument& open) {
                    open.RenameState(old, fresh);
                    if (animator_.graph.selection == GraphSelection{old})
                        animator_.graph.selection = GraphSelection{fresh};
                });
            }
            const bool starts = controller.InitialState() == state.name;
            FieldSpec initial{"StartsHere", "The Animator begins in this state.", Kind::Bool};
            initial.readOnly = starts;
            if (EditedRow(editor_, initial, starts ? "true" : "false"))
                Command([chosen = state.name](ControllerDocument& open) { open.SetInitial(chosen); });
            DrawClipRows(controller, state);
        }
        if (!state.transitions.empty()) RowsHeading("Transitions; the first that is open is taken");
        for (size_t i = 0; i < state.transitions.size(); i++) {
            ImGui::PushID(static_cast<int>(i));
            const GraphTransition& transition = state.transitions[i];
            if (ListRow(fmt::format("→ {}", transition.to), false, transition.element->Value("When", "at the end")))
                animator_.graph.selection = GraphSelection{state.name, i};
            ImGui::PopID();
        }
    }

    // True when the user has changed or removed it.
    bool DrawCondition(const std::vector<ControllerParameter>& parameters, std::vector<Condition>& conditions,
                       size_t index) {
        Condition& condition = conditions[index];
        const bool compares = parameters[condition.parameter].kind == ParameterKind::Float;
        const float gap = ImGui::GetStyle().ItemSpacing.x;
        const float room = std::max(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - 3 * gap, Em(6));
        std::vector<std::string> names;
        names.reserve(parameters.size());
        for (const ControllerParameter& parameter : parameters) names.emplace_back(parameter.name.View());
        const std::optional<size_t> parameter =
            ChoiceAmong(fmt::format("Condition {} parameter", index), names, condition.parameter, room * 0.45F);
        ImGui::SameLine();
        const std::vector<std::string> tests =
            compares ? std::vector<std::string>(kConditionTestWords.begin(), kConditionTestWords.end())
                     : std::vector<std::string>{"is off", "is on"};
        const std::optional<size_t> test = ChoiceAmong(fmt::format("Condition {} test", index), tests,
                                                       static_cast<size_t>(condition.test), room * 0.3F);
        ValueEdit number;
        if (compares) {
            ImGui::SameLine();
            number = ValueWidget({"Number", "", Kind::Float}, FormatFloat(condition.number), room * 0.25F);
            Landmark(fmt::format("Condition {} number", index));
        }
        if (RowEndButton("×", fmt::format("Remove Condition {}", index), "Remove this condition")) {
            conditions.erase(conditions.begin() + static_cast<ptrdiff_t>(index));
            return true;
        }
        if (parameter && *parameter != condition.parameter) condition = FirstConditionOn(parameters, *parameter);
        if (test) condition.test = static_cast<Condition::Test>(*test);
        return parameter || test ||
               (number.finished && editor_.Try([&] { condition.number = ParseFloat(number.text); }));
    }

    void DrawConditions(const ControllerDocument& controller, const TransitionRef& transition,
                        std::vector<Condition> conditions) {
        const std::vector<ControllerParameter>& parameters = controller.Parameters();
        RowsHeading(conditions.empty() ? "With no condition, it is taken at the clip's end" : "When all of these hold");
        bool changed = false;
        for (size_t i = 0; i < conditions.size(); i++) {
            ImGui::PushID(static_cast<int>(i));
            changed = DrawCondition(parameters, conditions, i) || changed;
            ImGui::PopID();
        }
        if (ToolButton("+ Condition", "Add Condition", "Test a parameter")) ImGui::OpenPopup("conditions");
        if (ImGui::BeginPopup("conditions")) {
            for (size_t i = 0; i < parameters.size(); i++) {
                if (!ListRow(parameters[i].name.View())) continue;
                conditions.push_back(FirstConditionOn(parameters, i));
                changed = true;
            }
            if (const std::optional<ParameterKind> kind = ChosenParameterKind("New ")) {
                Command([transition, conditions, chosen = *kind](ControllerDocument& open) {
                    open.Group("Add Condition", [&] {
                        open.AddParameter(chosen);
                        std::vector<Condition> more = conditions;
                        more.push_back(FirstConditionOn(open.Parameters(), open.Parameters().size() - 1));
                        open.SetConditions(transition, more);
                    });
                });
            }
            ImGui::EndPopup();
        }
        if (changed)
            Command([transition, conditions](ControllerDocument& open) { open.SetConditions(transition, conditions); });
    }

    void DrawTransition(const ControllerDocument& controller, const GraphState& state, size_t index) {
        const XmlElement& element = *state.transitions[index].element;
        const TransitionRef transition{state.name, index};
        const auto row = [&](const FieldSpec& spec, std::string_view fallback) {
            const auto value =
                EditedAttribute(editor_, element, spec, fallback, fmt::format("Transition field {}", spec.name));
            if (!value) return;
            Command([transition, field = spec.name, text = *value](ControllerDocument& open) {
                open.SetTransitionAttribute(transition, field, text);
            });
        };
        ImGui::PushID(static_cast<int>(index));
        WrappedText(fmt::format("{} → {}", LabelOfState(state.name), state.transitions[index].to));
        if (const auto conditions = ConditionsOf(element, controller.Parameters())) {
            DrawConditions(controller, transition, *conditions);
        } else {
            row({"When", "It cannot be read as it is. Problems says why.", Kind::Name}, "");
        }
        row({"ExitTime", "It waits for this share of the clip: 1 is the end.", Kind::Float, {}, 0, 1000},
            element.Attribute("When") != nullptr ? "0" : "1");
        row({"Fade", "Seconds in which the old clip blends into the new.", Kind::Float, {}, 0, 1000}, "0");
        if (index > 0 && PushButton("Try Sooner")) {
            Command([this, transition](ControllerDocument& open) {
                open.RaiseTransition(transition);
                animator_.graph.selection = GraphSelection{transition.from, transition.index - 1};
            });
        }
        if (index > 0) ImGui::SameLine();
        if (PushButton("Delete Transition")) animator_.graph.DeleteSelected(controller);
        ImGui::PopID();
    }

    static std::optional<ParameterKind> ChosenParameterKind(std::string_view prefix) {
        constexpr std::array<const char*, 3> kTips = {"On or off, such as Grounded", "A number, such as Speed",
                                                      "Set once, and used up by a transition, such as Attack"};
        std::optional<ParameterKind> chosen;
        for (size_t i = 0; i < kTips.size(); i++) {
            if (MenuEntry(fmt::format("{}{}", prefix, DescribeEnum(ParameterKind{}).values[i]).c_str()))
                chosen = static_cast<ParameterKind>(i);
            Tooltip(kTips[i]);
        }
        return chosen;
    }

    void DrawParameter(const XmlElement& element, const ControllerParameter& parameter) {
        const std::string name(parameter.name.View());
        const std::string_view kind = DescribeEnum(parameter.kind).values[static_cast<size_t>(parameter.kind)];
        const bool isTrigger = parameter.kind == ParameterKind::Trigger;
        const float room = std::max(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight(), Em(6));
        const ValueEdit renamed = ValueWidget({"Name", "", Kind::Name}, name, room * 0.45F);
        Landmark(fmt::format("Parameter {}", name));
        Tooltip(fmt::format("A script sets it by\nnode.Get<Animator>().Set{}(\"{}\"{});", kind, name,
                            isTrigger ? "" : ", …"));
        if (renamed.finished)
            Command([name, fresh = renamed.text](ControllerDocument& open) { open.RenameParameter(name, fresh); });
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        PlainText(kind, theme::kDim);
        ImGui::SameLine(room * 0.73F);
        if (const std::optional<float> live = animator_.LiveValue(name)) {
            const std::string text = parameter.kind == ParameterKind::Float ? fmt::format("{:.2f}", *live)
                                     : *live != 0                           ? "on"
                                                                            : "off";
            PlainText(text, theme::kGood);
            Landmark(fmt::format("Parameter {} live", name), text);
        } else {
            const bool isBool = parameter.kind == ParameterKind::Bool;
            const char* field = isTrigger ? "Expires" : "Value";
            ImGui::PushID("value");
            const ValueEdit edit = ValueWidget({field, "", isBool ? Kind::Bool : Kind::Float},
                                               element.Value(field, isBool      ? "false"
                                                                    : isTrigger ? ""
                                                                                : "0"),
                                               room * 0.27F);
            ImGui::PopID();
            Landmark(fmt::format("Parameter {} value", name));
            Tooltip(isTrigger ? "Seconds after which it lapses unused; empty for never"
                              : "The value that it starts with");
            if (edit.finished) {
                Command([name, field, text = edit.text](ControllerDocument& open) {
                    open.SetParameterAttribute(name, field, text);
                });
            }
        }
        if (RowEndButton("×", fmt::format("Remove Parameter {}", name), "Remove this parameter"))
            Command([name](ControllerDocument& open) { open.RemoveParameter(name); });
    }

    void DrawParameters(const ControllerDocument& controller) {
        PlainText("Parameters", theme::kDim);
        for (const ControllerParameter& parameter : controller.Parameters()) {
            ImGui::PushID(static_cast<int>(&parameter - controller.Parameters().data()));
            DrawParameter(*controller.FindParameterElement(parameter.name.View()), parameter);
            ImGui::PopID();
        }
        if (ToolButton("+ Parameter", "Add Parameter", "A value that scripts set, and transitions test"))
            ImGui::OpenPopup("kinds");
        if (!ImGui::BeginPopup("kinds")) return;
        if (const std::optional<ParameterKind> kind = ChosenParameterKind(""))
            Command([chosen = *kind](ControllerDocument& open) { open.AddParameter(chosen); });
        ImGui::EndPopup();
    }

    AnimatorPanel& animator_;
    Editor& editor_;
};

} // namespace

EditorPanel& AddControllerPanel(AnimatorPanel& animator) { return animator.editor.AddPanel<ControllerPanel>(animator); }

} // namespace pinion::editor
