#include "os/programs.h"

#include "os/windows/win32.h"

#include <array>

namespace pinion::os {
namespace {

std::vector<std::pair<HANDLE, std::string>>& DetachedProcesses() {
    static std::vector<std::pair<HANDLE, std::string>> processes;
    return processes;
}

// By the rules with which a C program parts its command line again.
std::wstring QuotedArgument(const std::wstring& word) {
    if (!word.empty() && word.find_first_of(L" \t\n\v\"") == std::wstring::npos) return word;
    std::wstring quoted = L"\"";
    size_t backslashes = 0;
    for (const wchar_t c : word) {
        if (c == L'"') quoted.append(backslashes + 1, L'\\');
        backslashes = c == L'\\' ? backslashes + 1 : 0;
        quoted += c;
    }
    return quoted.append(backslashes, L'\\') + L'"';
}

// Only along PATH. The system would look in the current folder first, which may be a project that anyone has made.
std::filesystem::path FindOnPath(const std::string& name, const wchar_t* extension) {
    const wchar_t* folders = _wgetenv(L"PATH");
    std::array<wchar_t, 4096> found{};
    const DWORD size = SearchPathW(folders != nullptr ? folders : L";", SystemPath(name).c_str(), extension,
                                   found.size(), found.data(), nullptr);
    return size < found.size() ? std::wstring(found.data(), size) : L"";
}

// A batch file would be given to the shell, which reads a file's name as commands. Editors such as VS Code put only
// one on the PATH, in a folder just under their program.
std::filesystem::path FindProgram(const std::string& name) {
    const auto isProgram = [](const std::filesystem::path& file) {
        return lstrcmpiW(file.extension().wstring().c_str(), L".exe") == 0;
    };
    if (std::filesystem::path program = FindOnPath(name, L".exe"); isProgram(program)) return program;
    const std::filesystem::path batch = FindOnPath(name, L".cmd");
    if (batch.empty()) return {};
    return batch.parent_path().parent_path() / batch.filename().replace_extension(".exe");
}

} // namespace

bool StartDetached(std::vector<std::string> command) {
    const std::wstring program = command.empty() ? L"" : SystemPath(FindProgram(command[0]).string());
    if (program.empty()) return false;
    std::wstring line = QuotedArgument(program);
    for (size_t i = 1; i < command.size(); i++) line += L' ' + QuotedArgument(WideText(command[i]));
    STARTUPINFOW startup{sizeof startup};
    PROCESS_INFORMATION process{};
    if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, FALSE, CREATE_NEW_PROCESS_GROUP, nullptr,
                        nullptr, &startup, &process))
        return false;
    CloseHandle(process.hThread);
    DetachedProcesses().emplace_back(process.hProcess, command[0]);
    return true;
}

std::vector<std::string> TakeFailedPrograms() {
    std::vector<std::string> failed;
    std::erase_if(DetachedProcesses(), [&](const std::pair<HANDLE, std::string>& process) {
        if (WaitForSingleObject(process.first, 0) == WAIT_TIMEOUT) return false;
        DWORD status = 0;
        if (GetExitCodeProcess(process.first, &status) && status != 0) failed.push_back(process.second);
        CloseHandle(process.first);
        return true;
    });
    return failed;
}

} // namespace pinion::os
