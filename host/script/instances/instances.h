#pragma once

#include "script/program/program.h"
#include "script/state/heap_reader.h"
#include "script/state/heap_writer.h"
#include "world/prefab.h"
#include "world/world.h"

namespace pinion::script {

class Migrator;

struct Instance {
    asIScriptObject* object = nullptr;
    const ValueType* type = nullptr;
    NodeId node;
};

/// The objects of one world's Script components, by slot, and the program that they belong to.
class Instances {
public:
    Instances(World& world, std::shared_ptr<Program> program) : world_(world), program_(std::move(program)) {}
    Instances(const Instances&) = delete;
    Instances& operator=(const Instances&) = delete;

    World& GetWorld() const { return world_; }
    Program& Code() const { return *program_; }
    const std::shared_ptr<Program>& SharedCode() const { return program_; }
    /// Changes whenever a node may have other methods than it had.
    uint32_t Generation() const { return generation_; }

    /// Makes the object, and leaves its exports as their initialisers give them.
    void Create(Script& script, const ComponentTemplate* source);
    const Instance& operator[](uint32_t slot) const { return instances_[slot]; }
    /// The node's script of this class, base class or interface; null when it has no more than `ordinal` of them.
    asIScriptObject* FindScript(NodeId node, const ValueType& type, int ordinal) const;
    asIScriptObject* AddScript(NodeId node, const ValueType& type);
    Script* ScriptOf(Owner owner) const;
    asIScriptObject* ObjectOf(const Script& script) const {
        return script.slot != Script::kNoSlot ? instances_[script.slot].object : nullptr;
    }
    /// Both are true for the calls of a test, which no instance owns.
    bool Exists(Owner owner) const { return !owner.node || ScriptOf(owner) != nullptr; }
    bool IsAwake(Owner owner) const;
    /// Lets go of the objects of destroyed nodes, and frees their slots.
    void ReleaseDestroyed();
    void ReleaseAll();

    void Save(SnapshotWriter& writer) const { writer.Put(freeSlots_); }
    void Load(SnapshotReader& reader) { reader.Get(freeSlots_); }
    HeapRows Rows();
    void Write(HeapWriter& writer);
    void Read(HeapReader& heap);
    /// The objects stay as they are, to be released before or migrated after.
    void SetCode(std::shared_ptr<Program> program);
    void Migrate(Migrator& migrator);
    /// For when the migrator has filled the new objects.
    void BindToNodes() const;

private:
    uint32_t TakeSlot();

    World& world_;
    std::shared_ptr<Program> program_;
    WatchedVector<Instance> instances_;
    RowPieces pieces_;
    std::vector<uint32_t> freeSlots_;
    uint32_t generation_ = 1;
};

} // namespace pinion::script
