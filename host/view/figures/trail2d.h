#pragma once

#include "view/figures/figure.h"

namespace pinion {

struct Trail2D : Figure {
    static void Describe(Describer<Trail2D>& d);

    static constexpr size_t kMaxPoints = 128;

    /// `position` is in the world, and `jumped` says that the node did not travel there.
    void Advance(Vec2 position, float dt, bool jumped);
    void Clear() {
        marks.clear();
        attached = false;
    }

    struct Mark {
        Vec2 position;
        float age = 0;
        /// No line leads to it from the mark before.
        bool starts = false;
    };

    bool Emitting = true;
    float Lifetime = 0.4F;
    float StartWidth = 0.3F;
    float EndWidth = 0;
    Color StartColor;
    Color EndColor{1, 1, 1, 0};
    Vec2 Offset;

    uint32_t teleports = 0;
    /// The newest mark is where the node is.
    bool attached = false;
    /// From the oldest.
    std::vector<Mark> marks;

private:
    void Added(World& world);
};

} // namespace pinion
