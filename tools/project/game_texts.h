#pragma once

#include "content/library.h"

#include <optional>
#include <set>

namespace pinion::project {

/// Something that the player reads, at one place where it is written.
struct GameText {
    std::string context;
    std::string text;
    std::string plural;
    SourcePosition position;
    bool translated = true;
    /// Whether its braces are bindings, and its brackets tags. A script's text may be given to any widget.
    bool binds = false;
    bool markup = false;
    /// The widget's own, which is empty for that of its theme or the project. Nothing for a script's text.
    std::optional<std::string> font = {};
};

struct GameTexts {
    /// Those of scenes and prefabs, of scripts, and of the data files that project.xml lists. Without the tests'.
    std::vector<GameText> all;
    /// Each that a theme names, and each that anything does.
    std::set<std::string> themeFonts;
    std::set<std::string> fonts;
};

/// What is wrong with a file goes to `diagnostics`, or to the library's, and the file is left out.
GameTexts CollectTexts(Library& library, Diagnostics& diagnostics);
/// Whether there is anything to translate in it, besides bindings, tags, digits and signs.
bool HasWords(const GameText& text);

} // namespace pinion::project
