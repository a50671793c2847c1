#include "editor/model/clip/controller_document.h"

#include "anim/clip_reader.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"
#include "editor/model/files/scratch_load.h"
#include "editor/model/files/text_splices.h"
#include "editor/model/scene/scene_edit.h"

// What a ControllerDocument reads from its text, and the commands for states.
namespace pinion::editor {
namespace {

// A comment that follows a state's start tag. The game has no use for positions, so they are no part of the format.
constexpr std::string_view kPositionComment = " <!-- at ";

void ReadGraphPosition(const XmlDocument& xml, GraphState& state) {
    const std::string_view text = xml.Text(state.element->content);
    const size_t end = text.starts_with(kPositionComment) ? text.find("-->") : std::string_view::npos;
    if (end == std::string_view::npos) return;
    Diagnostics ignored;
    ReadOrReport(ignored, {}, [&] {
        const Vec2 position = ParseVec2(Trim(text.substr(0, end).substr(kPositionComment.size())));
        state.position = Min(Max(position, {-1e5F, -1e5F}), {1e5F, 1e5F});
        state.comment = {state.element->content.begin, state.element->content.begin + static_cast<uint32_t>(end) + 3};
    });
}

// On a ring, where no arrow crosses a box; or in a row below those that the user has placed.
void PlaceLooseStates(std::vector<GraphState>& states) {
    std::optional<Bounds> placed;
    for (const GraphState& state : states) {
        const Bounds point{state.position, state.position};
        if (state.comment) placed = point.Joined(placed.value_or(point));
    }
    const auto count = static_cast<float>(states.size());
    const Vec2 radius = Vec2{56, 19} * std::max(count, 4.F);
    float index = 0;
    for (GraphState& state : states) {
        if (state.comment) continue;
        const Vec2 at = placed ? Vec2{placed->min.x + 170 * index, placed->max.y + 80}
                               : Direction(180 + 360 * index / count) * radius;
        state.position = {std::round(at.x / 10) * 10 + 0.F, std::round(at.y / 10) * 10 + 0.F};
        index++;
    }
}

} // namespace

ControllerDocument::ControllerDocument(EditedProject& project, std::string_view path)
    : ClipDocument(project, path, Unadopted{}) {
    AdoptFirst();
    ShowUnsaved();
}

EditedFile::State ControllerDocument::Adopt(XmlDocument xml) {
    if (!xml.Root().Is("Controller"))
        FailAt(xml.Root().position, "this is no controller: it starts with <{}>", xml.Root().name);
    return {std::move(xml)};
}

void ControllerDocument::ReadGraph() const {
    if (std::exchange(graphRevision_, Revision()) == Revision()) return;
    states_.clear();
    parameters_.clear();
    GraphState any;
    for (const XmlElement& element : Xml().Root().children) {
        const std::string name(Trim(element.Value("Name")));
        for (const ParameterKind kind : {ParameterKind::Bool, ParameterKind::Float, ParameterKind::Trigger}) {
            if (element.Is(DescribeEnum(kind).values[static_cast<size_t>(kind)]))
                parameters_.push_back({Name(name), kind});
        }
        if (!element.Is("AnyState") && (!element.Is("State") || name.empty())) continue;
        GraphState& state = element.Is("State") ? states_.emplace_back(GraphState{name}) : any;
        if (state.element == nullptr) state.element = &element;
        ReadGraphPosition(Xml(), state);
        for (const XmlElement& child : element.children) {
            if (child.Is("Transition")) state.transitions.push_back({&child, std::string(Trim(child.Value("To")))});
        }
    }
    states_.push_back(std::move(any));
    PlaceLooseStates(states_);
}

const std::vector<GraphState>& ControllerDocument::States() const {
    ReadGraph();
    return states_;
}

const std::vector<ControllerParameter>& ControllerDocument::Parameters() const {
    ReadGraph();
    return parameters_;
}

const GraphState* ControllerDocument::FindState(std::string_view name) const {
    const auto found = std::ranges::find(States(), name, &GraphState::name);
    return found != states_.end() ? &*found : nullptr;
}

const GraphState& ControllerDocument::StateNamed(std::string_view name) const {
    const GraphState* state = FindState(name);
    if (state == nullptr) Fail("the controller has no state '{}'", name);
    return *state;
}

const XmlElement& ControllerDocument::ElementOfState(std::string_view name) {
    if (StateNamed(name).element == nullptr) {
        XmlEditor editor(Xml());
        editor.Insert(Xml().Root(), SIZE_MAX, "<AnyState/>");
        Apply("Add Any State", editor);
    }
    return *StateNamed(name).element;
}

std::string_view ControllerDocument::InitialState() const {
    return Trim(Xml().Root().Value("Initial", States().front().name));
}

std::vector<Diagnostic> ControllerDocument::Errors() const {
    ScratchLoad scratch(Owner().Assets(), Path());
    ReadOrReport(scratch.Load().diagnostics, {}, [&] { ReadControllerFile(scratch.Load()); });
    return scratch.Load().diagnostics.All();
}

void ControllerDocument::Apply(std::string_view label, const XmlEditor& editor) {
    if (editor.Empty()) return;
    const std::vector<Diagnostic> before = Errors();
    Group(label, [&] {
        Commit(label, {editor.Apply()});
        RefuseNewErrors(before, Errors());
    });
}

void ControllerDocument::EachTransition(FunctionRef<void(const GraphState&, const GraphTransition&)> visit) const {
    for (const GraphState& state : States()) {
        for (const GraphTransition& transition : state.transitions) visit(state, transition);
    }
}

void ControllerDocument::WritePositions(const std::vector<std::pair<std::string, Vec2>>& positions) {
    ElementOfState("");
    TextSplices splices(Xml());
    for (const auto& [name, position] : std::map<std::string, Vec2>(positions.begin(), positions.end())) {
        const GraphState& state = StateNamed(name);
        if (state.comment && state.position == position) continue;
        const std::string comment = fmt::format("{}{} -->", kPositionComment, FormatVec2(position));
        state.comment ? splices.Replace(*state.comment, comment) : splices.Prepend(*state.element, comment);
    }
    Commit("Move State", {splices.Apply()});
}

void ControllerDocument::MoveState(std::string_view state, Vec2 position) {
    if (StateNamed(state).position == position) return;
    // The others stay where they are shown.
    std::vector<std::pair<std::string, Vec2>> positions;
    for (const GraphState& each : States())
        positions.emplace_back(each.name, each.name == state ? position : each.position);
    Group("Move State", [&] { WritePositions(positions); });
}

std::string ControllerDocument::AddState(std::string_view name, std::optional<Vec2> position) {
    std::string fresh(Trim(name));
    if (fresh.empty()) Fail("give the state a name");
    for (int number = 2; FindState(fresh) != nullptr; number++) fresh = fmt::format("{}{}", Trim(name), number);
    std::vector<std::pair<std::string, Vec2>> positions = {{fresh, position.value_or(Vec2{})}};
    for (const GraphState& each : States()) positions.emplace_back(each.name, each.position);
    const XmlElement& root = Xml().Root();
    XmlEditor editor(Xml());
    editor.Insert(
        root, states_.size() > 1 ? static_cast<size_t>(states_.end()[-2].element - root.children.data()) + 1 : SIZE_MAX,
        EmptyElement("State", {{"Name", fresh}}));
    Group("Add State", [&] {
        Apply("", editor);
        if (position) WritePositions(positions);
    });
    return fresh;
}

void ControllerDocument::RenameState(std::string_view state, std::string_view name) {
    const std::string old(state);
    const std::string fresh(Trim(name));
    if (old.empty() || fresh == old) return;
    if (fresh.empty()) Fail("give the state a name");
    if (FindState(fresh) != nullptr) Fail("there is already a state '{}'", fresh);
    XmlEditor editor(Xml());
    editor.SetAttribute(*StateNamed(old).element, "Name", fresh);
    if (Trim(Xml().Root().Value("Initial")) == old) editor.SetAttribute(Xml().Root(), "Initial", fresh);
    EachTransition([&](const GraphState&, const GraphTransition& transition) {
        if (transition.to == old) editor.SetAttribute(*transition.element, "To", fresh);
    });
    Apply("Rename State", editor);
    if (chosen_ == old) ChooseClip(fresh);
}

void ControllerDocument::RemoveState(std::string_view state) {
    if (state.empty()) Fail("Any State is in every controller");
    const XmlElement& element = *StateNamed(state).element;
    if (States().size() == 2) Fail("a controller needs at least one state");
    XmlEditor editor(Xml());
    editor.Remove(element);
    if (Trim(Xml().Root().Value("Initial")) == state) editor.RemoveAttribute(Xml().Root(), "Initial");
    EachTransition([&](const GraphState& from, const GraphTransition& transition) {
        if (transition.to == state && from.element != &element) editor.Remove(*transition.element);
    });
    Apply("Remove State", editor);
}

void ControllerDocument::SetInitial(std::string_view state) {
    if (state == InitialState()) return;
    XmlEditor editor(Xml());
    editor.SetAttribute(Xml().Root(), "Initial", StateNamed(state).name);
    Apply("Set Initial State", editor);
}

void ControllerDocument::SetStateAttribute(std::string_view state, std::string_view name, std::string_view value) {
    if (state.empty()) Fail("Any State plays nothing");
    const XmlElement& element = *StateNamed(state).element;
    XmlEditor editor(Xml());
    value.empty() ? editor.RemoveAttribute(element, name) : editor.SetAttribute(element, name, value);
    if (!value.empty() && (name == "Clip" || name == "Tag")) {
        editor.RemoveAttribute(element, name == "Clip" ? "Tag" : "Clip");
        if (const XmlElement* inside = element.Child("Clip")) editor.Remove(*inside);
    }
    Apply(fmt::format("Set {}", name), editor);
}

void ControllerDocument::WriteClipInside(std::string_view state) {
    if (state.empty()) Fail("Any State plays nothing");
    const XmlElement& element = *StateNamed(state).element;
    if (element.Child("Clip") != nullptr) return;
    XmlEditor editor(Xml());
    std::string clip = "<Clip/>";
    if (const std::string path(Trim(element.Value("Clip"))); !path.empty() && Owner().Files().Exists(path)) {
        const UnsavedFiles unsaved = Owner().Unsaved();
        const auto edited = unsaved.find(NormalizePath(path));
        const XmlDocument file = edited != unsaved.end() ? XmlDocument(edited->second, Name(path))
                                                         : migration::MigrateFile(Owner().Assets(), path)->Spliced();
        clip = WithAttributes(XmlEditor(file).Extract(file.Root(), editor.IndentStep()),
                              {{"Version", ""}, {"Migration", ""}});
    } else if (element.Attribute("Tag") != nullptr) {
        NamedValues frames = {{"Sheet", std::string(Xml().Root().Value("Sheet"))},
                              {"Tag", std::string(element.Value("Tag"))}};
        if (Xml().Root().Attribute("Sprite") != nullptr) frames.emplace_back("Node", Xml().Root().Value("Sprite"));
        const auto read = Owner().Assets().TryGet(Path(), &ReadControllerFile);
        const ControllerState* played = read != nullptr ? read->FindState(state) : nullptr;
        clip = fmt::format("<Clip{}>\n{}{}\n</Clip>", played != nullptr && played->clip->loop ? " Loop=\"true\"" : "",
                           editor.IndentStep(), EmptyElement("Frames", frames));
    }
    editor.RemoveAttribute(element, "Clip");
    editor.RemoveAttribute(element, "Tag");
    editor.Insert(element, 0, clip);
    Apply("Write Clip Inside", editor);
}

void ControllerDocument::SetFrames(std::string_view state, const SheetCut& cut) {
    const std::string name(Trim(state));
    Group("Set Frames", [&] {
        if (name.empty() || FindState(name) == nullptr) AddState(name);
        WriteClipInside(name);
        const XmlElement& element = *StateNamed(name).element;
        const XmlElement& clip = *element.Child("Clip");
        XmlEditor editor(Xml());
        editor.RemoveAttribute(element, "Loop");
        cut.loop ? editor.SetAttribute(clip, "Loop", "true") : editor.RemoveAttribute(clip, "Loop");
        for (const std::string& track : TracksOfCut(cut, editor.IndentStep())) editor.Insert(clip, 0, track);
        for (const XmlElement& track : clip.children) {
            if (IsReplacedByCut(track, cut)) editor.Remove(track);
        }
        Apply("", editor);
    });
}

std::optional<SheetCut> ControllerDocument::CutOf(std::string_view state) const {
    const XmlElement* element = StateNamed(state).element;
    const XmlElement* inside = element != nullptr ? element->Child("Clip") : nullptr;
    const XmlElement* frames = inside != nullptr ? inside->Child("Frames") : nullptr;
    if (frames == nullptr || frames->Attribute("Cells") == nullptr) return {};
    ScratchLoad scratch(Owner().Assets(), Path());
    const Clip clip = ReadClip(scratch.Load(), *inside);
    SheetCut cut{.fps = ParseFloat(frames->Value("Fps", "10")),
                 .loop = ParseBool(element->Value("Loop", clip.loop ? "true" : "false"))};
    for (const PropertyTrack& track : clip.properties) {
        if (track.target.path != Trim(frames->Value("Node"))) continue;
        const std::string_view field = track.field.Text().View();
        if (field == "SpriteRenderer.Texture") cut.texture = track.keys[0].value.As<std::string_view>();
        if (field == "SpriteRenderer.FrameSize") cut.frameSize = track.keys[0].value.As<Vec2>();
        if (field != "SpriteRenderer.Frame") continue;
        for (const ClipKey& key : track.keys) cut.cells.push_back(key.value.As<int>());
    }
    return cut;
}

void ControllerDocument::ChooseClip(std::string_view state) {
    chosen_ = state;
    ForgetClip();
}

const XmlElement* ControllerDocument::ClipElement() const {
    const GraphState* state = chosen_.empty() ? nullptr : FindState(chosen_);
    return state != nullptr ? state->element->Child("Clip") : nullptr;
}

void CreateController(EditedProject& project, std::string_view path, std::string_view state, std::string_view clip) {
    if (Trim(state).empty()) Fail("give the state a name");
    NamedValues attributes = {{"Name", std::string(Trim(state))}};
    if (!clip.empty()) attributes.emplace_back("Clip", clip);
    CreateContentFile(
        project, path,
        fmt::format("<Controller Version=\"1\">\n  {}\n</Controller>\n", EmptyElement("State", attributes)));
}

} // namespace pinion::editor
