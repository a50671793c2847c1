#pragma once

#include "content/library.h"
#include "core/function_ref.h"
#include "script/compile.h"
#include "sim/reload/template_renames.h"
#include "sim/template_matching.h"

namespace pinion {

class Game;
struct Script;

/// The differences between two versions of some scenes and prefabs, for every instance of them that the game has now.
/// Whatever they do not touch keeps its state.
class ScenePatch {
public:
    /// `code` is the program that the game is moving to, or staying in.
    ScenePatch(Game& game, const std::vector<PrefabChange>& changes, const script::Program& code);

    /// Whether RemoveWhatIsGone would remove it, or its node.
    bool Removes(const Script& script) const;
    /// The next three come in this order. This gives the renamed nodes their new keys and names, and scripts their new
    /// Class. True if it changed a Class.
    bool FollowRenames();
    void RemoveWhatIsGone() const;
    /// Makes the new nodes and components, and passes edited values through the setters.
    void AddAndUpdate() const;

private:
    class Instance;
    struct File {
        PrefabChange change;
        bool isScene = false;
        TemplateRenames renames;
        /// Both are by the new keys.
        TemplatesByKey before;
        TemplatesByKey after;
    };

    /// Null for a node that is dead, or is not of an earlier version of these files.
    const File* FileOf(NodeId node) const;
    uint64_t KeyOf(const File& file, NodeId node) const;
    bool RemovesNode(NodeId node) const;
    /// Visits each that is gone with its ordinal, the last first, so that removing one renumbers none of the rest.
    void ForEachGoneComponent(NodeId node, FunctionRef<void(const ComponentTemplate&, size_t)> visit) const;
    void AddAndUpdate(const File& file) const;
    void AddAndUpdateObjects(const File& map) const;

    Game& game_;
    std::vector<File> files_;
    /// Nodes from this serial on were made during the reload, from the new versions.
    uint64_t firstSerial_;
    bool renamesFollowed_ = false;
};

} // namespace pinion
