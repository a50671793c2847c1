#pragma once

#include "core/random.h"
#include "reflect/registry.h"
#include "world/component_range.h"
#include "world/input.h"
#include "world/play_mode.h"
#include "world/signals.h"
#include "world/stats.h"
#include "world/time.h"

#include <memory>

namespace pinion {

/// What project.xml and the command line say of a world.
struct WorldSettings {
    float fixedRate = 60;
    Vec2 gravity{0, 20};
    float pixelsPerUnit = 32;
    Vec2 window{1280, 720};
    /// The fixed size of the visible area in pixels, or zero to follow the window.
    Vec2 resolution;
    std::vector<Name> actions = {};
    uint64_t seed = 0;
    int players = 1;
};

/// State that a provider keeps outside components. It is loaded after the nodes and components.
class WorldState {
public:
    virtual ~WorldState() = default;
    virtual void Save(SnapshotWriter& writer) = 0;
    virtual void Load(SnapshotReader& reader) = 0;
    virtual void Hash(Hasher& hasher) = 0;
    /// See World::Freeze.
    virtual bool Freeze(Freezing& /*freezing*/) { return true; }
    /// Dead nodes are about to lose their slots, and component indices to change.
    virtual void BeforeReclaim() {}
};

/// Nodes, their components, and the frame that steps them. Worlds share no state.
class World : public NodeTree {
public:
    /// The registry must outlive the world.
    explicit World(const Registry& types, WorldSettings worldSettings = {});
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    NodeId CreateNode(Name name = {}, NodeId parent = {});
    /// The node and all under it are dead at once; their slots are reused after the next delivery of signals.
    void Destroy(NodeId node);
    /// Destroys it once the waiting signals have been delivered, so their handlers can still use it.
    void DestroyAfterSignals(NodeId node) { doomed_.push_back(node); }
    /// Takes back one such call.
    void CancelDestroy(NodeId node) {
        if (const auto doom = std::ranges::find(doomed_, node); doom != doomed_.end()) *doom = {};
    }
    void SetEnabled(NodeId node, bool enabled);
    void SetParent(NodeId node, NodeId parent, bool keepWorldTransform = true);

    /// Null when the node is dead or has none.
    template <class T> T* Get(NodeId node) const {
        const ComponentStore* store = FindStore(kTypeSlot<T>);
        if (store == nullptr || !Alive(node)) return nullptr;
        const uint32_t index = store->First(node);
        return index == ComponentStore::kNone ? nullptr : static_cast<T*>(store->Data()) + index;
    }
    /// On the node itself, or else on the closest one above it.
    template <class T> T* GetInParents(NodeId node) const {
        while (Alive(node) && Get<T>(node) == nullptr) node = Parent(node);
        return Get<T>(node);
    }
    template <class T> NodeComponents<T> GetAll(NodeId node) const {
        const ComponentStore* store = FindStore(kTypeSlot<T>);
        return {store, store != nullptr && Alive(node) ? store->First(node) : ComponentStore::kNone};
    }
    template <class T> ActiveComponents<T> Each() const { return {*this, FindStore(kTypeSlot<T>)}; }
    /// Also those of disabled nodes, and of dead ones not yet reclaimed.
    template <class T> std::span<T> All() const {
        const ComponentStore* store = FindStore(kTypeSlot<T>);
        return store == nullptr ? std::span<T>() : std::span<T>(static_cast<T*>(store->Data()), store->Size());
    }
    /// Validates the values, and brings the components that T requires.
    template <class T> T& Add(NodeId node, const T& values = {}) {
        // `values` may be another node's component, which adding moves.
        const T copy = values;
        return *static_cast<T*>(Add(node, StoreAt(kTypeSlot<T>).Type(), &copy));
    }
    /// `values` is an object of that type outside the world, or null for the defaults.
    void* Add(NodeId node, const Description& type, const void* values = nullptr);
    /// The caller sees to it that no other component of the node requires it.
    template <class T> void Remove(T& component) { Remove(StoreAt(kTypeSlot<T>).Type(), &component); }
    void Remove(const Description& type, void* component);

    /// Writes a field as a script does: validated, and through the component's hooks.
    template <class T, class Base, class V>
    void Set(T& component, V Base::*member, const std::type_identity_t<V>& value) {
        const auto offset = reinterpret_cast<char*>(&(component.*member)) - reinterpret_cast<char*>(&component);
        SetField(StoreAt(kTypeSlot<T>).Type().FieldAt(static_cast<size_t>(offset)), &component, value);
    }
    void SetField(const Field& field, void* object, const Value& value);

    /// Throws if the registry lacks the type.
    ComponentStore& StoreOf(const Description& type) const { return StoreAt(type.typeSlot); }
    /// Adds a default component with no requirements and no hooks; Instantiate sees to those.
    uint32_t AttachBare(NodeId node, ComponentStore& store);

