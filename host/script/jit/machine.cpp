#include "script/jit/machine.h"

#include "script/bytecode.h"

// The library exports this, and its header does not declare it. CreateUninitializedScriptObject will not do in its
// place, since that also makes the members which the constructor is about to make.
namespace AngelScript {
class asCObjectType;
class asCScriptObject;
void ScriptObject_Construct(asCObjectType* type, asCScriptObject* self); // NOLINT(readability-identifier-naming)
} // namespace AngelScript

namespace pinion::script::jit {
namespace {

ptrdiff_t registersOffset = 0;

/// The JIT hook is the one place where AngelScript shows a context's registers. They lie alike in every context.
class RegisterFinder final : public asIJITCompiler {
public:
    int CompileFunction(asIScriptFunction* function, asJITFunction* output) override {
        Poke(function->GetByteCode() + 1, asPWORD{1});
        *output = [](asSVMRegisters* registers, asPWORD) {
            registersOffset = reinterpret_cast<char*>(registers) - reinterpret_cast<char*>(registers->ctx);
            registers->programPointer += Instruction(registers->programPointer).Size();
        };
        return asSUCCESS;
    }
    void ReleaseJITFunction(asJITFunction /*function*/) override {}
};

bool IsLaidOutAsKnown(asIScriptObject& object) {
    const char* bytes = reinterpret_cast<const char*>(&object);
    const int count = object.AddRef();
    const bool known = Peek<void*>(bytes + kObjectTypeOffset) == object.GetObjectType() &&
                       Peek<int>(bytes + kObjectCountOffset) == count;
    object.Release();
    return known;
}

bool ExamineMachine() {
    const UnpooledScope unpooled;
    RegisterFinder finder;
    asIScriptEngine* engine = asCreateScriptEngine();
    engine->SetEngineProperty(asEP_INCLUDE_JIT_INSTRUCTIONS, 1);
    engine->SetJITCompiler(&finder);
    asIScriptModule* module = engine->GetModule("sample", asGM_ALWAYS_CREATE);
    module->AddScriptSection("sample", "class Sample {} Sample sample;");
    const bool known = module->Build() >= 0 && registersOffset != 0 &&
                       IsLaidOutAsKnown(*static_cast<asIScriptObject*>(module->GetAddressOfGlobalVar(0)));
    engine->ShutDownAndRelease();
    return known;
}

} // namespace

bool MachineIsKnown() {
#if defined(__x86_64__) && ANGELSCRIPT_VERSION == 23501
    constexpr bool kTranslatable = true;
#else
    constexpr bool kTranslatable = false;
#endif
    static const bool known = kTranslatable && ExamineMachine();
    return known;
}

bool RegistersAreKnown() {
    if (registersOffset == 0) ExamineMachine();
    return registersOffset != 0;
}

asSVMRegisters& RegistersOf(asIScriptContext& context) {
    return *reinterpret_cast<asSVMRegisters*>(reinterpret_cast<char*>(&context) + registersOffset);
}

void* NewScriptObject(asITypeInfo* type) {
    void* memory = Allocate((type->GetSize() + 3) & ~3U);
    ScriptObject_Construct(reinterpret_cast<asCObjectType*>(type), static_cast<asCScriptObject*>(memory));
    return memory;
}

} // namespace pinion::script::jit
