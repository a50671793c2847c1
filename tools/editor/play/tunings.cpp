#include "editor/play/tunings.h"

#include "content/scene_reader.h"
#include "content/template_fields.h"
#include "core/text.h"
#include "editor/model/scene/field_rules.h"
#include "editor/play/live_values.h"
#include "reflect/describer.h"
#include "world/node_fields.h"
#include "world/world.h"

namespace pinion::editor {
namespace {

const NodeTemplate& TemplateAt(const ExpandedFile& file, int index) { return file.nodes[static_cast<size_t>(index)]; }

// From below `top`, which is -1 for the top of a scene.
TuningHome HomeOf(Name path, const ExpandedFile& file, int top, int index) {
    TuningHome home{std::string(path.View())};
    for (; index != top; index = TemplateAt(file, index).parent) {
        const NodeTemplate& node = TemplateAt(file, index);
        int ordinal = 0;
        for (int i = node.parent + 1; i < index; i++) {
            const bool isTwin = TemplateAt(file, i).parent == node.parent && TemplateAt(file, i).name == node.name;
            if (isTwin && !file.origins[static_cast<size_t>(i)].isMapObject) ordinal++;
        }
        home.way.emplace(home.way.begin(), node.name, ordinal);
    }
    return home;
}

std::optional<int> FollowWay(const ExpandedFile& file, bool isPrefab, const TuningHome& home) {
    std::optional<int> index = isPrefab ? 0 : -1;
    for (const auto& [name, ordinal] : home.way) index = index ? FindChildIn(file, *index, name, ordinal) : index;
    return file.nodes.empty() ? std::nullopt : index;
}

// Nothing when the node's elements do not make it.
std::optional<int> TunedComponentOf(const NodeTemplate& node, const Tuning& tuning) {
    if (tuning.type == nullptr) return kNodeItself;
    uint32_t ordinal = tuning.edit.ordinal;
    for (size_t i = 0; i < node.components.size(); i++) {
        if (node.components[i].type != tuning.type || ordinal-- != 0) continue;
        if (EqualsIgnoreCase(ScriptClassOf(node.components[i]), tuning.scriptClass.View())) return static_cast<int>(i);
    }
    return {};
}

// It may also be one that another component brings along.
bool HasTunedComponent(const NodeTemplate& node, const Tuning& tuning) {
    const auto bringsIt = [&](const auto& self, const Description& type) -> bool {
        return std::ranges::any_of(type.requirements, [&](const Requirement& each) {
            return &each.type() == tuning.type || self(self, each.type());
        });
    };
    return TunedComponentOf(node, tuning) ||
           (tuning.edit.ordinal == 0 && std::ranges::any_of(node.components, [&](const ComponentTemplate& each) {
                return bringsIt(bringsIt, *each.type);
            }));
}

// Gives why it has none.
std::string FindHomes(Library& library, const NodeInfo& info, Tuning& tuning) {
    tuning.scene = tuning.prefab = std::nullopt;
    const DocumentKind kind = info.file.Empty() ? DocumentKind::Other : library.KindOf(info.file.View());
    std::shared_ptr<const ExpandedFile> file;
    if (kind == DocumentKind::Scene) file = library.Get(info.file.View(), &ReadSceneFile);
    if (kind == DocumentKind::Prefab) file = library.Get(info.file.View(), &ReadPrefabFile);
    if (file == nullptr) return "A script made this node";
    const auto index =
        static_cast<int>(std::ranges::find(file->nodes, info.key, &NodeTemplate::key) - file->nodes.begin());
    if (index == std::ssize(file->nodes)) return "The node is no longer in its file";
    if (!HasTunedComponent(TemplateAt(*file, index), tuning)) return "A script added this component";

    const bool isPosition = tuning.type == nullptr && tuning.edit.path[0] == "Position";
    // The outermost prefab that has the field wins over those inside it.
    bool inMap = false;
    for (int above = index; above >= 0; above = TemplateAt(*file, above).parent) {
        const ExpandedFile::Origin& origin = file->origins[static_cast<size_t>(above)];
        const Name source = above == 0 && kind == DocumentKind::Prefab ? info.file : origin.instanceOf;
        if (!inMap && !source.Empty() && !(isPosition && above == index)) {
            const std::shared_ptr<const ExpandedFile> prefab = library.Get(source.View(), &ReadPrefabFile);
            TuningHome home = HomeOf(source, *file, above, index);
            const std::optional<int> part = FollowWay(*prefab, true, home);
            if (part && HasTunedComponent(TemplateAt(*prefab, *part), tuning)) tuning.prefab = std::move(home);
        }
        inMap = inMap || origin.isMapObject;
    }
    if (kind == DocumentKind::Scene && !inMap) tuning.scene = HomeOf(info.file, *file, -1, index);
    return tuning.CanBeKept() ? "" : inMap ? "Its map sets this" : "Whatever spawns it sets this";
}

std::string ReadExport(const EditedProject& project, const World& world, const Script& script, Tuning& tuning) {
    const script::FieldPath& path = tuning.edit.path;
    const script::ScriptClassInfo* type = project.FindScriptClass(script.Class.View());
    const script::ExportInfo* info = type != nullptr ? FindExport(*type, path[0]) : nullptr;
    if (info == nullptr || path.size() != (info->isList ? 2U : 1U)) return "It is no [Export]";
    if (!info->isList) return {};
    const std::vector<script::LiveField> fields = script::ListLiveFields(world, &script, {path.data(), 1});
    if (fields.size() >= script::kMostLiveFields) return "The list is too long";
    std::vector<std::string>& items = tuning.items.emplace();
    for (const script::LiveField& field : fields) {
        const Kind kind = field.value.Holds();
        const bool isRounded = kind == Kind::Float || kind == Kind::Vec2;
        const std::string text = isRounded ? FormatValue({kind}, field.value) : LiveText(world, field);
        items.push_back(info->keyAndValue.empty() ? text : fmt::format("{} = {}", field.name, text));
    }
    return {};
}

// Fills in what has the field. Gives why no file can set it.
std::string DescribeTuning(const EditedProject& project, World& world, Tuning& tuning) {
    const LiveEdit::Record& edit = tuning.edit;
    tuning.node = edit.node ? LiveLabel(world, edit.node) : "Globals";
    const bool isOwn = edit.owner == DescriptionOf<NodeFields>().name;
    if (edit.node && !isOwn)
        tuning.type = world.registry.FindComponent(edit.owner.Empty() ? "Script" : edit.owner.View());
    const auto* script = tuning.type == &DescriptionOf<Script>()
                             ? static_cast<const Script*>(world.StoreOf(*tuning.type).Find(edit.node, edit.ordinal))
                             : nullptr;
    if (script != nullptr) tuning.scriptClass = script->Class;
    tuning.field = script != nullptr ? script->Class.View() : isOwn ? "" : edit.owner.View();
    for (const std::string& part : edit.path) tuning.field.append(tuning.field.empty() ? "" : ".").append(part);
    if (!edit.node) return "No scene sets this";
    if (edit.owner.Empty())
        return script != nullptr ? ReadExport(project, world, *script, tuning) : "Its script is gone";
    return isOwn || tuning.type->FindField(edit.path[0])->access == Access::Authored ? "" : "Only play sets this";
}

std::string Locate(World& world, Tuning& tuning) {
    try {
        return FindHomes(*world.Provider<Library>(), world.Info(tuning.edit.node), tuning);
    } catch (const Error& error) {
        return error.what();
    }
}

bool IsSameTuning(const LiveEdit::Record& a, const LiveEdit::Record& b) {
    const bool sameNode = a.node == b.node ? a.file == b.file : !a.file.Empty() && a.file == b.file && a.key == b.key;
    return sameNode && a.owner == b.owner && a.ordinal == b.ordinal && a.path == b.path;
}

/// Writes tunings into their files, all or none.
class Keeping {
public:
    Keeping(EditedProject& project, const EditedFile* front) : project_(project), front_(front) {}

