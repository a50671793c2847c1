#include "sim/saves/duplicate.h"

#include "gameplay/health.h"
#include "script/node_copies.h"
#include "sim/game.h"
#include "view/tiles/map_sources.h"
#include "view/tiles/tile_map.h"

namespace pinion {
namespace {

struct DuplicateScratch {
    struct Link {
        NodeId original;
        NodeId copy;
    };

    /// Parents first.
    std::vector<NodeId> originals;
    /// By the slot of the original.
    std::vector<Link> links;
    std::vector<MadeByReady> leftOut;
    std::vector<std::pair<ComponentStore*, uint32_t>> components;
};

class Duplication final : public script::NodeCopies {
public:
    Duplication(Game& game, NodeId top)
        : game_(game), world_(game.world), scratch_(world_.Resource<DuplicateScratch>()), top_(top) {}
    ~Duplication() override {
        for (const NodeId node : scratch_.originals) scratch_.links[node.index] = {};
        scratch_.originals.clear();
        scratch_.leftOut.clear();
        scratch_.components.clear();
    }
    Duplication(const Duplication&) = delete;
    Duplication& operator=(const Duplication&) = delete;

    NodeId Run() {
        ListOriginals();
        try {
            for (const NodeId node : scratch_.originals) MakeNode(node);
            for (const NodeId node : scratch_.originals) AddComponents(node);
            for (const auto& [store, index] : scratch_.components) RunAddedHook(*store, index);
            for (const NodeId node : scratch_.originals) CopyWhatIsNoField(node);
            game_.Scripts().CopyFields(*this);
        } catch (const Error&) {
            world_.Destroy(CopyOf(top_));
            throw;
        }
        return CopyOf(top_);
    }

    std::span<const NodeId> Originals() const override { return scratch_.originals; }
    NodeId CopyOf(NodeId node) const override { return IsInside(node) ? scratch_.links[node.index].copy : node; }
    int OrdinalInCopy(NodeId node, const Description& type, uint32_t ordinal) const override {
        auto inCopy = static_cast<int>(ordinal);
        for (const MadeByReady& made : scratch_.leftOut) {
            if (made.node != node || made.type != &type) continue;
            if (made.ordinal == ordinal) return -1;
            if (made.ordinal < ordinal) inCopy--;
        }
        return inCopy;
    }

private:
    bool IsInside(NodeId node) const {
        return node && node.index < scratch_.links.size() && scratch_.links[node.index].original == node;
    }

    // What the Readies of these nodes made is left out, since those of the copy will make it again.
    void ListOriginals() {
        scratch_.links.resize(std::max(scratch_.links.size(), world_.SlotCount()));
        for (NodeId node = top_; node; node = world_.NextUnder(top_, node)) {
            scratch_.originals.push_back(node);
            scratch_.links[node.index].original = node;
        }
        for (const MadeByReady& made : game_.memory.Claims().MadeByReadies()) {
            if (IsInside(made.maker) && IsInside(made.node) && (made.type != nullptr || made.node != top_))
                scratch_.leftOut.push_back(made);
        }
    }

    // The first node of the spawned prefab that this one came with, if that is being copied too.
    NodeId PrefabTopOf(NodeId node) const {
        const NodeInfo& info = world_.Info(node);
        NodeId first = node;
        while (IsInside(first) && world_.Info(first).serial != info.instance) first = world_.Parent(first);
        const bool spawned = IsInside(first) && !info.file.Empty() && info.file != game_.memory.Scene() &&
                             !world_.Info(first).persistent && !IsMapObject(first);
        return spawned ? first : NodeId{};
    }

    bool IsMapObject(NodeId node) const {
        const TileMap* tiles = world_.Get<TileMap>(world_.Parent(node));
        return tiles != nullptr && IsObjectOfMap(world_, node, tiles->objectsFrom);
    }

    // Unless they are nodes of a prefab, a map's objects are made anew by the copy of the map.
    bool IsLeftOut(NodeId node) const {
        const auto isIt = [&](const MadeByReady& made) { return made.node == node && made.type == nullptr; };
        return node != top_ && (!CopyOf(world_.Parent(node)) || std::ranges::any_of(scratch_.leftOut, isIt) ||
                                (IsMapObject(node) && !PrefabTopOf(node)));
    }

