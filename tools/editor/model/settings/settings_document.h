#pragma once

#include "content/xml_editor.h"
#include "editor/model/scene/field_commands.h"

#include <optional>
#include <vector>

namespace pinion::editor {

/// From the root: the place of each element among its parent's children.
using ElementPath = std::vector<size_t>;

/// project.xml or audio.xml, open for editing. Each command is one undo step. One that the game's own reader would
/// refuse throws that Error instead, and changes nothing.
class SettingsDocument : public EditedFile {
public:
    /// Throws an Error if the file is missing, is not well-formed, or has another root.
    SettingsDocument(EditedProject& project, std::string_view path);

    /// Throws an Error if there is no such element.
    const XmlElement& At(const ElementPath& path) const;

    /// An empty value takes the attribute out.
    void SetValue(const ElementPath& element, std::string_view name, std::string_view value);
    /// After the last of its name, or else last. Empty values are left out.
    ElementPath Add(const ElementPath& parent, std::string_view name, NamedValues attributes = {});
    /// With the comments that belong to it.
    void Remove(const ElementPath& element);
    /// The root's first child of this name, which is added if need be. For use inside Group.
    ElementPath Section(std::string_view name);

    /// These two are for an attribute that is a list of words, such as an action's keys.
    void AddWord(const ElementPath& element, std::string_view name, std::string_view word);
    void RemoveWord(const ElementPath& element, std::string_view name, std::string_view word);

    /// Where <Keys Player="…"> has that player's keys for an action, if it has any. Player 0's are on the action.
    std::optional<ElementPath> FindKeysOf(const ElementPath& action, int player) const;
    /// The same, added if need be. For use inside Group.
    ElementPath KeysOf(const ElementPath& action, int player);

private:
    /// For an input action, the elements with other players' keys for it. They are renamed and removed with it.
    std::vector<ElementPath> OtherKeysOf(const ElementPath& action) const;
    State Adopt(XmlDocument xml) override;
    std::optional<Error> FirstError(const XmlDocument& xml) const;
    void Apply(std::string_view label, const XmlEditor& editor, std::string_view attribute = {});
};

/// Writes an audio.xml with no events. Refuses to replace a file.
void CreateAudioFile(EditedProject& project);

} // namespace pinion::editor
