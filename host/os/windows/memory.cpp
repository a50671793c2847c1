#include "os/memory.h"

#include "os/windows/win32.h"

namespace pinion::os {
namespace {

DWORD ProtectionFor(PageAccess access) {
    if (access == PageAccess::None) return PAGE_NOACCESS;
    if (access == PageAccess::Read) return PAGE_READONLY;
    return access == PageAccess::ReadWrite ? PAGE_READWRITE : PAGE_EXECUTE_READ;
}

bool (*mendFault)(void*) = nullptr;

LONG CALLBACK OnFault(EXCEPTION_POINTERS* exception) {
    const EXCEPTION_RECORD& record = *exception->ExceptionRecord;
    const bool mended = record.ExceptionCode == EXCEPTION_ACCESS_VIOLATION &&
                        mendFault(reinterpret_cast<void*>(record.ExceptionInformation[1]));
    return mended ? EXCEPTION_CONTINUE_EXECUTION : EXCEPTION_CONTINUE_SEARCH;
}

} // namespace

void* MapPages(size_t size, PageAccess access) {
    return VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, ProtectionFor(access));
}

bool ProtectPages(void* pages, size_t size, PageAccess access) {
    DWORD before = 0;
    if (!VirtualProtect(pages, size, ProtectionFor(access), &before)) return false;
    // Windows on ARM translates x86-64 code, and must be told when it has changed.
    return access != PageAccess::ReadExecute || FlushInstructionCache(GetCurrentProcess(), pages, size);
}

void UnmapPages(void* pages, size_t /*size*/) { VirtualFree(pages, 0, MEM_RELEASE); }

bool CatchPageFaults(bool (*mend)(void* address)) {
    mendFault = mend;
    return AddVectoredExceptionHandler(1, OnFault) != nullptr;
}

} // namespace pinion::os