    void Add(const Tuning& tuning, const TuningHome& home, bool resets) {
        auto known = std::ranges::find(files_, home.file, [](const File& file) { return file.scene->Path(); });
        if (known == files_.end()) {
            File file{dynamic_cast<SceneDocument*>(project_.FindOpen(home.file))};
            file.saves = file.scene == nullptr || (file.scene != front_ && !file.scene->Modified());
            if (file.scene == nullptr)
                file.scene = (file.opened = std::make_unique<SceneDocument>(project_, home.file)).get();
            known = files_.insert(files_.end(), std::move(file));
        }
        const SceneTree& tree = known->scene->Tree();
        const std::optional<int> index = FollowWay(tree.expanded, known->scene->IsPrefab(), home);
        if (!index && !resets) Fail("{} is no longer in '{}'", tuning.node, home.file);
        if (index) known->writes.push_back({&tuning, tree.At(*index).key, resets});
    }

    // Each file's group stays open until the last has been written, so that a failure takes them all back.
    void Run(const std::string& label, size_t next = 0) {
        if (next == files_.size()) return project_.History().Replace(label, saved_);
        SceneDocument& scene = *files_[next].scene;
        scene.Group(label, [&] {
            const XmlDocument before = scene.Xml();
            for (const Write& write : files_[next].writes) Apply(scene, write);
            if (scene.Xml().Text() != before.Text()) changed.push_back(scene.Path());
            if (scene.Xml().Text() != before.Text() && files_[next].saves)
                saved_.push_back({scene.Path(), scene.Xml().Bytes()});
            Run(label, next + 1);
        });
    }

