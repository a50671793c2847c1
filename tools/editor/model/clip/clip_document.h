#pragma once

#include "anim/clip.h"
#include "content/xml_editor.h"
#include "editor/model/scene/field_commands.h"

namespace pinion::editor {

/// One element of a clip: a Property, RootMotion, Frames, Call or Sound.
struct ClipTrack {
    struct Key {
        /// In seconds. 0 when what is written cannot be read.
        float time = 0;
        /// A <Key>; or the track itself, where that happens at one time.
        const XmlElement* element = nullptr;
    };

    const XmlElement* element = nullptr;
    /// Such as `Sword: Rotation`.
    std::string label;
    /// Whether keys can be added to it.
    bool keyed = false;
    std::vector<Key> keys = {};
    /// Of its keys' values. Void for a script's field, or for one that is unknown.
    Type type = {};
};

/// A clip that is open for editing. Tracks and keys are counted in the order of the text. Each command is one undo
/// step; one that would give the clip a new error throws that instead, and changes nothing.
class ClipDocument : public EditedFile {
public:
    /// Throws an Error if the file is missing, is not well-formed, or is no clip.
    ClipDocument(EditedProject& project, std::string_view path);

    /// What the user knows the clip by.
    virtual std::string Title() const { return Path().substr(Path().rfind('/') + 1); }
    /// These are good until Revision() changes. The <Clip> is null only in a controller that has lost it.
    virtual const XmlElement* ClipElement() const { return &Xml().Root(); }
    const std::vector<ClipTrack>& Tracks() const;
    /// As the game reads it, without the tracks that are wrong.
    const Clip& Playable() const;
    /// The value that a new key at this time starts with: where the track is between its keys.
    std::string ValueAt(size_t track, float time) const;

    /// `kind` is an element's name. A keyed track needs its first key's value, and gets that key at `time`.
    size_t AddTrack(std::string_view kind, NamedValues attributes, float time, std::string_view value = {});
    void RemoveTrack(size_t track);
    /// Gives the key's index. One that is at this time already takes the value.
    size_t AddKey(size_t track, float time, std::string_view value);
    /// Gives its new index.
    size_t MoveKey(size_t track, size_t key, float time);
    /// A track goes with its last key.
    void RemoveKey(size_t track, size_t key);
    /// Of the clip, or of an element from Tracks(). An empty value takes the attribute out, unless it is a `Value`.
    void SetAttribute(const XmlElement& element, std::string_view name, std::string_view value);

protected:
    /// For a file that holds clips, which must call AdoptFirst itself.
    struct Unadopted {};
    ClipDocument(EditedProject& project, std::string_view path, Unadopted /*tag*/) : EditedFile(project, path) {}

    /// ClipElement() has become another.
    void ForgetClip() { readRevision_ = 0; }
    virtual void Apply(std::string_view label, const XmlEditor& editor);
    static void RefuseNewErrors(const std::vector<Diagnostic>& before, const std::vector<Diagnostic>& after);

private:
    State Adopt(XmlDocument xml) override;
    const ClipTrack& TrackAt(size_t track) const;
    const ClipTrack::Key& KeyAt(size_t track, size_t key) const;
    void Refresh() const;

    mutable std::vector<ClipTrack> tracks_;
    mutable Clip playable_;
    mutable std::vector<Diagnostic> errors_;
    mutable uint64_t readRevision_ = 0;
};

/// Writes an empty clip. Refuses to replace a file.
void CreateClip(EditedProject& project, std::string_view path);

/// What to give ClipDocument::AddTrack.
struct TrackChoice {
    std::string label;
    std::string kind;
    NamedValues attributes;
    std::string value = {};
};
/// The tracks that a clip on this node can have, with each field's value in the scene. The scene may be null.
std::vector<TrackChoice> ListTrackChoices(const SceneDocument* scene, NodeKey node);

} // namespace pinion::editor
