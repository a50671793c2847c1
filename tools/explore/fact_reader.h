#pragma once

#include "explore/catalogue.h"

namespace pinion::explore {

/// Reads a game's own state as variables: the scripts' globals and fields, and what the kit says of nodes.
class FactReader {
public:
    /// What the last reading is to this one.
    enum class Sequel { None, OtherScene, SameScene };

    FactReader(World& world, Catalogue& catalogue) : world_(world), catalogue_(catalogue) {}

    /// Fills the situation's facts and endings. It must have its scene, players and foes.
    void Read(Situation& situation, Sequel sequel);

private:
    struct Reading {
        uint64_t id = 0;
        Variable* variable = nullptr;
        double now = 0;
        double before = 0;
        /// The number of the last reading that had it, and its place in that.
        uint64_t round = 0;
        size_t place = 0;
    };
    enum class Role : uint8_t { Plain, Global, Interface, Tally, Presence };

    void Note(uint64_t id, uint64_t kind, double value, ValueScale scale = ValueScale::Count, Role role = Role::Plain);
    Reading* Find(uint64_t id);
    void ReadNodes(const Situation& situation);
    void ReadComponents(const Situation& situation);
    void ReadInterface();
    void NoteOfNode(NodeId node, std::string_view property, double value, ValueScale scale = ValueScale::Count,
                    Role role = Role::Plain);
    uint64_t KindOfNode(NodeId node);

    World& world_;
    Catalogue& catalogue_;
    Name scene_;
    Sequel sequel_ = Sequel::None;
    std::unordered_map<uint64_t, Reading> readings_;
    /// Variables mostly come in the order of the last reading, which spares a search.
    std::vector<Reading*> current_;
    std::vector<Reading*> previous_;
    size_t cursor_ = 0;
    uint64_t round_ = 1;
    std::unordered_map<Name, std::vector<Reading*>, NameHash> placed_;
    std::unordered_map<Name, uint64_t, NameHash> kindsOfNames_;
};

} // namespace pinion::explore
