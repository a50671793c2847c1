#pragma once

#include "editor/editor.h"
#include "editor/file_actions.h"
#include "editor/model/files/asset_types.h"

namespace pinion::editor {

/// The open files of one kind, which have no tabs of their own. Each stays open, with its history, until it is closed.
template <class Document> class OpenDocuments {
public:
    /// Opens those of these types that have unsaved work to offer back.
    OpenDocuments(Editor& editor, std::initializer_list<AssetType> types) : editor_(editor) {
        for (const std::string& path : RecoverableFiles(editor.project)) {
            if (std::ranges::count(types, TypeOfAsset(editor.project.Files(), path)) > 0)
                editor.Try([&] { Open(path); });
        }
    }

    /// Throws an Error if it cannot.
    Document& Open(std::string_view path) {
        for (const std::unique_ptr<Document>& document : documents_) {
            if (document->Path() == NormalizePath(path)) return *document;
        }
        return *documents_.emplace_back(std::make_unique<Document>(editor_.project, path));
    }
    /// Null unless it is still open.
    Document* Find(const EditedFile* file) const {
        const auto found = std::ranges::find_if(documents_, [&](const auto& each) { return each.get() == file; });
        return found != documents_.end() ? found->get() : nullptr;
    }
    /// Drops its unsaved work, and does not ask. False if it is not one of these.
    bool Close(EditedFile& file) {
        if (Find(&file) == nullptr) return false;
        file.DiscardRecovery();
        std::erase_if(documents_, [&](const auto& each) { return each.get() == &file; });
        return true;
    }
    /// The user never asked to have them open, so is not asked about one that has no edits and is gone or broken.
    void CloseLostFiles() {
        std::erase_if(documents_, [this](const auto& each) {
            return !each->Conflict().empty() && !each->Modified() && !editor_.dialogs.Showing();
        });
    }
    /// Runs a command once this frame is drawn.
    void Later(const Document* document, std::function<void(Document&)> work) {
        editor_.Later([this, document, command = std::move(work)] {
            if (Document* open = Find(document)) command(*open);
        });
    }
    const std::vector<std::unique_ptr<Document>>& All() const { return documents_; }

private:
    Editor& editor_;
    std::vector<std::unique_ptr<Document>> documents_;
};

} // namespace pinion::editor
