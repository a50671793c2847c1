#include "world/instantiate.h"

#include "core/text.h"
#include "world/world.h"

#include <utility>

namespace pinion {
namespace {

struct AddedComponent {
    ComponentStore* store;
    uint32_t index;
    const ComponentTemplate* source;
    SourcePosition position;
};

// Used as stacks, because a component's onAdded may instantiate another prefab.
struct InstantiateScratch {
    std::vector<NodeId> nodes;
    std::vector<AddedComponent> components;
    bool detached = false;
};

class Instantiation {
public:
    Instantiation(World& world, const Placement& placement)
        : world_(world), placement_(placement), scratch_(world.Resource<InstantiateScratch>()),
          firstNode_(scratch_.nodes.size()), firstComponent_(scratch_.components.size()),
          wasDetached_(std::exchange(scratch_.detached, scratch_.detached || placement.detached)) {}
    ~Instantiation() {
        scratch_.nodes.resize(firstNode_);
        scratch_.components.resize(firstComponent_);
        scratch_.detached = wasDetached_;
    }
    Instantiation(const Instantiation&) = delete;
    Instantiation& operator=(const Instantiation&) = delete;

    NodeId Run(const Prefab& prefab) {
        if (prefab.nodes.empty()) return {};
        MakeNodes(prefab);
        for (size_t i = 0; i < prefab.nodes.size(); i++) AddComponents(scratch_.nodes[firstNode_ + i], prefab.nodes[i]);
        ForEachAdded([this](const AddedComponent& added, void* component) {
            const auto hook = added.store->Type().onAdded;
            if (hook != nullptr) hook(world_, component, added.source);
        });
        ForEachAdded([this](const AddedComponent& added, void* component) {
            const auto check = added.store->Type().check;
            if (check != nullptr) check(world_, component, added.position, world_.diagnostics);
        });
        return scratch_.nodes[firstNode_];
    }

private:
    // All or none, when the world is full or the parent lies too deep.
    void MakeNodes(const Prefab& prefab) {
        const size_t before = world_.Nodes().size();
        try {
            for (const NodeTemplate& node : prefab.nodes) MakeNode(prefab, node);
        } catch (const Error&) {
            for (size_t i = before; i < world_.Nodes().size(); i++) world_.Destroy(world_.Nodes()[i]);
            throw;
        }
    }

    void MakeNode(const Prefab& prefab, const NodeTemplate& source) {
        const bool isFirst = scratch_.nodes.size() == firstNode_;
        const NodeId parent =
            source.parent < 0 ? placement_.parent : scratch_.nodes[firstNode_ + static_cast<size_t>(source.parent)];
        const NodeId existing =
            placement_.existing.empty() ? NodeId{} : placement_.existing[scratch_.nodes.size() - firstNode_];
        if (existing || (parent && !world_.Alive(parent)))
            return scratch_.nodes.push_back(existing ? existing : parent);
        const NodeId node = world_.CreateNode(source.name, parent);
        scratch_.nodes.push_back(node);
        world_.SetTag(node, source.tag);
        world_.SetGroups(node, source.groups);
        world_.SetUnscaled(node, source.unscaled);
        NodeInfo& info = world_.EditInfo(node);
        info.file = prefab.file;
        info.key = source.key;
        info.source = source.source;
        if (instance_ == 0) instance_ = info.serial;
        info.instance = instance_;
        world_.SetPosition(node, isFirst ? placement_.position.value_or(source.position) : source.position);
        world_.SetRotation(node, source.rotation);
        world_.SetScale(node, source.scale);
        if (!source.enabled) world_.SetEnabled(node, false);
    }

    void AddComponents(NodeId node, const NodeTemplate& source) {
        if (!world_.Alive(node)) return;
        const size_t first = scratch_.components.size();
        for (const ComponentTemplate& component : source.components) {
            ComponentStore& store = world_.StoreOf(*component.type);
            const uint32_t index = world_.AttachBare(node, store);
            for (const FieldValue& value : component.fields) SetField(node, store.At(index), value);
            scratch_.components.push_back({&store, index, &component, component.position});
        }
        for (size_t i = first; i < scratch_.components.size(); i++) BringRequired(node, scratch_.components[i], first);
        // Hooks run in the registry's order, so the order of a file's elements never matters.
        std::sort(scratch_.components.begin() + static_cast<ptrdiff_t>(first), scratch_.components.end(),
                  [](const AddedComponent& a, const AddedComponent& b) {
                      return std::pair(a.store->Order(), a.index) < std::pair(b.store->Order(), b.index);
                  });
    }

