#include "content/scene_reader.h"
#include "content/template_fields.h"
#include "editor/model/files/scratch_load.h"
#include "editor/model/tree/scene_tree.h"

// The game's own reader expands the file. This then finds, for each node, its element, its key and its prefab.
namespace pinion::editor {
namespace {

/// The <Node> elements of a file with their keys, in the order of the text.
class WrittenNodes {
public:
    struct Written {
        std::pair<int, int> place;
        const XmlElement* element;
        const XmlElement* parent;
        uint64_t key;
    };

    WrittenNodes(const XmlElement& root, const std::vector<uint64_t>& keys) {
        written_.reserve(keys.size());
        List(root, keys);
    }

    /// Null when none starts there. They are mostly asked for in order.
    const Written* At(SourcePosition position) {
        const std::pair place(position.line, position.column);
        if (next_ >= written_.size() || written_[next_].place != place)
            next_ =
                static_cast<size_t>(std::ranges::lower_bound(written_, place, {}, &Written::place) - written_.begin());
        return next_ < written_.size() && written_[next_].place == place ? &written_[next_++] : nullptr;
    }

private:
    void List(const XmlElement& parent, const std::vector<uint64_t>& keys) {
        for (const XmlElement& child : parent.children) {
            if (!child.Is("Node")) continue;
            written_.push_back(
                {{child.position.line, child.position.column}, &child, &parent, keys.at(written_.size())});
            List(child, keys);
        }
    }

    std::vector<Written> written_;
    size_t next_ = 0;
};

// Moves the node's data out of the tree. The objects of maps are left, since they are made when drafts are flattened.
void TakeDraft(SceneTree& tree, int index, const PositionShift& shift, DraftNode& draft) {
    draft.node = std::move(tree.expanded.nodes[static_cast<size_t>(index)]);
    draft.instanceOf = tree.expanded.origins[static_cast<size_t>(index)].instanceOf;
    const auto move = [&](SourcePosition& position) {
        if (position.file == shift.from.file) shift.Apply(position);
    };
    if (shift.from != shift.to) {
        move(draft.node.source);
        for (ComponentTemplate& component : draft.node.components) {
            move(component.position);
            for (FieldValue& value : component.fields) move(value.position);
            for (Extra& extra : component.extras) move(extra.position);
        }
    }
    draft.children.reserve(tree.At(index).children.size());
    for (const int child : tree.At(index).children) {
        if (!tree.expanded.origins[static_cast<size_t>(child)].isMapObject)
            TakeDraft(tree, child, shift, draft.children.emplace_back());
    }
}

class SceneTreeBuilder {
public:
    SceneTreeBuilder(Library& library, const XmlDocument& xml, WrittenNodes& written, SceneTree& tree)
        : library_(library), root_(xml.Root()), tree_(tree), written_(written) {}

    void Build() {
        const size_t count = tree_.expanded.nodes.size();
        tree_.nodes.resize(count);
        tree_.indices.reserve(count);
        bases_.resize(count);
        for (size_t i = 0; i < count; i++) Describe(i);
    }

private:
    /// A node of a prefab, and where to look for its next child.
    struct Base {
        const ExpandedFile* prefab = nullptr;
        size_t index = 0;
        size_t next = 0;
    };

    // The children that a node inherits are its first, in the prefab's order.
    static Base TakeChild(Base& parent) {
        while (parent.prefab != nullptr && parent.next < parent.prefab->nodes.size()) {
            const size_t index = parent.next++;
            const int above = parent.prefab->nodes[index].parent;
            if (above < static_cast<int>(parent.index)) break;
            if (above == static_cast<int>(parent.index) && !parent.prefab->origins[index].isMapObject) {
                return {parent.prefab, index, index + 1};
            }
        }
        parent.prefab = nullptr;
        return {};
    }

