#pragma once

#include "anim/ease.h"
#include "anim/field_path.h"
#include "anim/ticks.h"

namespace pinion {

/// The node that a track acts on.
struct TrackTarget {
    /// No node when the path leads nowhere.
    NodeId Find(const World& world, NodeId animator) const {
        return path.Empty() ? animator : world.Find(animator, path.View());
    }

    /// From the Animator's node.
    Name path;
    /// It is no error for the target to be missing.
    bool optional = false;
    SourcePosition position;
};

/// A value as a clip gives it.
struct ClipValue {
    /// Void for a script's field, whose type is known only in play, and for a node or points.
    Value value;
    /// As written. For a node, a path from the track's target.
    Name text = {};
    std::vector<Vec2> points = {};
};

struct ClipKey : ClipValue {
    Ticks time = 0;
    /// Shapes the way to this key. By default ints step, and other numbers are linear.
    std::optional<Ease> ease = {};
    SourcePosition position = {};
};

/// Frames are read into these too.
struct PropertyTrack {
    /// Stands for the target and the field: the same in every clip, and in every version of one.
    uint64_t Id() const { return target.path.Hash() * 31 + field.Text().Hash(); }

    TrackTarget target;
    FieldPath field;
    /// At least one, in rising order of time.
    std::vector<ClipKey> keys = {};
    /// Keys are added to the value that the field had when the clip started.
    bool relative = false;
    /// It only picks a sprite's picture.
    bool picture = false;
};

struct ClipSound {
    Name event;
    float volume = 1;
    float pitch = 1;
    /// It comes from its target's place in the world.
    bool positional = false;
};

/// A call of a method, or else a sound.
struct ClipCall {
    Ticks time = 0;
    TrackTarget target;
    MemberOwner owner = {};
    /// Null for a method of a script.
    const Method* method = nullptr;
    Name scriptMethod = {};
    std::vector<Kind> parameters = {};
    std::vector<ClipValue> arguments = {};
    std::optional<ClipSound> sound = {};
};

/// Its keys are offsets from where the clip started.
struct RootMotionTrack {
    TrackTarget target;
    std::vector<ClipKey> keys;
};

struct Clip {
    /// 0 for a single pose, or else at least a millisecond.
    Ticks length = 0;
    bool loop = false;
    std::vector<PropertyTrack> properties;
    std::vector<RootMotionTrack> rootMotions;
    /// In order of time.
    std::vector<ClipCall> calls;
};

} // namespace pinion
