#include "bindings/bindings.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "content/xml_reading.h"
#include "project/pack.h"
#include "sim/engine.h"

#include <filesystem>

namespace pinion::cli {
namespace {

struct PackOptions {
    std::string prefab;
    std::string folder;
    std::string out;
};

// So that a slip in --out cannot cost the author a file.
void RefuseToReplaceOtherFile(const std::string& out) {
    std::error_code ignored;
    if (!std::filesystem::exists(out, ignored) || std::filesystem::is_empty(out, ignored)) return;
    try {
        project::ReadPack(out);
    } catch (const Error&) {
        Fail("'{}' is already there and is not a pack; choose another --out", out);
    }
}

int PackPrefab(const PackOptions& options) {
    const Engine engine(BindScriptApi);
    Diagnostics diagnostics;
    diagnostics.onReport = PrintProblem;
    ReadOrReport(diagnostics, {}, [&] {
        RefuseToReplaceOtherFile(options.out);
        const project::Pack pack =
            project::MakePack(Folder(options.folder), engine.registry, options.prefab, diagnostics);
        WriteFileAtomically(options.out, pack.Bytes());
        for (const auto& [path, bytes] : pack.files) PrintLine("packed " + path);
    });
    return diagnostics.HasErrors() ? kExitProblems : 0;
}

} // namespace

void AddPackCommand(Command root) {
    const auto options = std::make_shared<PackOptions>();
    Command command = root.Add("pack", "Put a prefab, and all that it needs, into one file that 'pinion add' takes",
                               "pinion pack prefabs/bat.xml my-game --out bat.pack");
    command.RequiredText("PREFAB", options->prefab, "The prefab's path in the project");
    command.ProjectFolder(options->folder);
    command.RequiredText("--out", options->out, "The file to write", "FILE");
    command.OnRun([options] { return PackPrefab(*options); });
}

} // namespace pinion::cli
