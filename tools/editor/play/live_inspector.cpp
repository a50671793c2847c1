#include "editor/play/live_gauges.h"
#include "editor/play/live_values.h"
#include "editor/play/play_controls.h"
#include "editor/play/play_panels.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/field_widget.h"
#include "editor/widgets/widgets.h"
#include "reflect/describer.h"
#include "world/node_fields.h"

namespace pinion::editor {
namespace {

/// The fields of the selected node of the running game, or else its globals and services.
class LiveInspector : public PlayPanel {
public:
    explicit LiveInspector(PlayControls& play) : PlayPanel(play, "Inspector", Slot::Right) {}

    bool Offered() const override { return play_.editor.watchingGame; }

    void Draw() override {
        World& world = play_.GetWorld();
        node_ = play_.selected;
        if (node_ && !world.Alive(node_)) return EmptyHint("This node does not exist at this frame.");
        PlainText(node_ ? LiveLabel(world, node_) : "Globals");
        ImGui::SameLine();
        PlainText("live", theme::kGood);
        Tooltip("Edits here change the running game, and are recorded on the timeline. The Tuned tab can keep them.");
        if (const size_t count = play_.tunings.All().size(); count > 0) {
            const std::string label = fmt::format("{} tuned", count);
            ImGui::SameLine(ImGui::GetContentRegionMax().x - TextSize(label).x);
            PlainText(label, theme::kWarning);
            Landmark("Tuned count", label);
            Tooltip("Click to list them, and to keep them");
            if (ImGui::IsItemClicked()) play_.editor.Show("Tuned");
        }
        DrawLiveGauges(world, node_);
        SearchBox("Search fields", search_);
        ImGui::BeginChild("fields");
        // Half-typed text belongs to one node.
        ImGui::PushID(static_cast<int>(node_.index));
        node_ ? DrawNode(world) : DrawGlobals(world);
        ImGui::PopID();
        ImGui::EndChild();
    }

private:
    /// Before the row of a field that has been tuned.
    static void MarkTuned(std::string_view name) {
        const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
        const Bounds row{corner, corner + Vec2{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}};
        ImGui::GetWindowDrawList()->AddRectFilled(ToGui(row.min), ToGui(row.max), Faded(theme::kWarning, 45), Em(0.2F));
        LandmarkAt(fmt::format("Mark of {}", name), row);
    }

    /// A heading that folds. Its state is kept by its name, so it is the same on every node.
    bool Section(std::string_view name, std::string_view doc, bool foldedAtFirst = false) {
        bool& folded = folded_.try_emplace(std::string(name), foldedAtFirst).first->second;
        const Vec2 corner = FromGui(ImGui::GetCursorScreenPos()) + FromGui(ImGui::GetStyle().FramePadding);
        if (ImGui::Button("##section", {-1, 0})) folded = !folded;
        Landmark(fmt::format("Live section {}", name));
        Tooltip(doc);
        const bool open = !folded || !search_.empty();
        PaintText(corner, open ? "▾" : "▸", theme::kDim);
        PaintText(corner + Vec2{Em(1), 0}, name, theme::kText, ItemBox().Size().x - Em(2));
        return open;
    }

    void DrawNode(World& world) {
        NodeFields own{{node_}};
        const Description& nodeType = DescriptionOf<NodeFields>();
        for (const std::string_view name : {"Position", "Rotation", "Scale", "Enabled"})
            DrawField(world, *nodeType.FindField(name), &own, 0);
        for (const Description* type : world.registry.Components()) {
            const ComponentStore& store = world.StoreOf(*type);
            ImGui::PushID(type);
            for (uint32_t ordinal = 0; store.Find(node_, ordinal) != nullptr; ordinal++) {
                ImGui::PushID(static_cast<int>(ordinal));
                DrawComponent(world, *type, store.Find(node_, ordinal), ordinal);
                ImGui::PopID();
            }
            ImGui::PopID();
        }
    }

    void DrawComponent(World& world, const Description& type, void* component, uint32_t ordinal) {
        if (&type == &DescriptionOf<Script>()) {
            const auto* script = static_cast<const Script*>(component);
            if (!AnyMatches(world, script) || !Section(script->Class.View(), type.doc)) return;
            if (script->resting)
                WrappedText("It ran past its budget or could not be made, and rests until the next reload.",
                            theme::kError);
            DrawField(world, *type.FindField("Enabled"), component, ordinal);
            ImGui::PushID("fields");
            DrawScriptFields(world, script, ordinal, {});
            return ImGui::PopID();
        }
        if (AnyMatches(type) && Section(type.name, type.doc, !HasRuntimeFields(type)))
            DrawFields(world, type, component, ordinal);
    }

