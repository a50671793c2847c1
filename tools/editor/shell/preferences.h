#pragma once

#include "core/math.h"

#include <string>
#include <vector>

namespace pinion::editor {

struct RecentProject {
    std::string folder;
    /// The scene or prefab that was open last.
    std::string document = {};

    bool operator==(const RecentProject&) const = default;
};

/// What the editor remembers between runs, for all projects. Sizes of panels are in heights of the font.
struct Preferences {
    /// Puts it first in the list.
    RecentProject& NoteOpened(const std::string& folder);

    Vec2 window{1280, 720};
    float scale = 1;
    float leftWidth = 16;
    float rightWidth = 22;
    float bottomHeight = 11;
    float leftBottomHeight = 18;
    bool grid = true;
    bool snap = true;
    bool allAreas = true;
    /// In metres.
    float snapStep = 0.25F;
    std::vector<RecentProject> recent;

    bool operator==(const Preferences&) const = default;
};

/// `pinion/editor.xml` in the XDG configuration folder.
std::string PreferencesFile();
/// A missing file gives the defaults. Throws an Error for one that is damaged, or of a newer version.
Preferences LoadPreferences(const std::string& file);
void SavePreferences(const Preferences& preferences, const std::string& file);

} // namespace pinion::editor
