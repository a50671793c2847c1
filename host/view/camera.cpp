#include "view/camera.h"

#include "reflect/describer.h"
#include "view/camera_follow.h"
#include "view/corrections.h"
#include "view/sprite_renderer.h"
#include "view/viewport2d.h"

#include <tuple>
#include <utility>

namespace pinion {
namespace {

void AimMouse(World& world, const Camera& camera) {
    const float metres = 1 / (world.settings.pixelsPerUnit * camera.Zoom);
    world.input.screenToWorld = {{metres, 0}, {0, metres}, camera.Position - world.input.ScreenSize * (metres / 2)};
}

void Adopt(Camera& camera, const CameraView& view) {
    camera.Position = view.center;
    camera.Zoom = view.zoom;
}

// The first step of a scene already sees its camera, and every step sees the window's new size.
void PrepareCamera(World& world) {
    Camera& camera = world.Service<Camera>();
    if (!world.Alive(camera.Current)) Adopt(camera, ViewThrough(world, Camera::Leading(world), world.input.ScreenSize));
    AimMouse(world, camera);
}

void BlendToLeadingCamera(World& world, Camera& camera, bool snap) {
    const VirtualCamera2D* leading = Camera::Leading(world);
    const NodeId node = leading != nullptr ? leading->node : NodeId{};
    if (node != camera.Current) {
        camera.blendFrom = {camera.Position, camera.Zoom};
        // A camera that is gone went with its scene, and there is nothing to come over from.
        camera.blendProgress = world.Alive(camera.Current) ? 0 : 1;
        camera.Current = node;
    }
    const bool cut = snap || leading == nullptr || leading->BlendTime <= 0;
    camera.blendProgress =
        cut ? 1 : std::min(camera.blendProgress + FrameDeltaOf(world, node) / leading->BlendTime, 1.F);

    const CameraView goal = ViewThrough(world, leading, world.input.ScreenSize);
    if (camera.blendProgress >= 1) return Adopt(camera, goal);
    const float eased = camera.blendProgress * camera.blendProgress * (3 - 2 * camera.blendProgress);
    // Blending the view's size rather than the zoom keeps it inside limits that both cameras share.
    Adopt(camera, {Lerp(camera.blendFrom.center, goal.center, eased),
                   1 / Lerp(1 / camera.blendFrom.zoom, 1 / goal.zoom, eased)});
}

float ShakeReach(const Camera& camera) {
    return camera.shakeLeft > 0 ? camera.shakeStrength * camera.shakeLeft / camera.shakeSeconds : 0;
}

// In real time, so that a shake plays through a hit stop. It picks a new direction 60 times a second on any screen.
void AdvanceShake(Camera& camera, float dt) {
    const auto tick = [&] { return std::ceil(camera.shakeLeft * 60); };
    const float tickBefore = tick();
    const float reach = ShakeReach(camera);
    camera.shakeLeft = std::max(camera.shakeLeft - dt, 0.F);
    if (reach == 0) {
        camera.shakeOffset = {};
    } else if (tick() != tickBefore || camera.shakeOffset == Vec2{}) {
        const float angle = AngleOf(camera.shakeOffset) + camera.shakeRandom.Range(110, 250);
        camera.shakeOffset = Direction(angle) * (reach * camera.ShakeScale);
    }
}

void UpdateCamera(World& world) {
    Camera& camera = world.Service<Camera>();
    const bool snap = std::exchange(camera.snapRequested, false);
    for (CameraFollow2D& follow : world.Each<CameraFollow2D>()) follow.Follow(world, ShownPoses(world), snap);
    BlendToLeadingCamera(world, camera, snap);
    AdvanceShake(camera, world.time.RealDelta);
    AimMouse(world, camera);
    camera.gameSeconds += world.time.Delta;
}

} // namespace

void Camera::Shake(float strength, float seconds) {
    if (strength < 0) Fail("camera.Shake: strength must be at least 0, not {}", strength);
    if (seconds <= 0) Fail("camera.Shake: seconds must be above 0, not {}", seconds);
    if (strength < ShakeReach(*this)) return;
    shakeStrength = strength;
    shakeSeconds = shakeLeft = seconds;
}

Vec2 Camera::ToScreen(const World& world, Vec2 point) const {
    return (point - Position) * (world.settings.pixelsPerUnit * Zoom) + world.input.ScreenSize / 2;
}

Vec2 Camera::ToWorld(const World& world, Vec2 point) const {
    return (point - world.input.ScreenSize / 2) / (world.settings.pixelsPerUnit * Zoom) + Position;
}

Vec2 Camera::ViewSize(const World& world) const {
    return world.input.ScreenSize / (world.settings.pixelsPerUnit * Zoom);
}

CameraView Camera::Shown(World& world, Vec2 screenSize) const {
    const VirtualCamera2D* current = world.Get<VirtualCamera2D>(Current);
    if (current == nullptr) current = Leading(world);
    CameraView view = blendProgress < 1 && world.Alive(Current) ? CameraView{Position, Zoom}
                                                                : ViewThrough(world, current, screenSize);
    view.center += shakeOffset;
    return view;
}

const VirtualCamera2D* Camera::Leading(const World& world, int player) {
    const VirtualCamera2D* best = nullptr;
    const auto rank = [&](const VirtualCamera2D& c) {
        return std::tuple(world.input.HasJoined(c.Player), c.Priority, c.Player != kEveryone,
                          world.Info(c.node).serial);
    };
    for (const VirtualCamera2D& camera : world.Each<VirtualCamera2D>()) {
        if (world.Get<Viewport2D>(camera.node) != nullptr) continue;
        if (player != kEveryone && camera.Player != kEveryone && camera.Player != player) continue;
        if (best == nullptr || rank(camera) > rank(*best)) best = &camera;
    }
    return best;
}

CameraView ViewThrough(World& world, const VirtualCamera2D* camera, Vec2 screenSize) {
    if (camera == nullptr) return {};
    const ShownPoses poses(world);
    Vec2 focus = poses.Of(camera->node).origin;
    if (const CameraFollow2D* follow = world.Get<CameraFollow2D>(camera->node)) {
        focus = follow->HasFocus() ? follow->Focus : follow->RestingFocus(world, poses);
    }
    if (const Corrections* corrections = world.Provider<Corrections>())
        focus += corrections->Of(world, camera->node).focus;
    const Vec2 viewSize = screenSize / (world.settings.pixelsPerUnit * camera->Zoom);
    return {camera->Limited(focus + camera->Offset, viewSize), camera->Zoom};
}

FollowedNode FollowedBy(const World& world, const VirtualCamera2D& camera) {
    constexpr float kLeastTravel = 1e-4F;
    FollowedNode followed{camera.node, {1, 1}};
    if (const CameraFollow2D* follow = world.Get<CameraFollow2D>(camera.node)) {
        // At rest it belongs with the ground that it stands on.
        const auto moves = [](float travel) { return std::abs(travel) > kLeastTravel ? 1.F : 0.F; };
        followed = {follow->followed, {moves(follow->travel.x), moves(follow->travel.y)}};
    }
    if (!world.Alive(followed.node)) return {};
    // A bare point stands for the character that it is on. A node at the origin only groups others.
    const NodeId parent = world.Parent(followed.node);
    const bool isBare = world.ChildCount(followed.node) == 0 && world.Get<SpriteRenderer>(followed.node) == nullptr;
    if (isBare && parent && world.Position(parent) != Vec2{}) followed.node = parent;
    return followed;
}

void Camera::Describe(Describer<Camera>& d) {
    d.Named("camera", "The view that the scene's cameras give. With no camera, the origin is in the middle.");
    d.ReadOnly("Position", &Camera::Position, "The middle of the view in the world, without the shake.").Cosmetic();
    d.ReadOnly("Zoom", &Camera::Zoom, "The zoom in use, also during a blend.");
    d.ReadOnly("Current", &Camera::Current, "The node of the camera in use, or null.");
    d.Computed<&Camera::ViewSize>("ViewSize", "How much of the world can be seen, in metres.");
    d.Writable("ShakeScale", &Camera::ShakeScale, "Multiplies every shake; 0 suits players who dislike it.")
        .Range(0, 10);
    d.Method<&Camera::Shake>("Shake", "strength, seconds = 0.3",
                             "Shakes the view by up to this many metres, fading out. A stronger shake wins.");
    d.Method<&Camera::Snap>("Snap", "", "Ends blends and smoothing at the end of this frame, as a cut.");
    d.Method<&Camera::ToScreen>("ToScreen", "point", "A point of the world, in pixels of the visible area.");
    d.Method<&Camera::ToWorld>("ToWorld", "point", "A pixel of the visible area, in the world.");
    d.Hidden("blendFrom", &Camera::blendFrom).Cosmetic();
    d.Hidden("blendProgress", &Camera::blendProgress);
    d.Hidden("snapRequested", &Camera::snapRequested);
    d.Hidden("shakeStrength", &Camera::shakeStrength).Cosmetic();
    d.Hidden("shakeSeconds", &Camera::shakeSeconds).Cosmetic();
    d.Hidden("shakeLeft", &Camera::shakeLeft).Cosmetic();
    d.Hidden("shakeOffset", &Camera::shakeOffset).Cosmetic();
    d.Hidden("shakeRandom", &Camera::shakeRandom).Cosmetic();
    d.Hidden("stepMoves", &Camera::stepMoves).Cosmetic();
    d.Hidden("gameSeconds", &Camera::gameSeconds).Cosmetic();
    d.System(Phase::Interface, PrepareCamera);
    d.System(Phase::BeforeStep, [](World& world) { BeginStepMoves(world, world.Service<Camera>().stepMoves); });
    d.System(Phase::AfterSteps, [](World& world) { EndStepMoves(world, world.Service<Camera>().stepMoves); });
    d.System(Phase::View, UpdateCamera);
}

} // namespace pinion
