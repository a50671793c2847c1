#include "core/program_path.h"

#include <sys/auxv.h>

#include <filesystem>

namespace pinion {

const std::string& ProgramPath() {
    static const std::string path = [] {
        std::error_code error;
        std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
        // With no base address, the dynamic loader was started as a program, and /proc names it and not us.
        if (error || getauxval(AT_BASE) == 0)
            program = std::filesystem::canonical(reinterpret_cast<const char*>(getauxval(AT_EXECFN)), error);
        return program.string();
    }();
    return path;
}

} // namespace pinion