    // One that several components require is prepared by each, or else the first element of the file would decide.
    void BringRequired(NodeId node, AddedComponent by, size_t first) {
        for (const Requirement& requirement : by.store->Type().requirements) {
            ComponentStore& store = world_.StoreOf(requirement.type());
            if (store.Find(node) == nullptr)
                scratch_.components.push_back({&store, world_.AttachBare(node, store), nullptr, by.position});
            for (const AddedComponent& added : std::span(scratch_.components).subspan(first)) {
                if (added.store == &store && added.source == nullptr) requirement.prepare(store.At(added.index));
            }
        }
    }

    void SetField(NodeId node, void* component, const FieldValue& value) {
        if (value.field->type.kind != Kind::Node) return value.field->Store(component, value.Get());
        value.field->Store(component,
                           ResolveNodePath(world_, node, value.value.As<std::string_view>(), value.position));
    }

    template <class Visit> void ForEachAdded(Visit visit) {
        const size_t end = scratch_.components.size();
        for (size_t i = firstComponent_; i < end; i++) {
            const AddedComponent added = scratch_.components[i];
            if (!world_.Alive(added.store->NodeAt(added.index))) continue;
            try {
                visit(added, added.store->At(added.index));
            } catch (const Error& error) {
                world_.diagnostics.Error(error.PositionOr(added.position), error.what());
            }
        }
    }

    World& world_;
    const Placement& placement_;
    InstantiateScratch& scratch_;
    size_t firstNode_;
    size_t firstComponent_;
    bool wasDetached_;
    uint64_t instance_ = placement_.instance;
};

bool LeavesTheTop(const World& world, NodeId from, std::string_view path) {
    for (; from && path.starts_with(".."); from = world.Parent(from))
        path.remove_prefix(std::min<size_t>(3, path.size()));
    return !from || path.starts_with('/') || path.starts_with('\\');
}

std::string NodePathHint(const World& world, NodeId from, std::string_view path) {
    if (world.Find({}, path)) return fmt::format("; did you mean '/{}'?", path);
    const size_t nameStart = path.find_last_of("/\\") + 1;
    const NodeId holder = nameStart == 0 ? from : world.Find(from, path.substr(0, nameStart));
    std::vector<std::string_view> names;
    for (NodeId child = world.FirstChild(holder); child; child = world.NextSibling(child)) {
        if (!world.Info(child).name.Empty()) names.push_back(world.Info(child).name.View());
    }
    return DidYouMean(path.substr(nameStart), names);
}

} // namespace

NodeId Instantiate(World& world, const Prefab& prefab, const Placement& placement) {
    return Instantiation(world, placement).Run(prefab);
}

NodeId Spawn(World& world, std::string_view prefabPath, Vec2 position, NodeId parent) {
    if (parent) world.RequireAlive(parent);
    PrefabSource* source = world.Provider<PrefabSource>();
    if (source == nullptr) Fail("this world has no project to find '{}' in", prefabPath);
    const std::shared_ptr<const Prefab> prefab = source->GetPrefab(prefabPath);
    return Instantiate(world, *prefab, {parent, position});
}

NodeId ResolveNodePath(World& world, NodeId from, std::string_view path, SourcePosition position) {
    path = Trim(path);
    const NodeId node = world.Find(from, path);
    if (node || path.empty()) return node;
    if (world.Resource<InstantiateScratch>().detached && LeavesTheTop(world, from, path)) return {};
    // Each hint compares the names of all the siblings.
    constexpr int kMostNodeHints = 20;
    const std::string hint = world.diagnostics.ErrorCount() < kMostNodeHints ? NodePathHint(world, from, path) : "";
    world.diagnostics.Error(position, fmt::format("there is no node '{}' from {}{}", path, world.PathOf(from), hint));
    return {};
}

} // namespace pinion
