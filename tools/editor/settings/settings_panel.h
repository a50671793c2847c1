#pragma once

#include "editor/settings/export_page.h"
#include "editor/settings/input_page.h"
#include "editor/shell/closable_panel.h"
#include "platform/sound/audio_player.h"

namespace pinion::editor {

/// The Project menu, and the tab with its forms: settings, input actions, sound events and export.
class SettingsPanel : public ClosablePanel {
public:
    explicit SettingsPanel(Editor& editor) : ClosablePanel(editor, "Project") {}

    void Update() override;
    void Draw() override;
    void DrawMenus() override;
    EditedFile* File() override;
    bool CloseFile(EditedFile& file) override { return project_.Close(file) || audio_.Close(file); }
    bool Busy() const override { return input_.Listening() || export_.Running(); }

private:
    enum class Page { General, Input, Sound, Export };

    void DrawGeneral();
    void DrawSound();
    void Listen(std::string_view event);

    Form project_{editor_, kProjectFile};
    Form audio_{editor_, kAudioFile};
    InputPage input_{editor_, project_};
    ExportPage export_{editor_, project_};
    Page page_ = Page::General;
    /// Made when it is first needed, since it opens the sound device.
    std::unique_ptr<AudioPlayer> player_;
    Random random_{1};
};

} // namespace pinion::editor