    void MakeNode(NodeId node) {
        if (IsLeftOut(node)) return;
        const NodeInfo original = world_.Info(node);
        const NodeId copy = scratch_.links[node.index].copy =
            world_.CreateNode(original.name, CopyOf(world_.Parent(node)));
        world_.SetTag(copy, original.tag);
        world_.SetGroups(copy, original.groups);
        world_.SetUnscaled(copy, original.unscaled);
        NodeInfo& info = world_.EditInfo(copy);
        info.key = original.key;
        info.source = original.source;
        if (const NodeId first = PrefabTopOf(node)) {
            info.file = original.file;
            info.instance = world_.Info(CopyOf(first)).serial;
        }
        world_.SetPosition(copy, world_.Position(node));
        world_.SetRotation(copy, world_.Rotation(node));
        world_.SetScale(copy, world_.Scale(node));
        if (!original.enabled) world_.SetEnabled(copy, false);
    }

    void AddComponents(NodeId node) {
        const NodeId copy = CopyOf(node);
        for (const Description* type : world_.registry.All()) {
            if (!copy || type->isService) continue;
            ComponentStore& store = world_.StoreOf(*type);
            uint32_t ordinal = 0;
            for (uint32_t i = store.First(node); i != ComponentStore::kNone; i = store.Next(i)) {
                if (OrdinalInCopy(node, *type, ordinal++) < 0) continue;
                const uint32_t index = world_.AttachBare(copy, store);
                CopyWritableFields(*type, store.At(i), store.At(index));
                scratch_.components.emplace_back(&store, index);
            }
        }
    }

    void CopyWritableFields(const Description& type, const void* original, void* copy) const {
        for (const Field& field : type.fields) {
            // `plain` is how every text widget knows that its Text is a script's, and has no bindings. `own` is
            // which of its fields no theme sets.
            const bool goesAlong = field.name == "plain" || field.name == "plainOptions" || field.name == "own";
            if (field.size == 0 || !(field.IsWritable() || goesAlong)) continue;
            const Value value = LoadValue(field.type.kind, static_cast<const char*>(original) + field.offset);
            field.Store(copy, field.type.kind == Kind::Node ? CopyOf(value.As<NodeId>()) : value);
        }
        if (&type != &DescriptionOf<Script>()) return;
        static_cast<Script*>(copy)->sceneSet = static_cast<const Script*>(original)->sceneSet;
        static_cast<Script*>(copy)->addedInPlay = static_cast<const Script*>(original)->addedInPlay;
    }

    void RunAddedHook(const ComponentStore& store, uint32_t index) {
        if (store.Type().onAdded != nullptr) store.Type().onAdded(world_, store.At(index), nullptr);
    }

    void CopyWhatIsNoField(NodeId node) const {
        const NodeId copy = CopyOf(node);
        // A new Health takes the default Hp to mean its Max.
        if (auto* health = world_.Get<Health>(copy)) health->Hp = world_.Get<Health>(node)->Hp;
        if (auto* tiles = world_.Get<TileMap>(copy)) CopyTiles(*world_.Get<TileMap>(node), *tiles);
    }

    void CopyTiles(const TileMap& original, TileMap& copy) const {
        if (copy.mapName == original.mapName) copy.layeredName = original.layeredName;
        copy.editEntries = original.editEntries;
        copy.editBlocks = original.editBlocks;
        copy.playedCells = original.playedCells;
        copy.layerSwitches = original.layerSwitches;
        copy.editedCells = original.editedCells;
        copy.AnnounceAll(world_);
    }

    Game& game_;
    World& world_;
    DuplicateScratch& scratch_;
    NodeId top_;
};

} // namespace

NodeId Duplicate(Game& game, NodeId top) {
    World& world = game.world;
    world.RequireAlive(top);
    const size_t first = world.Nodes().size();
    const NodeId copy = Duplication(game, top).Run();
    // This can run scripts, which may duplicate in their turn.
    for (size_t i = first, end = world.Nodes().size(); i < end; i++) {
        const NodeId node = world.Nodes()[i];
        if (world.Info(node).instance == world.Info(node).serial) game.memory.Claims().NoteSpawn(node);
    }
    return copy;
}

} // namespace pinion
