#include "script/vm/engine.h"

#include "core/diagnostics.h"
#include "script/vm/fuel.h"
#include "script/vm/memory.h"

#include <set>

namespace pinion::script {
namespace {

constexpr asPWORD kStackLimit = 4U << 20U;

class StringConstants final : public asIStringFactory {
public:
    const void* GetStringConstant(const char* data, asUINT length) override {
        return &*constants_.emplace(data, length).first;
    }
    int ReleaseStringConstant(const void* /*constant*/) override { return asSUCCESS; }
    int GetRawStringData(const void* constant, char* data, asUINT* length) const override {
        const auto& text = *static_cast<const String*>(constant);
        if (length != nullptr) *length = static_cast<asUINT>(text.size());
        if (data != nullptr) text.copy(data, text.size());
        return asSUCCESS;
    }

private:
    std::set<String> constants_;
};

asIScriptEngine* CreateEngine(bool lineCues) {
    static const int memoryIsPooled = asSetGlobalMemoryFunctions(Allocate, Release);
    if (memoryIsPooled < 0) Fail("AngelScript refused its memory functions");
    const UnpooledScope unpooled;
    asIScriptEngine* engine = asCreateScriptEngine();
    if (engine == nullptr) Fail("the AngelScript library is not the version that Pinion was built with");
    // Without line cues the line callback runs once for each loop iteration and call, which is what budgets count.
    engine->SetEngineProperty(asEP_BUILD_WITHOUT_LINE_CUES, lineCues ? 0 : 1);
    // An initialiser can loop for ever, so they are run afterwards, under a budget.
    engine->SetEngineProperty(asEP_INIT_GLOBAL_VARS_AFTER_BUILD, 0);
    engine->SetEngineProperty(asEP_AUTO_GARBAGE_COLLECT, 0);
    engine->SetEngineProperty(asEP_MAX_STACK_SIZE, kStackLimit);
    engine->SetEngineProperty(asEP_MAX_CALL_STACK_SIZE, kMaxCallDepth);
    engine->SetEngineProperty(asEP_MAX_NESTED_CALLS, kMaxNestedCalls * 2);
    engine->SetEngineProperty(asEP_ALLOW_UNICODE_IDENTIFIERS, 1);
    engine->SetEngineProperty(asEP_EXPAND_DEF_ARRAY_TO_TMPL, 1);
    return engine;
}

} // namespace

ScriptEngine::ScriptEngine(bool lineCues)
    : strings_(new StringConstants, [](asIStringFactory* strings) { delete static_cast<StringConstants*>(strings); }),
      engine_(CreateEngine(lineCues)) {
    const UnpooledScope unpooled;
    engine_->RegisterObjectType("string", sizeof(String), asOBJ_VALUE);
    engine_->RegisterStringFactory("string", strings_.get());
}

} // namespace pinion::script