    std::vector<std::string> changed;

private:
    struct Write {
        const Tuning* tuning;
        NodeKey node;
        /// It takes out an override that would hide the prefab's new value.
        bool resets;
    };
    struct File {
        SceneDocument* scene;
        std::unique_ptr<SceneDocument> opened = {};
        bool saves = false;
        std::vector<Write> writes = {};
    };

    static void Apply(SceneDocument& scene, const Write& write) {
        const Tuning& tuning = *write.tuning;
        const auto component = [&] { return TunedComponentOf(*scene.Tree().At(write.node).data, tuning); };
        if (!component() && write.resets) return;
        if (!component() && HasTunedComponent(*scene.Tree().At(write.node).data, tuning))
            AddComponent(scene, {write.node}, tuning.type->name,
                         ValuesBroughtAlong(scene.Tree().At(write.node), *tuning.type));
        const std::optional<int> index = component();
        if (!index) Fail("{} no longer has {} in '{}'", tuning.node, tuning.field, scene.Path());
        const FieldRef field{write.node, *index, tuning.edit.path[0]};
        if (write.resets) return ResetFields(scene, {field});
        tuning.items ? SetItems(scene, {field}, *tuning.items) : SetFields(scene, {{field, tuning.text}});
    }

    EditedProject& project_;
    const EditedFile* front_;
    std::vector<File> files_;
    FileHistory::Writes saved_;
};

} // namespace

void Tunings::Note(World& world, const LiveEdit& edit, const std::string& before, const std::string& text) {
    Tuning tuning{edit.AsRecord()};
    // The edit may have destroyed its node.
    if (tuning.edit.node && !world.Alive(tuning.edit.node)) return;
    tuning.nodeSerial = tuning.edit.node ? world.Info(tuning.edit.node).serial : 0;
    tuning.text = text;
    tuning.obstacle = DescribeTuning(project_, world, tuning);
    if (tuning.obstacle.empty()) tuning.obstacle = Locate(world, tuning);
    for (Tuning& other : all_) {
        const bool sameList = other.items && other.edit.node == tuning.edit.node &&
                              other.edit.ordinal == tuning.edit.ordinal && other.edit.path[0] == tuning.edit.path[0];
        if (sameList) other.items = tuning.items;
    }
    const auto known =
        std::ranges::find_if(all_, [&](const Tuning& each) { return IsSameTuning(each.edit, tuning.edit); });
    tuning.before = known != all_.end() ? known->before : before;
    if (tuning.before != text) {
        (known != all_.end() ? *known : all_.emplace_back()) = std::move(tuning);
    } else if (known != all_.end()) {
        all_.erase(known);
    }
}

void Tunings::Refresh(World& world) {
    for (Tuning& tuning : all_) {
        const NodeId node = tuning.edit.node;
        if (tuning.CanBeKept() && world.Alive(node) && world.Info(node).serial == tuning.nodeSerial)
            tuning.obstacle = Locate(world, tuning);
    }
}

bool Tunings::Has(NodeId node, std::string_view owner, uint32_t ordinal, const script::FieldPath& path) const {
    return std::ranges::any_of(all_, [&](const Tuning& each) {
        return each.edit.node == node && each.edit.owner == owner && each.edit.ordinal == ordinal &&
               each.edit.path == path;
    });
}

std::vector<std::string> Tunings::Keep(std::optional<size_t> only, KeepIn where, const EditedFile* front) {
    std::vector<size_t> kept;
    Keeping keeping(project_, front);
    for (size_t i = only.value_or(0); i < (only ? *only + 1 : all_.size()); i++) {
        const Tuning& tuning = all_.at(i);
        if (!tuning.CanBeKept()) continue;
        // A prefab holds one value, so of two instances that differ only the later can go there.
        const bool outdone =
            !only && std::any_of(all_.begin() + static_cast<ptrdiff_t>(i), all_.end(), [&](const Tuning& later) {
                return later.prefab == tuning.prefab && later.field == tuning.field && later.text != tuning.text;
            });
        const bool toPrefab = !tuning.scene || (tuning.prefab && where == KeepIn::Prefab && !outdone);
        keeping.Add(tuning, toPrefab ? *tuning.prefab : *tuning.scene, false);
        if (toPrefab && tuning.scene) keeping.Add(tuning, *tuning.scene, true);
        kept.push_back(i);
    }
    if (kept.empty()) return {};
    const std::string label = fmt::format("Keep {}", kept.size() == 1 ? all_[kept[0]].field : "What Was Tuned");
    project_.History().AsOneStep([&] { keeping.Run(label); });
    for (auto index = kept.rbegin(); index != kept.rend(); ++index) Forget(*index);
    return keeping.changed;
}

} // namespace pinion::editor
