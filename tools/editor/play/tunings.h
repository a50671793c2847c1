#pragma once

#include "editor/model/scene/field_commands.h"
#include "sim/time/live_edit.h"

namespace pinion::editor {

/// A node of a file, by each name on the way down and its ordinal among siblings of that name. In a prefab the way
/// starts below the top node.
struct TuningHome {
    std::string file;
    std::vector<std::pair<Name, int>> way = {};

    bool operator==(const TuningHome&) const = default;
};

/// A field that the user has changed in the running game. It outlives the game.
struct Tuning {
    bool CanBeKept() const { return scene || prefab; }

    LiveEdit::Record edit;
    uint64_t nodeSerial = 0;
    /// For the user: `Player`, `Motion2D.JumpHeight`.
    std::string node = {};
    std::string field = {};
    /// As a file spells them. A list is written whole, from `items`.
    std::string before = {};
    std::string text = {};
    std::optional<std::vector<std::string>> items = {};
    /// Null for the node's own fields.
    const Description* type = nullptr;
    Name scriptClass = {};
    std::optional<TuningHome> scene = {};
    std::optional<TuningHome> prefab = {};
    /// Why no file can take it, if none can.
    std::string obstacle = {};
};

enum class KeepIn { Scene, Prefab };

/// What has been tuned in one Play and not yet kept, in the order of the first changes.
class Tunings {
public:
    explicit Tunings(EditedProject& project) : project_(project) {}

    /// After the edit has been applied. One that gives a field its first value again takes it off the list.
    void Note(World& world, const LiveEdit& edit, const std::string& before, const std::string& text);
    /// Finds again where the living nodes are written, which edits to the scene may have changed.
    void Refresh(World& world);
    /// `owner` is empty for a script's field.
    bool Has(NodeId node, std::string_view owner, uint32_t ordinal, const script::FieldPath& path) const;
    const std::vector<Tuning>& All() const { return all_; }
    size_t CountKeepable() const { return static_cast<size_t>(std::ranges::count_if(all_, &Tuning::CanBeKept)); }

    /// Writes one, or all, as one undo step, and takes them off the list. One that cannot go where it is asked to goes
    /// to the other place. `front` and documents with unsaved edits are only edited; other files are saved too.
    /// Gives the files. Throws an Error, and then nothing has changed.
    std::vector<std::string> Keep(std::optional<size_t> only, KeepIn where, const EditedFile* front);
    void Forget(size_t index) { all_.erase(all_.begin() + static_cast<ptrdiff_t>(index)); }
    void Clear() { all_.clear(); }

private:
    EditedProject& project_;
    std::vector<Tuning> all_;
};

} // namespace pinion::editor
