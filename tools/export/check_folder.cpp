#include "export/check_folder.h"

#include "bindings/bindings.h"
#include "content/xml_reading.h"
#include "platform/picture.h"
#include "project/text_check.h"
#include "shaders/project_shaders.h"
#include "sim/check.h"
#include "sim/saves/save_folder.h"

namespace pinion::shipping {

void CheckFolder(const std::string& folder, Diagnostics& diagnostics) {
    const Engine engine(BindScriptApi);
    ReadOrReport(diagnostics, {}, [&] {
        OpenProject project(engine, folder, diagnostics);
        WarnOfSavesLeftBehind(project.project, diagnostics);
        CheckProject(project);
        project::CheckTexts(project);
        if (const std::string& icon = project.project.icon; !icon.empty())
            project.library.TryGet(icon, &LoadPicture, {Name(kProjectFile), 1, 1});
        shaders::CheckShaders(project, CheckMedia(project.library, diagnostics));
    });
}

} // namespace pinion::shipping
