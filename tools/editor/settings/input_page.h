#pragma once

#include "content/input_names.h"
#include "editor/settings/form.h"

namespace pinion::editor {

/// The project's input actions. A binding is made by pressing the key or the button.
class InputPage {
public:
    InputPage(Editor& editor, Form& form) : editor_(editor), form_(form) {}

    void Draw();
    /// A gamepad sends the editor no events, so frames must keep coming.
    bool Listening() const { return capture_.has_value(); }

private:
    /// One list of an action's bindings.
    struct Bindings {
        ElementPath action;
        std::string_view attribute;
        InputKind kind = InputKind::Key;
        int player = 0;

        void Add(SettingsDocument& document, const std::string& input) const;
    };
    struct Capture {
        Bindings bindings;
        std::string pressed = {};
        int framesSince = 0;
    };

    void DrawAction(const XmlElement& element, const api::FormatElement& format, const ElementPath& path,
                    const std::string& name);
    void DrawBindings(const api::FormatAttribute& attribute, const Bindings& bindings, std::string_view action);
    void DrawMenuActions(const XmlElement& root);
    void AskForAction(const char* kind);
    void AskForBinding(const Bindings& bindings);
    std::string_view PressedNow(InputKind kind) const;
    void DrawCapture();

    Editor& editor_;
    Form& form_;
    std::optional<Capture> capture_;
};

} // namespace pinion::editor
