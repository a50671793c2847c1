#pragma once

#include "editor/editor.h"
#include "editor/scene/explored_overlay.h"
#include "editor/scene/node_shapes.h"
#include "editor/scene/scene_camera.h"
#include "editor/widgets/picture_view.h"

namespace pinion {
struct Light2D;
}

namespace pinion::editor {

/// The scene as the game would draw it, under a grid and outlines. It is made anew only when it would differ.
class ScenePicture {
public:
    explicit ScenePicture(Editor& editor) : editor_(editor) {}

    void Show(const SceneCamera& camera);
    /// Takes the camera that EachShape goes by, and shows nothing.
    void Prepare(const SceneCamera& camera);
    /// As they were shown last.
    void EachShape(FunctionRef<void(const NodeShape&)> visit);
    /// Whether the user has hidden it, or a node above it.
    bool IsHidden(NodeId node) const;
    /// Those of the selection's primary node. Good until the next Show.
    const std::vector<NodeShape>& PrimaryShapes() const { return primaryShapes_; }

    /// What exploring last saw of the scene in front, or null.
    const explore::SceneCoverage* Coverage();

    /// Whether widgets that are anchored to the screen show.
    bool hud = true;
    bool explored = true;
    /// Whether lights, darkness and post effects do.
    bool effects = true;

private:
    struct Inputs {
        SceneCamera camera;
        uint64_t preview = 0;
        uint64_t selection = 0;
        float snapStep = 0;
        bool grid = false;
        bool allAreas = false;
        bool hud = false;
        /// The revision of the coverage that shows, or 0.
        uint64_t coverage = 0;
        bool effects = false;
        uint64_t marks = 0;

        bool operator==(const Inputs&) const = default;
    };

    void DisableHidden();
    void AddWidgetOutline(const NodeShape& shape, const SceneCamera& camera);
    void AddGrid(const SceneCamera& camera);
    void AddOutline(const NodeShape& shape, bool selected, const SceneCamera& camera);
    void AddOutlines(const SceneCamera& camera);
    void AddCameraFrames();
    void AddLightReach(const Light2D& light);

    Editor& editor_;
    Inputs shown_;
    ExploredOverlay explored_;
    DrawList list_;
    PictureView view_;
    std::vector<NodeShape> primaryShapes_;
    std::vector<Vec2> outline_;
    /// The nodes that are disabled in the preview only because they are hidden.
    std::vector<NodeKey> disabled_;
};

inline constexpr Color kAnchorColor{0.7F, 0.55F, 1, 0.6F};
inline constexpr Color kSelectionColor{1, 0.68F, 0.25F, 1};

/// In the pixels that the game is laid out in.
Vec2 GameScreenSize(const World& world);

/// The tip of a hitbox's arrow lies this many metres out for each unit of knockback.
inline constexpr float kKnockbackArrowScale = 0.2F;
inline constexpr Color kKnockbackColor{1, 0.82F, 0.62F, 1};
Vec2 KnockbackTip(const NodeShape& shape);

} // namespace pinion::editor
