#pragma once

#include "view/draw_context.h"
#include "view/virtual_camera.h"

namespace pinion {

/// The `camera` service: the view that results from the scene's cameras.
struct Camera {
    static void Describe(Describer<Camera>& d);

    void Shake(float strength, float seconds);
    void Snap() { snapRequested = true; }
    Vec2 ToScreen(const World& world, Vec2 point) const;
    Vec2 ToWorld(const World& world, Vec2 point) const;
    Vec2 ViewSize(const World& world) const;

    /// What to draw, with the shake. It is right before the first frame too.
    CameraView Shown(World& world, Vec2 screenSize) const;
    /// The camera that the main view is of, or is coming over to. Null when there is none. For a player, it is the
    /// best of their own and everyone's.
    static const VirtualCamera2D* Leading(const World& world, int player = kEveryone);

    Vec2 Position;
    float Zoom = 1;
    NodeId Current;
    float ShakeScale = 1;

    CameraView blendFrom;
    /// From 0 to 1.
    float blendProgress = 1;
    bool snapRequested = false;

    float shakeStrength = 0;
    float shakeSeconds = 0;
    float shakeLeft = 0;
    Vec2 shakeOffset;
    Random shakeRandom{0x5AE};

    /// In the snapshot because cameras follow shown positions, and the mouse is aimed through the camera.
    std::vector<StepMove> stepMoves;
    double gameSeconds = 0;
};

/// What a camera sees on a screen of this size, with no blend and no shake.
CameraView ViewThrough(World& world, const VirtualCamera2D* camera, Vec2 screenSize);
FollowedNode FollowedBy(const World& world, const VirtualCamera2D& camera);

} // namespace pinion
