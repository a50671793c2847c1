#include "os/memory.h"

#include <sys/mman.h>

#include <cerrno>
#include <csignal>

namespace pinion::os {
namespace {

int ProtectionFor(PageAccess access) {
    if (access == PageAccess::None) return PROT_NONE;
    if (access == PageAccess::Read) return PROT_READ;
    return PROT_READ | (access == PageAccess::ReadWrite ? PROT_WRITE : PROT_EXEC);
}

bool (*mendFault)(void*) = nullptr;
struct sigaction earlierOnFault {};

void OnFault(int signal, siginfo_t* info, void* /*context*/) {
    const int error = errno;
    // Any other fault comes again on return, and goes to whoever had them before.
    if (info->si_code != SEGV_ACCERR || !mendFault(info->si_addr)) sigaction(SIGSEGV, &earlierOnFault, nullptr);
    // One that a program has sent does not.
    if (info->si_code <= 0) raise(signal);
    errno = error;
}

} // namespace

void* MapPages(size_t size, PageAccess access) {
    void* pages = mmap(nullptr, size, ProtectionFor(access), MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return pages == MAP_FAILED ? nullptr : pages;
}

bool ProtectPages(void* pages, size_t size, PageAccess access) {
    return mprotect(pages, size, ProtectionFor(access)) == 0;
}

void UnmapPages(void* pages, size_t size) { munmap(pages, size); }

bool CatchPageFaults(bool (*mend)(void* address)) {
    mendFault = mend;
    struct sigaction action {};
    action.sa_sigaction = OnFault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    return sigaction(SIGSEGV, &action, &earlierOnFault) == 0;
}

} // namespace pinion::os
