#include "bindings/bindings.h"
#include "cli/commands.h"
#include "cli/planned_writes.h"
#include "content/library.h"
#include "content/locale.h"
#include "project/catalog_files.h"
#include "sim/engine.h"

namespace pinion::cli {

void AddTextsCommand(Command root) {
    struct Options {
        std::string folder;
        std::string locale;
        bool dryRun = false;
    };
    const auto options = std::make_shared<Options>();
    Command command =
        root.Add("texts", "Collect the game's texts for translators, and add the new ones to each .po file",
                 "pinion texts my-game --add de");
    command.ProjectFolder(options->folder);
    command.Text("--add", options->locale, "Start a .po file for this language, such as de or pt_BR", "LOCALE");
    command.Flag("--dry-run", options->dryRun, "List the files that would change, and write nothing");
    command.OnRun([options] {
        const std::string locale = NormalizeLocale(options->locale);
        if (locale.empty() && !options->locale.empty())
            throw WrongCommandLine{
                fmt::format("--add: '{}' is not a locale such as de, pt_BR or zh_Hant", options->locale)};
        const Engine engine(BindScriptApi);
        return CarryOut(options->folder, options->dryRun, "every file is up to date",
                        [&](const Folder& folder, Diagnostics& diagnostics) {
                            Library library(folder, engine.registry, diagnostics);
                            return project::PlanCatalogs(library, locale, diagnostics);
                        });
    });
}

} // namespace pinion::cli