    /// The one object of a registered service. Its described fields are in the snapshot and the hash.
    template <class T> T& Service() { return *static_cast<T*>(ServiceAt(kTypeSlot<T>)); }
    void* ServiceOf(const Description& type) { return ServiceAt(type.typeSlot); }
    /// One T for this world, made on first use. For buffers and caches: it is not part of the state.
    template <class T> T& Resource() {
        if (ObjectAt(kTypeSlot<T>) == nullptr) Own(kTypeSlot<T>, std::make_shared<T>());
        return *static_cast<T*>(objects_[kTypeSlot<T>]);
    }
    /// Names who fulfils a contract. The provider must last as long as the world is used.
    template <class Contract> void Provide(Contract* provider) { SetObject(kTypeSlot<Contract>, provider); }
    /// Null when nobody provides it.
    template <class Contract> Contract* Provider() const {
        return static_cast<Contract*>(ObjectAt(kTypeSlot<Contract>));
    }
    void AddState(WorldState& state) { states_.push_back(&state); }
    /// It runs after those that components and services describe for the phase.
    void AddSystem(Phase phase, std::function<void(World&)> run);

    template <class... Args>
    void Emit(const Signal<Args...>& signal, NodeId source, std::type_identity_t<Args>... args) {
        signals.Emit(signal, source, args...);
    }

    /// By default, one fixed step with no input.
    void RunFrame(const FrameInput& frame = {});
    /// Runs Phase::ScriptReady after the current phase. Adding or enabling anything asks for this by itself.
    void RequestReady() { readyRequested_ = true; }
    /// Delivers signals, destroys what waited for them, and frees the slots of dead nodes.
    void Settle();
    bool InFrame() const { return inFrame_; }
    /// Whether Phase::ScriptReady is running.
    bool Readying() const { return readying_; }
    /// For a reload, while it does what an edited Ready has gained.
    void SetReadying(bool readying) { readying_ = readying; }

    /// These are for between frames. Restore refuses a snapshot that another world made.
    void Save(Snapshot& snapshot);
    void Restore(const Snapshot& snapshot);
    /// The same for equal states in any process. With a trace, also lists each field's hash.
    uint64_t Hash(std::vector<TracedField>* trace = nullptr);
    /// Equal to Hash for a small world. Of a large one it takes a part, which depends on the turn.
    uint64_t SampleHash(uint32_t turn);
    /// Goes on with a pass that makes later snapshots cheaper. True once the pass has ended.
    bool Freeze(Freezing& freezing);

    const Registry& registry;
    /// Only a reload changes them, and only the actions.
    WorldSettings settings;
    Time time;
    Input input;
    Stats stats;
    Random random;
    SignalQueue signals;
    Diagnostics diagnostics;
    PlayMode mode = PlayMode::Live;
    /// When set, each phase adds the seconds that it took.
    std::array<double, kPhaseCount>* phaseSeconds = nullptr;

private:
    friend struct StateLayout;

    /// A component whose onRemoved is due.
    struct Removal {
        /// Null once it has run.
        ComponentStore* store;
        uint32_t index;
        NodeId node;
    };

    ComponentStore* FindStore(size_t slot) const { return slot < storesBySlot_.size() ? storesBySlot_[slot] : nullptr; }
    ComponentStore& StoreAt(size_t slot) const;
    void* ObjectAt(size_t slot) const { return slot < objects_.size() ? objects_[slot] : nullptr; }
    void* ServiceAt(size_t slot) const;
    void SetObject(size_t slot, void* object);
    void Own(size_t slot, std::shared_ptr<void> object);
    void AddService(const Description& type);
    uint32_t Attach(NodeId node, ComponentStore& store, FunctionRef<void(void*)> prepare);
    void ListRemovals(NodeId node);
    void RunRemoval(size_t index);
    void TellActiveChanged(NodeId node);
    void RefreshActiveUnder(NodeId top);
    uint64_t HashWith(Hasher hasher);
    void RunStep();
    void RunPhase(Phase phase);
    void RunSystems(Phase phase);

    std::vector<std::unique_ptr<ComponentStore>> stores_;
    std::vector<ComponentStore*> storesBySlot_;
    std::vector<const Description*> services_;
    std::vector<void*> objects_;
    std::vector<std::shared_ptr<void>> owned_;
    std::vector<WorldState*> states_;
    std::array<std::vector<std::function<void(World&)>>, kPhaseCount> systems_;
    std::vector<NodeId> doomed_;
    /// Stacks of the hooks that are due, since hooks may change the tree while it is walked.
    std::vector<Removal> removals_;
    std::vector<NodeId> activeChanged_;
    bool readyRequested_ = false;
    bool componentRemoved_ = false;
    bool inFrame_ = false;
    bool readying_ = false;
};

} // namespace pinion