    bool AnyMatches(const Description& type) const {
        return std::ranges::any_of(type.fields, [this](const Field& field) {
            return IsShownLive(field) && MatchesSearch(field.name, search_);
        });
    }

    bool AnyMatches(const World& world, const Script* script) const {
        return search_.empty() ||
               std::ranges::any_of(script::ListLiveFields(world, script, {}), [this](const script::LiveField& field) {
                   return MatchesSearch(field.name, search_);
               });
    }

    static bool HasRuntimeFields(const Description& type) {
        return std::ranges::any_of(
            type.fields, [](const Field& field) { return IsShownLive(field) && field.access != Access::Authored; });
    }

    /// What play changes comes first.
    void DrawFields(World& world, const Description& type, void* object, uint32_t ordinal) {
        for (const Access access : {Access::Writable, Access::ReadOnly, Access::Authored}) {
            for (const Field& field : type.fields) {
                if (field.access == access && IsShownLive(field)) DrawField(world, field, object, ordinal);
            }
        }
    }

    void DrawField(World& world, const Field& field, void* object, uint32_t ordinal) {
        if (!MatchesSearch(field.name, search_)) return;
        FieldSpec spec = SpecOf(field);
        std::string text;
        try {
            text = LiveText(world, field.type, field.Get(world, object));
        } catch (const Error& error) {
            spec = {.name = spec.name, .doc = error.what(), .kind = Kind::Name, .readOnly = true};
        }
        const bool isOwn = field.owner == &DescriptionOf<NodeFields>();
        if (play_.tunings.Has(node_, field.owner->name, ordinal, {std::string(field.name)})) MarkTuned(field.name);
        const ValueEdit edit = FieldRow(spec, text, FieldOrigin::Live,
                                        isOwn ? spec.name : fmt::format("{}.{}", field.owner->name, field.name));
        if (!edit.changed) return;
        play_.EditLater([node = node_, ordinal, &field, typed = edit.text](
                            const World& now) { return EditFromText(now, node, ordinal, field, typed); },
                        text, edit.text);
    }

    void DrawScriptFields(const World& world, const Script* script, uint32_t ordinal, const script::FieldPath& path) {
        const std::vector<script::LiveField> fields = script::ListLiveFields(world, script, path);
        for (const script::LiveField& field : fields) {
            if (path.empty() && !MatchesSearch(field.name, search_)) continue;
            script::FieldPath inner = path;
            inner.push_back(field.name);
            if (field.opens) {
                if (!OpenRow(field)) continue;
                ImGui::TreePush(field.name.c_str());
                DrawScriptFields(world, script, ordinal, inner);
                ImGui::TreePop();
                continue;
            }
            if (play_.tunings.Has(node_, "", ordinal, inner)) MarkTuned(field.name);
            const std::string text = LiveText(world, field);
            const ValueEdit edit = FieldRow(SpecOf(field), text);
            if (!edit.changed) continue;
            play_.EditLater([node = node_, ordinal, inner, field, typed = edit.text](
                                const World& now) { return EditFromText(now, node, ordinal, inner, field, typed); },
                            text, edit.text);
        }
        if (fields.size() == script::kMostLiveFields) PlainText("Only the first are listed.", theme::kDim);
    }

    /// The row of an object or a container. True while it is unfolded.
    static bool OpenRow(const script::LiveField& field) {
        ImGui::PushID(field.name.c_str());
        bool* open = ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("open"));
        const float width = FieldLabel(SpecOf(field), FieldOrigin::Live);
        if (ImGui::InvisibleButton("summary", {width, ImGui::GetFrameHeight()})) *open = !*open;
        Landmark(field.name, field.summary);
        const bool unfolded = *open;
        PaintText(ItemBox().min + FromGui(ImGui::GetStyle().FramePadding),
                  fmt::format("{} {}", unfolded ? "▾" : "▸", field.summary), theme::kPrefab, width - Em(0.5F));
        ImGui::PopID();
        return unfolded;
    }

    void DrawGlobals(World& world) {
        const bool any = !script::ListLiveFields(world, nullptr, {}).empty() && AnyMatches(world, nullptr);
        if (any && Section("Global variables", "Those of the project's scripts."))
            DrawScriptFields(world, nullptr, 0, {});
        for (const Description* service : world.registry.Services()) {
            if (!AnyMatches(*service)) continue;
            ImGui::PushID(service);
            if (Section(service->name, service->doc, true)) DrawFields(world, *service, world.ServiceOf(*service), 0);
            ImGui::PopID();
        }
    }

    NodeId node_;
    std::string search_;
    std::map<std::string, bool> folded_;
};

} // namespace

void AddLiveInspector(PlayControls& play) { play.editor.AddPanel<LiveInspector>(play); }

} // namespace pinion::editor
