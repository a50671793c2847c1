#pragma once

#include "core/random.h"
#include "reflect/registry.h"
#include "view/draw_list.h"

namespace pinion {

class DrawContext;

/// Only its birth, or the last change of the forces on it, is kept. Where it is now is worked out when it is drawn, so
/// unseen particles cost almost nothing.
struct Particle {
    double born = 0;
    float lifetime = 0;
    float scale = 1;
    /// As they were at the age `since`.
    Vec2 position;
    Vec2 velocity;
    float rotation = 0;
    float spin = 0;
    double since = 0;
};

struct Particles2D : Component {
    static void Describe(Describer<Particles2D>& d);
    static void Paint(DrawContext& context);

    void Emit(World& world, int count);
    void Clear() { particles.clear(); }
    int Count() const { return static_cast<int>(particles.size()); }
    void Advance(const Transform& place, float dt);
    /// Where the particle is at that age, in the space that it was born in.
    Vec2 PositionOf(const Particle& particle, float age) const;

    bool Emitting = true;
    bool Local = false;
    bool started = false;
    /// Emitting was turned on in this frame, though it may be off again.
    bool burstDue = false;
    float Rate = 0;
    int Burst = 0;
    int MaxParticles = 256;
    float Lifetime = 1;
    float Speed = 2;
    float Direction = -90;
    float Spread = 360;
    float Variation = 0.3F;
    Vec2 Area;
    Vec2 Gravity;
    float Damping = 0;
    float Spin = 0;
    float StartSize = 0.2F;
    float EndSize = 0.2F;
    Color StartColor;
    Color EndColor{1, 1, 1, 0};
    Name Texture;
    int Columns = 1;
    BlendMode Blend = BlendMode::Mix;
    int Order = 0;
    bool Lit = true;

    /// The part of the next particle that the stream has earned.
    float owed = 0;
    double clock = 0;
    Random dice{0};
    Vec2 lastOrigin;
    uint32_t teleports = 0;
    std::vector<Particle> particles;

private:
    void Prepare(World& world);
    void Reserve() { particles.reserve(static_cast<size_t>(MaxParticles)); }
    void Restart();
    void SetEmitting(bool emitting);
    template <auto Member, class V> void SetForce(V value);
    void SetLocal(bool local);
    void Spawn(const Transform& place, float age);
};

} // namespace pinion
