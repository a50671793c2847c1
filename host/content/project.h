#pragma once

#include "content/picture_settings.h"
#include "content/text_settings.h"
#include "core/files.h"
#include "world/world.h"

#include <optional>

namespace pinion {

inline constexpr std::string_view kProjectFile = "project.xml";

class XmlDocument;

/// The keys of one action in one set of keys.
struct ActionKeys {
    std::vector<Name> keys;
    std::vector<Name> negativeKeys;

    bool operator==(const ActionKeys&) const = default;
};

/// An input action and what is bound to it. Names are spelled as in content/input_names.h.
struct InputAction {
    Name name;
    bool isAxis = false;
    /// Keys and mouse buttons: a Button's `Keys`, or an Axis's `Positive`.
    std::vector<Name> keys = {};
    std::vector<Name> negativeKeys = {};
    /// A Button's `Gamepad`, or an Axis's `GamepadPositive`.
    std::vector<Name> gamepadButtons = {};
    std::vector<Name> negativeGamepadButtons = {};
    /// An Axis's `Gamepad`.
    std::vector<Name> gamepadAxes = {};
    /// A stick that leans less than this far, in whatever direction, counts as centred.
    float deadZone = 0.2F;
    /// For players who share a keyboard: the sets of keys from 1 on. The keys above are set 0.
    std::array<ActionKeys, kMaxPlayers - 1> otherKeys = {};

    bool operator==(const InputAction&) const = default;
};

/// A path from the project's root, which may have wildcards.
struct ExportPattern {
    std::string text;
    SourcePosition position;

    bool operator==(const ExportPattern& other) const { return text == other.text; }
};

/// What project.xml says. Paths are normalised, and name files that exist.
struct Project {
    /// The folder's name, unless the file gives one.
    std::string name;
    /// Names the save folder. Empty in a project that has none, whose folder has its name.
    std::string id;
    /// The earlier Id or Name whose saved games a player keeps. Empty if the file says that there was none.
    std::optional<std::string> savesFrom;
    /// A picture. Empty for Pinion's own.
    std::string icon;
    std::string start;
    std::vector<std::string> persistent;
    int players = 1;
    float fixedRate = 60;
    Vec2 gravity{0, 20};
    Vec2 window{1280, 720};
    /// Zero unless the file fixes the visible area.
    Vec2 resolution;
    PictureSettings picture;
    float pixelsPerUnit = 32;
    /// The project's own, then those of kMenuActions that it does not define. Numbered as in FrameInput.
    std::vector<InputAction> actions;

    /// The patterns of `<Export>`.
    std::vector<ExportPattern> exportInclude;
    std::vector<ExportPattern> exportExclude;
    TextSettings text;

    WorldSettings Settings() const;
    bool operator==(const Project&) const = default;
};

/// What becomes of a project.xml that is wrong or missing. Tools that mend projects only have that reported: what can
/// be read of it holds, and the rest is as by default.
enum class ProjectErrors { Refuse, Report };

/// Reports every problem of project.xml. To refuse it, then throws the first as an Error.
Project LoadProject(const Folder& folder, Diagnostics& diagnostics, ProjectErrors errors = ProjectErrors::Refuse);
/// What the folder's project would be with this as its project.xml. Throws the first problem as an Error.
Project ReadProject(const Folder& folder, const XmlDocument& document);

} // namespace pinion
