#include "script/compile.h"

#include "core/can_develop.h"
#include "script/binding/binder.h"
#include "script/debug/tracer.h"

#include <algorithm>

namespace pinion::script {

struct CompileCache::Functions {
    asIBuildCache* cache = nullptr;
};

namespace {

/// A thread's pool of script memory would be lost with the thread, as would what AngelScript keeps for it.
struct CompilerThread {
    ~CompilerThread() { asThreadCleanup(); }
    UnpooledScope unpooled;
};

void BindAll(Program& program, Bindings bindings) {
    const UnpooledScope unpooled;
    Binder binder(program);
    try {
        bindings(binder);
    } catch (const Error& error) {
        const auto& messages = program.Messages().All();
        Fail("{}{}", error.what(), messages.empty() ? "" : ": " + messages.front().message);
    }
}

/// The slow part, which runs no script. Null when the scripts have errors.
std::shared_ptr<Program> BuildProgram(const std::vector<SourceFile>& files, const Registry& registry, Bindings bindings,
                                      Diagnostics& diagnostics, CompileCache* cache) {
    const int64_t bytesBefore = UnpooledBytes();
    debug::Tracer* tracer = CanDevelop() ? debug::Tracer::Current() : nullptr;
    auto program = std::make_shared<Program>(registry, tracer != nullptr);
    if (tracer != nullptr) tracer->Follow(*program);
    BindAll(*program, bindings);
    // Only now has AngelScript been given its memory functions.
    const UnpooledScope unpooled;
    if (cache != nullptr && cache->functions->cache == nullptr) cache->functions->cache = asCreateBuildCache();
    if (!program->Build(files, diagnostics, cache != nullptr ? cache->functions->cache : nullptr)) return nullptr;
    // AngelScript's part is counted. Pinion's tables, its copies of the text and the machine code add about half.
    program->memoryUsed = static_cast<size_t>(std::max<int64_t>(UnpooledBytes() - bytesBefore, 0)) * 3 / 2;
    return program;
}

bool PrepareToRun(Program& program, const std::vector<SourceFile>& files, Bindings bindings, Execution execution,
                  Diagnostics& diagnostics) {
    program.copies.SetRecompile(
        [files, &registry = program.Descriptions(), bindings, execution](Diagnostics& problems) {
            return Compile(files, registry, bindings, problems, execution);
        });
    if (execution == Execution::Native) program.UseNativeCode();
    return program.NoteInitialValues(diagnostics);
}

} // namespace

CompileCache::CompileCache() : functions(std::make_unique<Functions>()) {}

CompileCache::~CompileCache() {
    if (functions->cache != nullptr) functions->cache->Release();
}

size_t CompileCache::Compiled() const { return functions->cache != nullptr ? functions->cache->GetCompiledCount() : 0; }
size_t CompileCache::Reused() const { return functions->cache != nullptr ? functions->cache->GetReusedCount() : 0; }

std::shared_ptr<Program> Compile(const std::vector<SourceFile>& files, const Registry& registry, Bindings bindings,
                                 Diagnostics& diagnostics, Execution execution, CompileCache* cache) {
    const std::shared_ptr<Program> program = BuildProgram(files, registry, bindings, diagnostics, cache);
    return program != nullptr && PrepareToRun(*program, files, bindings, execution, diagnostics) ? program : nullptr;
}

size_t MemoryOf(const Program& program) { return program.memoryUsed; }

const std::vector<TestCase>& TestsOf(const Program& program) { return program.functions.Tests(); }

BackgroundCompile::BackgroundCompile(std::vector<SourceFile> sourceFiles, const Registry& registry, Bindings bindings,
                                     CompileCache* cache)
    : files(std::move(sourceFiles)), bindings_(bindings),
      // A browser has no threads, and compiles in Finish.
      built_(std::async(std::launch::async | std::launch::deferred, [this, &registry, bindings, cache] {
          const CompilerThread thread;
          return BuildProgram(files, registry, bindings, problems_, cache);
      })) {}

std::shared_ptr<Program> BackgroundCompile::Finish(Diagnostics& diagnostics, Execution execution) {
    const std::shared_ptr<Program> program = built_.get();
    for (const Diagnostic& problem : problems_.All()) diagnostics.Report(problem);
    return program != nullptr && PrepareToRun(*program, files, bindings_, execution, diagnostics) ? program : nullptr;
}

} // namespace pinion::script
