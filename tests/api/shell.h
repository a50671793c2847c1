#pragma once

#include "tools/program.h"

#include <sys/wait.h>

#include <cstdlib>

namespace pinion::test {

/// Runs a bash script in `folder`, with the built `pinion` on the path and the checkout in `$SOURCE`. It stops at the
/// first command that fails. Both streams are given as `out`.
inline Outcome RunShell(const TempFolder& folder, const std::string& script) {
    const TempFolder own;
    own.Write("script", "exec >'" + own.Path("output") + "' 2>&1 </dev/null\nset -e\ncd '" + folder.Path() + "'\n" +
                            "unset DISPLAY\nexport ALSOFT_DRIVERS=null XDG_DATA_HOME='" + own.Path() + "'\n" +
                            "export XDG_STATE_HOME=$XDG_DATA_HOME SOURCE='" PINION_SOURCE_DIR
                            "' PATH='" PINION_BINARY_DIR "':$PATH\n" +
                            script);
    const int status = std::system(("bash '" + own.Path("script") + "'").c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), own.Read("output"), ""};
}

} // namespace pinion::test
