#pragma once

#include "api/file_formats.h"
#include "editor/editor.h"
#include "editor/model/settings/settings_document.h"
#include "editor/widgets/field_widget.h"

#include <functional>
#include <memory>
#include <set>

namespace pinion::editor {

/// project.xml or audio.xml as rows to fill in. The rows come from the tables of the file reference. Play and Export
/// read these files from the disk, so each edit is saved at once.
class Form {
public:
    using Command = std::function<void(SettingsDocument&)>;

    Form(Editor& editor, std::string_view path);

    /// Opens the file if it can. When it is there and cannot be read, says why and gives false.
    bool Prepare();
    /// Null before Prepare, and while there is no such file.
    SettingsDocument* Document() const { return document_.get(); }
    /// If it is this form's.
    bool Close(const EditedFile& file);
    /// In every frame.
    void SaveEdits();
    /// Through Editor::Later.
    void Run(Command command);
    /// At once. An audio.xml is made if there is none.
    void RunNow(const Command& command);

    const api::FormatElement& Described(std::string_view id) const;
    /// `element` may be null, for a child of the root that its first edit then adds. Landmarks start with `prefix`.
    void DrawRow(const api::FormatElement& format, const api::FormatAttribute& attribute, const XmlElement* element,
                 const ElementPath& path, std::string_view prefix);
    /// Each child of this kind under a heading that folds, and a button that asks for a new one.
    /// `tools` adds to the first line of each.
    void DrawChildren(const api::FormatElement& format, const XmlElement* parent, const ElementPath& path,
                      const std::function<void(const XmlElement&)>& tools = {});
    /// A bar with a title, and a button that removes the element. False while it is folded.
    bool DrawHeading(std::string_view title, std::string_view detail, const ElementPath& path, bool startsOpen);

private:
    FieldSpec SpecOf(const api::FormatElement& format, const api::FormatAttribute& attribute) const;
    void AskForChild(const api::FormatElement& format, const ElementPath& parent);

    Editor& editor_;
    std::string path_;
    std::vector<api::FileFormat> formats_;
    std::unique_ptr<SettingsDocument> document_;
    std::optional<Diagnostic> unreadable_;
    uint64_t triedAt_ = 0;
    uint64_t savedAt_ = 0;
    std::map<std::string, bool, std::less<>> unfolded_;
};

/// A dim title over a group of rows.
void FormSection(std::string_view title);

} // namespace pinion::editor
