#pragma once

#include "editor/editor.h"
#include "editor/widgets/choice_list.h"

namespace pinion::editor {

/// The button under the inspector, and its list of components and script classes.
class AddComponentMenu {
public:
    explicit AddComponentMenu(Editor& editor) : editor_(editor) {}
    void Draw(const SceneNode& node);

private:
    void Fill(const SceneNode& node);
    void Explain(const SceneNode& node, const Choice& choice) const;
    void Add(const Choice& choice);

    Editor& editor_;
    ChoiceList list_;
};

} // namespace pinion::editor
