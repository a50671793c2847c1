#include "editor/model/references.h"

#include "core/text.h"
#include "editor/model/field_rules.h"
#include "editor/model/scene_edit.h"
#include "view/ui/binding.h"

namespace pinion::editor {
namespace {

class ReferenceWalk {
public:
    ReferenceWalk(SceneDocument& scene, Retargeting wanted)
        : tree_(scene.Tree()), project_(scene.Owner()), isPrefab_(scene.IsPrefab()), wanted_(wanted) {}

    std::vector<FieldWrite> Run() {
        for (const SceneNode& node : tree_.nodes) {
            if (node.mapObject) continue;
            holder_ = &node;
            ordinal_ = 0;
            for (int i = 0; i < std::ssize(node.data->components); i++) VisitComponent(i);
        }
        return std::move(writes_);
    }

private:
    void VisitComponent(int index) {
        const ComponentTemplate& component = holder_->ComponentAt(index);
        for (const Field& field : component.type->fields) {
            const bool isText = field.type.kind == Kind::Text && field.name == "Text";
            const bool isBinding = field.name == "BindValue" || field.name == "BindMax";
            const FieldValue* value =
                field.type.kind == Kind::Node || isText || isBinding ? component.Find(field.name) : nullptr;
            if (value == nullptr) continue;
            const auto old = value->value.As<std::string_view>();
            std::string now = isText ? MendText(component, old) : isBinding ? MendBinding(old) : MendPath(old, false);
            if (now != old) writes_.push_back({{holder_->key, index, std::string(field.name)}, {std::move(now)}});
        }
        for (const Extra& extra : component.extras) {
            const script::ScriptClassInfo* type = ClassOf(project_, component);
            const script::ExportInfo* info = type != nullptr ? FindExport(*type, extra.name.View()) : nullptr;
            std::vector<std::string> items = extra.items;
            for (std::string& item : items) {
                // With no declaration to go by, what is plainly a path counts as one.
                if (info != nullptr ? info->kind == Kind::Node : item.starts_with("../") || item.starts_with('/'))
                    item = MendPath(item, false);
            }
            if (items != extra.items)
                writes_.push_back({{holder_->key, index, std::string(extra.name.View())}, items, extra.isList});
        }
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

    // A binding's path is tried from its holder, and then from the top.
    std::string MendPath(std::string_view written, bool inBinding) {
        const std::string_view path = Trim(written);
        const bool absolute = path.starts_with('/') || path.starts_with('\\');
        // The top of a prefab is that of whichever scene it is in.
        const SceneNode* target = absolute && isPrefab_ ? nullptr : tree_.Follow(holder_, path);
        if (target == nullptr && inBinding && !isPrefab_) target = tree_.Follow(nullptr, path);
        const SceneNode* wanted = wanted_(*holder_, ordinal_++, target);
        if (wanted == nullptr || wanted == target) return std::string(written);
        if (inBinding && !absolute && !isPrefab_ && !path.starts_with('.') && !tree_.IsWithin(*wanted, *holder_)) {
            const std::string fromTop = tree_.PathBetween(nullptr, *wanted);
            return fromTop.substr(tree_.Follow(holder_, fromTop.substr(1)) == nullptr ? 1 : 0);
        }
        return tree_.PathBetween(absolute ? nullptr : holder_, *wanted);
    }

    const SceneTree& tree_;
    const EditedProject& project_;
    bool isPrefab_;
    Retargeting wanted_;
    const SceneNode* holder_ = nullptr;
    size_t ordinal_ = 0;
    std::vector<FieldWrite> writes_;
};

} // namespace

void Retarget(SceneDocument& scene, Retargeting wanted) {
    WriteFields(scene, "Mend references", ReferenceWalk(scene, wanted).Run());
}

void KeepingReferences(SceneDocument& scene, std::string_view label, FunctionRef<void()> work) {
    std::map<std::pair<NodeKey, size_t>, NodeKey> targets;
    Retarget(scene, [&](const SceneNode& holder, size_t ordinal, const SceneNode* target) {
        if (target != nullptr) targets[{holder.key, ordinal}] = target->key;
        return target;
    });
    scene.Group(label, [&] {
        work();
        Retarget(scene, [&](const SceneNode& holder, size_t ordinal, const SceneNode*) {
            const auto before = targets.find({holder.key, ordinal});
            return before == targets.end() ? nullptr : scene.Tree().Find(before->second);
        });
    });
}

} // namespace pinion::editor
