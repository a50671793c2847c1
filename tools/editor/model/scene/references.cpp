#include "editor/model/scene/references.h"

#include "core/text.h"
#include "editor/model/scene/field_rules.h"
#include "script/map_item.h"
#include "view/ui/binding.h"

namespace pinion::editor {
namespace {

class ReferenceWalk {
public:
    ReferenceWalk(const SceneDocument& scene, PathRewriting rewrite)
        : tree_(scene.Tree()), project_(scene.Owner()), rewrite_(rewrite) {}

    std::vector<FieldWrite> Run() {
        for (const SceneNode& node : tree_.nodes) {
            if (node.mapObject) continue;
            holder_ = &node;
            for (int i = 0; i < std::ssize(node.data->components); i++) VisitComponent(i);
        }
        return std::move(writes_);
    }

private:
    void VisitComponent(int index) {
        const ComponentTemplate& component = holder_->ComponentAt(index);
        for (const FieldValue& value : component.fields) {
            const Field& field = *value.field;
            const bool isText = field.type.kind == Kind::Text && field.name == "Text";
            const bool isBinding = field.name == "BindValue" || field.name == "BindMax";
            if (field.type.kind != Kind::Node && !isText && !isBinding) continue;
            const auto old = value.value.As<std::string_view>();
            std::string now = isText ? MendText(component, old) : isBinding ? MendBinding(old) : MendPath(old, false);
            if (now != old) writes_.push_back({{holder_->key, index, std::string(field.name)}, {std::move(now)}});
        }
        for (const Extra& extra : component.extras) {
            const script::ScriptClassInfo* type = ClassOf(project_, component);
            const script::ExportInfo* info = type != nullptr ? FindExport(*type, extra.name.View()) : nullptr;
            std::vector<std::string> items = extra.items;
            for (std::string& item : items) {
                if (info != nullptr && !info->keyAndValue.empty()) item = MendEntry(*info, item);
                // With no declaration to go by, what is plainly a path counts as one.
                if (info != nullptr ? info->kind == Kind::Node : item.starts_with("../") || item.starts_with('/'))
                    item = MendPath(item, false);
            }
            if (items != extra.items)
                writes_.push_back({{holder_->key, index, std::string(extra.name.View())}, items, extra.isList});
        }
    }

    std::string MendEntry(const script::ExportInfo& map, const std::string& item) {
        if (item.find('=') == std::string::npos) return item;
        const auto [key, value] = script::SplitMapItem(item);
        const std::string newKey = map.keyAndValue[0].kind == Kind::Node ? MendPath(key, false) : std::string(key);
        const std::string newValue =
            map.keyAndValue[1].kind == Kind::Node ? MendPath(value, false) : std::string(value);
        return newKey == key && newValue == value ? item : fmt::format("{} = {}", newKey, newValue);
    }

    std::string MendText(const ComponentTemplate& component, std::string_view text) {
        std::string mended;
        size_t copied = 0;
        const FieldValue* literal = component.Find("Literal");
        SplitBindings(text, [&](std::string_view piece, bool braced) {
            if (!braced || (literal != nullptr && literal->value.As<bool>())) return;
            const auto start = static_cast<size_t>(piece.data() - text.data());
            mended.append(text.substr(copied, start - copied)).append(MendBinding(piece));
            copied = start + piece.size();
        });
        return mended.append(text.substr(copied));
    }

    std::string MendBinding(std::string_view text) {
        std::string mended(text);
        const std::optional<Binding> binding = ParseBinding(text);
        if (!binding || binding->path.empty()) return mended;
        const auto start = static_cast<size_t>(binding->path.data() - text.data());
        return mended.replace(start, binding->path.size(), MendPath(binding->path, true));
    }

    std::string MendPath(std::string_view written, bool inBinding) {
        const std::string path = rewrite_(*holder_, Trim(written), inBinding);
        return path == Trim(written) ? std::string(written) : path;
    }

    const SceneTree& tree_;
    const EditedProject& project_;
    PathRewriting rewrite_;
    const SceneNode* holder_ = nullptr;
    std::vector<FieldWrite> writes_;
};

bool StartsAtTop(std::string_view path) { return path.starts_with('/') || path.starts_with('\\'); }

// In the manner of the path that it replaces.
std::string PathTo(const SceneDocument& scene, const SceneNode& holder, const SceneNode& target, std::string_view old,
                   bool inBinding) {
    const SceneTree& tree = scene.Tree();
    if (StartsAtTop(old)) return tree.PathBetween(nullptr, target);
    if (!inBinding || scene.IsPrefab() || old.starts_with('.') || tree.IsWithin(target, holder))
        return tree.PathBetween(&holder, target);
    const std::string fromTop = tree.PathBetween(nullptr, target);
    return fromTop.substr(tree.Follow(&holder, fromTop.substr(1)) == nullptr ? 1 : 0);
}

} // namespace

std::vector<FieldWrite> RewritePaths(const SceneDocument& scene, PathRewriting rewrite) {
    return ReferenceWalk(scene, rewrite).Run();
}

const SceneNode* FollowReference(const SceneDocument& scene, const SceneNode& holder, std::string_view path,
                                 bool inBinding, size_t length) {
    // The top of a prefab is that of whichever scene it is in.
    if (scene.IsPrefab() && StartsAtTop(path)) return nullptr;
    // A binding's path is tried from its holder, and then from the top.
    const bool fromTop = inBinding && !scene.IsPrefab() && scene.Tree().Follow(&holder, path) == nullptr;
    return scene.Tree().Follow(fromTop ? nullptr : &holder, path.substr(0, length));
}

void Retarget(SceneDocument& scene, Retargeting wanted) {
    std::map<NodeKey, size_t> ordinals;
    const auto rewrite = [&](const SceneNode& holder, std::string_view path, bool inBinding) {
        const SceneNode* target = FollowReference(scene, holder, path, inBinding);
        const SceneNode* now = wanted(holder, ordinals[holder.key]++, target);
        return now == nullptr || now == target ? std::string(path) : PathTo(scene, holder, *now, path, inBinding);
    };
    WriteFields(scene, "Mend references", RewritePaths(scene, rewrite));
}

void KeepingReferences(SceneDocument& scene, std::string_view label, FunctionRef<void()> work) {
    scene.NoteClipPaths();
    std::map<std::pair<NodeKey, size_t>, NodeKey> targets;
    Retarget(scene, [&](const SceneNode& holder, size_t ordinal, const SceneNode* target) {
        if (target != nullptr) targets[{holder.key, ordinal}] = target->key;
        return target;
    });
    scene.Group(label, [&] {
        work();
        if (targets.empty()) return;
        Retarget(scene, [&](const SceneNode& holder, size_t ordinal, const SceneNode*) {
            const auto before = targets.find({holder.key, ordinal});
            return before == targets.end() ? nullptr : scene.Tree().Find(before->second);
        });
    });
}

} // namespace pinion::editor
