#include "script/assertion_guard.h"

#include <csetjmp>
#include <utility>

namespace pinion::script {
namespace {

// Not an exception, because callers of the C library's assert are compiled to expect none.
thread_local std::jmp_buf* assertionExit = nullptr;
thread_local const char* failedAssertion = nullptr;

} // namespace

const char* CatchFailedAssertion(FunctionRef<void()> compile) {
    std::jmp_buf exit;
    const struct Restore {
        std::jmp_buf* outer;
        ~Restore() { assertionExit = outer; }
    } restore{std::exchange(assertionExit, &exit)};
    if (setjmp(exit) != 0) return failedAssertion;
    compile();
    return nullptr;
}

// The linker's --wrap, which cmake/Libraries.cmake gives with AngelScript, sends the static library's asserts here.
extern "C" {

[[noreturn]] void __real___assert_fail(const char* text, const char* file, unsigned line, const char* function);

[[noreturn]] void __wrap___assert_fail(const char* text, const char* file, unsigned line, const char* function) {
    if (assertionExit == nullptr) __real___assert_fail(text, file, line, function);
    failedAssertion = text;
    std::longjmp(*assertionExit, 1);
}

} // extern "C"

} // namespace pinion::script