    const ExpandedFile* PrefabAt(const std::string& path) {
        const auto [known, isNew] = prefabs_.try_emplace(path);
        if (!isNew) return known->second;
        const std::shared_ptr<const PrefabFile> prefab = library_.TryGet(path, &ReadPrefabFile);
        if (prefab != nullptr) tree_.prefabs.push_back(prefab);
        return known->second = prefab.get();
    }

    void Describe(size_t index) {
        SceneNode& node = tree_.nodes[index];
        node.data = &tree_.expanded.nodes[index];
        node.parent = node.data->parent;
        node.prefab = tree_.expanded.origins[index].instanceOf;
        node.mapObject = tree_.expanded.origins[index].isMapObject;
        SceneNode* parent = node.parent < 0 ? nullptr : &tree_.nodes[static_cast<size_t>(node.parent)];
        (parent != nullptr ? parent->children : tree_.top).push_back(static_cast<int>(index));

        Base& base = bases_[index];
        if (parent != nullptr && !node.mapObject) base = TakeChild(bases_[static_cast<size_t>(node.parent)]);
        node.inherited = base.prefab != nullptr;
        const bool isHere = node.data->source.file == root_.position.file && !node.mapObject;
        const WrittenNodes::Written* written = isHere ? written_.At(node.data->source) : nullptr;
        if (written != nullptr && written->parent == (parent != nullptr ? parent->element : &root_))
            node.element = written->element;
        node.mapObject = !node.inherited && node.element == nullptr;
        if (node.inherited || node.mapObject) {
            // Its key must not change when it gains an override, nor meet those that elements have.
            const uint64_t within = node.inherited ? base.prefab->nodes[base.index].key : node.data->key;
            const NodeKey above = parent != nullptr ? parent->key : NodeKey::None;
            node.key = NodeKey{ChildKey(static_cast<uint64_t>(above), {}, within) | uint64_t{1} << 63U};
        } else {
            node.key = NodeKey{written->key};
        }
        tree_.indices.emplace(node.key, static_cast<int>(index));

        if (const XmlAttribute* path = node.element != nullptr ? node.element->Attribute("Prefab") : nullptr) {
            const ExpandedFile* prefab = PrefabAt(path->value);
            if (prefab == nullptr) {
                node.prefab = Name(path->value);
            } else if (!node.inherited || base.prefab->origins[base.index].instanceOf != prefab->file) {
                base = {prefab, 0, 1};
            }
        }
        if (base.prefab != nullptr) node.base = &base.prefab->nodes[base.index];
    }

    Library& library_;
    const XmlElement& root_;
    SceneTree& tree_;
    WrittenNodes& written_;
    std::unordered_map<std::string_view, const ExpandedFile*> prefabs_;
    std::vector<Base> bases_;
};

} // namespace

size_t CountNodeElements(const XmlElement& element) {
    size_t count = element.Is("Node") ? 1 : 0;
    for (const XmlElement& child : element.children) count += child.Is("Node") ? CountNodeElements(child) : 0;
    return count;
}

SceneTree ExpandScene(Library& library, const XmlDocument& xml, const std::vector<uint64_t>& keys,
                      std::optional<EarlierTree> earlier) {
    SceneTree tree;
    ScratchLoad scratch(library, xml.File().View());
    WrittenNodes written(xml.Root(), keys);
    const auto unchanged = [&](const XmlElement& element, DraftNode& draft) {
        const SceneNode* old = earlier->tree.Find(NodeKey{written.At(element.position)->key});
        if (old == nullptr || old->element == nullptr ||
            xml.Text(element.range) != earlier->xml.Text(old->element->range))
            return false;
        TakeDraft(earlier->tree, earlier->tree.IndexOf(*old), {old->element->position, element.position}, draft);
        return true;
    };
    tree.expanded = ExpandDocument(scratch.Load(), xml, earlier ? DraftSupplier(unchanged) : nullptr);
    SceneTreeBuilder(library, xml, written, tree).Build();
    return tree;
}

} // namespace pinion::editor
