#pragma once

#include "text/font.h"

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

struct ImFont;

namespace pinion::editor {

/// The fonts of one Gui. Dear ImGui draws only glyphs that were put in its atlas beforehand, and there are too many to
/// put in all. So those of other scripts, such as Chinese, are added after they are first needed.
class Fonts {
public:
    /// Between frames. The font texture must then be uploaded again.
    void Build(float scale);
    void Need(char32_t character);
    bool HasNeeds() const { return !needed_.empty(); }
    /// Looks in the built-in font, these files and the system's fonts. True if Build would now add something.
    bool FindNeeded(const std::vector<std::string>& files);

private:
    struct Source {
        std::string path;
        std::string bytes = {};
        /// Nothing when the file is missing or damaged.
        std::optional<Font> font = {};
        /// The first and last character of each run that is taken from it, and then 0.
        std::vector<uint16_t> ranges = {0};
    };

    Source& SourceAt(const std::string& path);
    void Add(BuiltInFont font, float size, const uint16_t* ranges);

    /// The atlas points into them.
    std::deque<Source> sources_;
    std::set<char32_t> asked_;
    std::vector<char32_t> needed_;
};

/// Tells the current Gui's Fonts of the characters that the current font lacks.
void NeedGlyphs(std::string_view text);
ImFont* HeadingFont();
ImFont* MonospaceFont();

} // namespace pinion::editor
