#pragma once

#include "core/diagnostics.h"
#include "reflect/registry.h"
#include "script/compiler/test_case.h"
#include "script/source/source_file.h"

#include <future>
#include <memory>

namespace pinion::script {

class Binder;
class Program;

/// Registers everything that scripts can see. The host is handed this, and so does not depend on bindings/.
using Bindings = void (*)(Binder&);

enum class Execution {
    /// Translated to machine code where the processor allows, and interpreted elsewhere.
    Native,
    Interpreted,
};

/// The bytecode of the functions that were last compiled with it. While only the bodies of functions change, a compile
/// takes the others from here, and gives the same program and messages as without it. It holds on to no program, and
/// serves one compile at a time, always with the same registry and bindings.
class CompileCache {
public:
    CompileCache();
    ~CompileCache();
    CompileCache(const CompileCache&) = delete;
    CompileCache& operator=(const CompileCache&) = delete;

    /// Functions of the last compile, other than constructors.
    size_t Compiled() const;
    size_t Reused() const;

    struct Functions;
    const std::unique_ptr<Functions> functions;
};

/// Null when the scripts have errors. The registry must outlive the program.
std::shared_ptr<Program> Compile(const std::vector<SourceFile>& files, const Registry& registry, Bindings bindings,
                                 Diagnostics& diagnostics, Execution execution = Execution::Native,
                                 CompileCache* cache = nullptr);

/// Compile, with the slow part on a thread of its own. That part runs no script and touches no world.
class BackgroundCompile {
public:
    BackgroundCompile(std::vector<SourceFile> sourceFiles, const Registry& registry, Bindings bindings,
                      CompileCache* cache = nullptr);

    bool Ready() const { return built_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout; }
    /// Waits if need be, and gives what Compile would have. Call it once, on the thread that will run the scripts.
    std::shared_ptr<Program> Finish(Diagnostics& diagnostics, Execution execution);

    const std::vector<SourceFile> files;

private:
    Bindings bindings_;
    Diagnostics problems_;
    /// Last, so that it waits for the thread before anything that the thread uses is gone.
    std::future<std::shared_ptr<Program>> built_;
};

/// About what its code takes, without the scripts' objects.
size_t MemoryOf(const Program& program);

/// The functions tagged [Test], in the order of their files and lines.
const std::vector<TestCase>& TestsOf(const Program& program);

} // namespace pinion::script
