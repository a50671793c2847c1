#include "view/particles.h"

#include "reflect/describer.h"
#include "view/draw_context.h"
#include "view/parallax.h"
#include "view/sprite_renderer.h"

#include <utility>

namespace pinion {
namespace {

constexpr float kMostParticles = 100'000;

void AdvanceParticles(World& world) {
    const ShownPoses poses(world);
    for (Particles2D& emitter : world.Each<Particles2D>()) {
        const Transform place = emitter.Local ? Transform{} : poses.Of(emitter.node);
        const uint32_t teleports = world.Info(emitter.node).teleports;
        if (std::exchange(emitter.teleports, teleports) != teleports || !emitter.started)
            emitter.lastOrigin = place.origin;
        emitter.Advance(place, FrameDeltaOf(world, emitter.node));
    }
}

// What takes the emitter's particles to the world.
Transform ParticleSpace(const DrawContext& context, const Particles2D& emitter) {
    if (emitter.Local) return context.Shown(emitter.node);
    const Parallax* layer = context.world.GetInParents<Parallax>(emitter.node);
    return {.origin = layer != nullptr ? context.ParallaxShift(layer->Factor) : Vec2{}};
}

void PaintEmitter(DrawContext& context, const Particles2D& emitter) {
    const World& world = context.world;
    const Transform space = ParticleSpace(context, emitter);
    const SpriteRenderer* sprite = world.GetInParents<SpriteRenderer>(emitter.node);
    const Color tint = sprite != nullptr ? sprite->Tint : Color{};
    const Vec2 picture = context.TextureSize(emitter.Texture, emitter.node);
    const FrameLayout* frames = emitter.Columns == 1 ? context.FramesOf(emitter.Texture, emitter.node) : nullptr;
    const int cells = frames != nullptr ? frames->count : emitter.Columns;
    Vec2 frame = picture.x > 0 ? Vec2{picture.x / static_cast<float>(cells), picture.y} : Vec2{1, 1};
    if (frames != nullptr) frame = frames->frameSize;
    const uint32_t material = context.MaterialOf(emitter.node, emitter.Texture, {}, emitter.Blend, emitter.Lit);
    const bool ySorted = sprite != nullptr && sprite->YSort;
    const DrawOrder order{Space::World, emitter.Order, ySorted, ySorted ? SortingY(context, sprite->node) : 0,
                          world.Info(emitter.node).serial};
    for (const Particle& particle : emitter.particles) {
        const auto age = static_cast<float>(emitter.clock - particle.born);
        const float life = age / particle.lifetime;
        const Vec2 size =
            Vec2{1, frame.y / frame.x} * (Lerp(emitter.StartSize, emitter.EndSize, life) * particle.scale);
        const Vec2 facing = particle.spin == 0 ? Vec2{1, 0} : Direction(particle.rotation + particle.spin * age);
        Transform quad = space * Transform::From(emitter.PositionOf(particle, age), facing, size);
        quad.origin = quad.Point({-0.5F, -0.5F});
        if (!QuadBounds(quad).Overlaps(context.visible)) continue;
        const int cell = std::min(static_cast<int>(life * static_cast<float>(cells)), cells - 1);
        context.list.Add(order, DrawQuad{quad, SheetFrame(picture, frame, cell),
                                         Lerp(emitter.StartColor, emitter.EndColor, life) * tint, material});
    }
}

} // namespace

void Particles2D::Prepare(World& world) {
    dice = Random(Random(world.Info(node).serial).Next());
    Reserve();
}

// Particles of one space make no sense in the other.
void Particles2D::SetLocal(bool local) {
    if (std::exchange(Local, local) != local) Clear();
}

// Those that are alive go on from where they are.
template <auto Member, class V> void Particles2D::SetForce(V value) {
    if (this->*Member == value) return;
    for (Particle& particle : particles) {
        const auto age = static_cast<float>(clock - particle.born);
        const float time = age - static_cast<float>(particle.since);
        const Vec2 position = PositionOf(particle, age);
        // Damping has taken away speed in proportion to the distance covered.
        particle.velocity += Gravity * time - (position - particle.position) * Damping;
        particle.position = position;
        particle.since = age;
    }
    this->*Member = value;
}

void Particles2D::SetEmitting(bool emitting) {
    burstDue = burstDue || (emitting && !Emitting);
    Emitting = emitting;
    started = started && emitting;
}

void Particles2D::Restart() {
    particles.clear();
    started = burstDue = false;
    owed = 0;
}

void Particles2D::Spawn(const Transform& place, float age) {
    const auto varied = [this] { return 1 - Variation * dice.Unit(); };
    Particle particle{.born = clock - age, .lifetime = Lifetime * varied(), .scale = varied()};
    particle.position = place.Point(Area * Vec2{dice.Range(-0.5F, 0.5F), dice.Range(-0.5F, 0.5F)});
    const Vec2 heading = pinion::Direction(Direction + Spread * dice.Range(-0.5F, 0.5F));
    particle.velocity = Normalized(place.Vector(heading)) * (Speed * varied());
    particle.rotation = dice.Range(0, 360);
    particle.spin = Spin * dice.Range(-1, 1);
    if (age < particle.lifetime) particles.push_back(particle);
}

void Particles2D::Emit(World& world, int count) {
    if (count < 0) Fail("Particles2D.Emit: count must be at least 0, not {}", count);
    const Transform place = Local ? Transform{} : world.WorldTransform(node);
    for (count = std::min(count, MaxParticles - Count()); count > 0; count--) Spawn(place, 0);
}

void Particles2D::Advance(const Transform& place, float dt) {
    clock += dt;
    std::erase_if(particles, [this](const Particle& particle) { return clock - particle.born >= particle.lifetime; });
    const bool starts = !std::exchange(started, Emitting) && Emitting;
    if (std::exchange(burstDue, false) || starts) {
        for (int count = std::min(Burst, MaxParticles - Count()); count > 0; count--) Spawn(place, 0);
    }
    owed = Emitting ? std::min(owed + Rate * dt, kMostParticles) : 0;
    // Each is born at its own moment and place within the frame, so a fast trail has no clumps.
    while (owed >= 1 && Count() < MaxParticles && dt > 0 && Rate > 0) {
        const float age = std::min(--owed / Rate, dt);
        Spawn({place.axisX, place.axisY, Lerp(place.origin, lastOrigin, age / dt)}, age);
    }
    owed -= std::floor(owed);
    lastOrigin = place.origin;
}

Vec2 Particles2D::PositionOf(const Particle& particle, float age) const {
    age -= static_cast<float>(particle.since);
    if (Damping * age < 1e-2F) return particle.position + (particle.velocity + Gravity * (age / 2)) * age;
    const Vec2 terminal = Gravity / Damping;
    return particle.position + terminal * age +
           (particle.velocity - terminal) * (-libm::Expm1(-Damping * age) / Damping);
}

void Particles2D::Paint(DrawContext& context) {
    for (const Particles2D& emitter : context.world.Each<Particles2D>()) {
        if (!emitter.particles.empty()) PaintEmitter(context, emitter);
    }
}

void Particles2D::Describe(Describer<Particles2D>& d) {
    using P = Particles2D;
    d.Named("Particles2D", "Throws out bursts and streams of small pictures, which never affect play.");
    d.Authored("Emitting", &P::Emitting, "Whether the stream runs. Turning it on also fires the burst.")
        .SetBy<&P::SetEmitting>();
    d.Authored("Rate", &P::Rate, "Particles a second in the stream.").Range(0, kMostParticles);
    d.Authored("Burst", &P::Burst, "Particles at once, whenever it starts to emit.").Range(0, kMostParticles);
    d.Authored("MaxParticles", &P::MaxParticles, "No more are born while this many live.").Range(1, kMostParticles);
    d.Authored("Lifetime", &P::Lifetime, "The most seconds that one lives.").Positive();
    d.Authored("Speed", &P::Speed, "The most metres a second that one starts with.");
    d.Authored("Direction", &P::Direction,
               "The middle of their headings, in degrees clockwise from the node's x axis.");
    d.Authored("Spread", &P::Spread, "The width of their headings, in degrees.").Range(0, 360);
    d.Authored("Variation", &P::Variation, "Each one's lifetime, speed and size are less by up to this part.")
        .Range(0, 1);
    d.Authored("Area", &P::Area, "The size of the box around the node in which they are born.").AtLeast(0);
    d.Authored("Gravity", &P::Gravity, "Their acceleration.").SetBy<&P::SetForce<&P::Gravity, Vec2>>();
    d.Authored("Damping", &P::Damping, "How quickly they lose speed, per second.")
        .AtLeast(0)
        .SetBy<&P::SetForce<&P::Damping, float>>();
    d.Authored("Spin", &P::Spin, "Each turns at up to this many degrees a second, either way.");
    d.Authored("StartSize", &P::StartSize, "Their width at birth, in metres.").AtLeast(0);
    d.Authored("EndSize", &P::EndSize, "Their width at death, in metres.").AtLeast(0);
    d.Authored("StartColor", &P::StartColor, "Their colour at birth.");
    d.Authored("EndColor", &P::EndColor, "Their colour at death.");
    d.Authored("Texture", &P::Texture, "Their picture; with none they are squares.").Asset(AssetKind::Texture);
    d.Authored("Columns", &P::Columns, "The picture is a row of this many frames, played once over a life.")
        .Range(1, 4096);
    d.Authored("Blend", &P::Blend, "How they combine with what is behind them.");
    d.Authored("Lit", &P::Lit, "Whether lights and darkness affect them.");
    d.Authored("Order", &P::Order, "Higher orders are drawn over lower ones.").Range(-kMaxOrder, kMaxOrder);
    d.Authored("Local", &P::Local, "They move with the node instead of staying where they were born.")
        .SetBy<&P::SetLocal>();
    d.Computed<&P::Count>("Count", "How many are alive.");
    d.Method<&P::Emit>("Emit", "count", "Throws out this many now, whether or not it is emitting.");
    d.Method<&P::Clear>("Clear", "", "Removes them all.");
    d.Hidden("started", &P::started).Cosmetic();
    d.Hidden("burstDue", &P::burstDue).Cosmetic();
    d.Hidden("owed", &P::owed).Cosmetic();
    d.Hidden("clock", &P::clock).Cosmetic();
    d.Hidden("dice", &P::dice).Cosmetic();
    d.Hidden("lastOrigin", &P::lastOrigin).Cosmetic();
    d.Hidden("teleports", &P::teleports).Cosmetic();
    d.Hidden("particles", &P::particles).Cosmetic();
    d.OnAdded<&P::Prepare>();
    d.OnChanged<&P::Reserve>();
    d.OnActiveChanged<&P::Restart>();
    d.System(Phase::View, AdvanceParticles);
}

} // namespace pinion
