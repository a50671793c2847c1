#pragma once

#include <string>
#include <vector>

namespace pinion::editor {

struct Choice {
    std::string text;
    /// Dim, at the right. The search looks at it too.
    std::string detail = {};
    /// For the list's user.
    size_t tag = 0;
};

/// A search box over a list, for a popup or a dialog: type to narrow it, and choose with a click, or arrows and Enter.
class ChoiceList {
public:
    /// True when the user chooses Highlighted(). The height is in heights of the font.
    bool Draw(const char* hint, float height);
    /// Null when nothing matches.
    const Choice* Highlighted() const {
        return highlighted_ < matches_.size() ? &choices[matches_[highlighted_]] : nullptr;
    }

    /// Fill it before the first Draw.
    std::vector<Choice> choices;

private:
    void Filter();

    std::string search_;
    std::vector<size_t> matches_;
    size_t highlighted_ = 0;
    bool started_ = false;
};

} // namespace pinion::editor
