#pragma once

#include "anim/controller.h"
#include "editor/model/clip/clip_document.h"
#include "editor/model/clip/sheet_cut.h"

namespace pinion::editor {

struct GraphTransition {
    const XmlElement* element = nullptr;
    std::string to;
};

/// A state, or with no name the AnyState that every graph shows.
struct GraphState {
    std::string name;
    /// Null for an AnyState that is not written.
    const XmlElement* element = nullptr;
    /// The middle of its box, in pixels of the graph.
    Vec2 position = {};
    /// The comment that keeps the position, if it has one.
    std::optional<TextRange> comment = {};
    /// The first that is open is taken.
    std::vector<GraphTransition> transitions = {};
};

/// A transition: the state that it leads from, and its place among that state's.
struct TransitionRef {
    std::string from;
    size_t index = 0;
};

/// A controller that is open for editing. States are given by name, and the AnyState by none. Each command is one undo
/// step; one that would give the controller a new error throws that instead, and changes nothing.
/// The commands of ClipDocument apply to the clip inside the state that ChooseClip names.
class ControllerDocument : public ClipDocument {
public:
    /// Throws an Error if the file is missing, is not well-formed, or is no controller.
    ControllerDocument(EditedProject& project, std::string_view path);

    /// These are good until Revision() changes. The AnyState is the last.
    const std::vector<GraphState>& States() const;
    const std::vector<ControllerParameter>& Parameters() const;
    /// Null when there is none.
    const GraphState* FindState(std::string_view name) const;
    const XmlElement* FindTransition(const TransitionRef& transition) const;
    const XmlElement* FindParameterElement(std::string_view name) const;
    std::string_view InitialState() const;
    /// The frames of the clip inside a state, if it plays cells of a grid. The texture is empty unless it names one.
    std::optional<SheetCut> CutOf(std::string_view state) const;

    /// A name that is taken gets a number. Gives the name.
    std::string AddState(std::string_view name, std::optional<Vec2> position = {});
    /// Transitions that lead to it follow.
    void RenameState(std::string_view state, std::string_view name);
    /// With the transitions that lead to it.
    void RemoveState(std::string_view state);
    void MoveState(std::string_view state, Vec2 position);
    void SetInitial(std::string_view state);
    /// A `Clip` or a `Tag` takes the place of what it played. An empty value takes the attribute out.
    void SetStateAttribute(std::string_view state, std::string_view name, std::string_view value);
    /// Gives it a clip of its own: a copy of the file that it played, or else an empty one.
    void WriteClipInside(std::string_view state);
    /// Puts the frames in the clip inside it, whose other tracks stay. The state is added if there is none.
    void SetFrames(std::string_view state, const SheetCut& cut);
    void ChooseClip(std::string_view state);
    const XmlElement* ClipElement() const override;
    std::string Title() const override { return chosen_; }

    TransitionRef AddTransition(std::string_view from, std::string_view to);
    void RemoveTransition(const TransitionRef& transition);
    /// Trades places with the one before it.
    void RaiseTransition(const TransitionRef& transition);
    void SetTransitionAttribute(const TransitionRef& transition, std::string_view name, std::string_view value);
    void SetConditions(const TransitionRef& transition, const std::vector<Condition>& conditions);

    /// Gives its name.
    std::string AddParameter(ParameterKind kind);
    /// Conditions follow.
    void RenameParameter(std::string_view parameter, std::string_view name);
    /// Refuses one that a condition uses.
    void RemoveParameter(std::string_view parameter);
    void SetParameterAttribute(std::string_view parameter, std::string_view name, std::string_view value);

private:
    State Adopt(XmlDocument xml) override;
    void Apply(std::string_view label, const XmlEditor& editor) override;
    void ReadGraph() const;
    std::vector<Diagnostic> Errors() const;
    const GraphState& StateNamed(std::string_view name) const;
    const XmlElement& ElementOfState(std::string_view name);
    const XmlElement& TransitionAt(const TransitionRef& transition) const;
    const XmlElement& ParameterNamed(std::string_view name) const;
    void EachTransition(FunctionRef<void(const GraphState&, const GraphTransition&)> visit) const;
    void WritePositions(const std::vector<std::pair<std::string, Vec2>>& positions);

    std::string chosen_;
    mutable std::vector<GraphState> states_;
    mutable std::vector<ControllerParameter> parameters_;
    mutable uint64_t graphRevision_ = 0;
};

/// By Condition::Test, as a file spells them.
inline constexpr std::array<const char*, 6> kConditionTestWords = {"==", "!=", "above", "below", ">=", "<="};
/// Those of a transition. Nothing when they cannot be read.
std::optional<std::vector<Condition>> ConditionsOf(const XmlElement& transition,
                                                   const std::vector<ControllerParameter>& parameters);

/// Writes a controller with one state, which plays this clip file or nothing. Refuses to replace a file.
void CreateController(EditedProject& project, std::string_view path, std::string_view state = "Idle",
                      std::string_view clip = {});

} // namespace pinion::editor
