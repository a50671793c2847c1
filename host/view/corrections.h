#pragma once

#include "view/interpolation.h"

namespace pinion {

/// Smooths the jumps of a rollback: a node is drawn where it was, and glides to where it is. It changes no state.
class Corrections {
public:
    /// From where a node is to where it is drawn.
    struct Offset {
        Vec2 position;
        float rotation = 0;
        /// Of its CameraFollow2D.
        Vec2 focus;
    };

    /// Both are called at the same frame.
    void BeforeRollback(const World& world);
    void AfterRollback(const World& world);
    void Fade(float seconds);
    /// They are in view only during `draw`, which must not play the world.
    void Show(World& world, FunctionRef<void()> draw);

    /// These two are for `draw`. The moves are what is still to come of each node's glide and of its latest step.
    Offset Of(const World& world, NodeId node) const;
    std::span<const StepMove> Moves() const { return moves_; }

private:
    struct Entry {
        /// Whether the node is still this one, under the same parent, and has not been teleported.
        bool Describes(const World& world, NodeId node) const;

        uint64_t serial = 0;
        uint64_t key = 0;
        uint32_t parent = 0;
        uint32_t teleports = 0;
        Offset before;
        Offset offset;
    };

    /// By slot.
    std::vector<Entry> entries_;
    std::vector<StepMove> moves_;
};

} // namespace pinion
