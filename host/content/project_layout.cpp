#include "content/project_layout.h"

#include "content/project.h"
#include "core/links.h"
#include "core/text.h"

#include <filesystem>

namespace pinion {
namespace {

// What stands at the root in place of this name, in another letter case. Empty if nothing does.
std::string MiscasedName(const Folder& folder, std::string_view name) {
    std::string found;
    std::error_code error;
    for (std::filesystem::directory_iterator it(folder.Root(), error), end; !error && it != end; it.increment(error)) {
        const std::string entry = it->path().filename().string();
        if (entry == name) return {};
        if (EqualsIgnoreCase(entry, name)) found = entry;
    }
    return found;
}

} // namespace

void RequireProjectFile(const Folder& folder) {
    if (folder.Exists(kProjectFile)) return;
    const std::string miscased = MiscasedName(folder, kProjectFile);
    Fail("there is no {} in '{}', which is not a project{}", kProjectFile, folder.Root(),
         miscased.empty() ? "" : fmt::format("; rename '{}', since letter case counts", miscased));
}

void WarnOfIgnoredFiles(const Folder& folder, Diagnostics& diagnostics) {
    const FolderContents contents = WalkFolder(folder.Root());
    for (const std::string& path : contents.notFiles) {
        // Any other kind is refused when something asks for it.
        if (ToLower(path).ends_with(".as"))
            diagnostics.Warning({Name(path)}, "this is a broken link, a pipe or a device, so it is not compiled");
    }
    for (const std::string& link : contents.linksOutside) {
        diagnostics.Warning({Name(link)}, "this link leads outside the project's folder, so it is not followed; "
                                          "put a copy in its place");
    }
    for (const std::string_view name : {"audio.xml", "migrations.xml", "tests"}) {
        if (const std::string miscased = MiscasedName(folder, name); !miscased.empty()) {
            diagnostics.Warning({Name(miscased)},
                                fmt::format("this is not taken for '{}', since letter case counts; rename it", name));
        }
    }
}

} // namespace pinion
