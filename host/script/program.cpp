#include "script/program.h"

#include "core/text.h"
#include "script/debug/tracer.h"
#include "script/state/heap_writer.h"
#include "script/values/collector.h"

#include <utility>

namespace pinion::script {
namespace {

constexpr const char* kPreludeSection = "(prelude)";
constexpr asPWORD kStackLimit = 4U << 20U;
// A full collection costs in line with the objects alive, so waiting until they have doubled keeps it cheap.
constexpr asUINT kGarbageAlwaysAllowed = 256;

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

asIScriptEngine* CreateEngine() {
    LinkReferenceCounts();
    static const int memoryIsPooled = asSetGlobalMemoryFunctions(Allocate, Release);
    if (memoryIsPooled < 0) Fail("AngelScript refused its memory functions");
    const UnpooledScope unpooled;
    asIScriptEngine* engine = asCreateScriptEngine();
    if (engine == nullptr) Fail("the AngelScript library is not the version that Pinion was built with");
    // Without line cues the line callback runs once for each loop iteration and call, which is what budgets count.
    engine->SetEngineProperty(asEP_BUILD_WITHOUT_LINE_CUES, debug::Tracer::Current() == nullptr ? 1 : 0);
    // An initialiser can loop for ever, so they are run afterwards, under a budget.
    engine->SetEngineProperty(asEP_INIT_GLOBAL_VARS_AFTER_BUILD, 0);
    engine->SetEngineProperty(asEP_AUTO_GARBAGE_COLLECT, 0);
    engine->SetEngineProperty(asEP_MAX_STACK_SIZE, kStackLimit);
    engine->SetEngineProperty(asEP_MAX_CALL_STACK_SIZE, kMaxCallDepth);
    engine->SetEngineProperty(asEP_MAX_NESTED_CALLS, kMaxNestedCalls * 2);
    engine->SetEngineProperty(asEP_ALLOW_UNICODE_IDENTIFIERS, 1);
    engine->SetEngineProperty(asEP_EXPAND_DEF_ARRAY_TO_TMPL, 1);
    RegisterCollector(*engine);
    return engine;
}

// Such warnings would greet every `float speed = 0.1;` and every `i < items.length()`.
bool IsNoise(std::string_view message) {
    return message.starts_with("Compiling ") || message.starts_with("Signed/Unsigned mismatch") ||
           message.starts_with("Implicit conversion of value is not exact") || message == "Candidates are:" ||
           message == "Unexpected end of file" || message.starts_with("While parsing");
}

} // namespace

std::shared_ptr<Program> Compile(const std::vector<SourceFile>& files, const Registry& registry, Bindings bindings,
                                 Diagnostics& diagnostics, Execution execution) {
    auto program = std::make_shared<Program>(registry, bindings);
    if (execution == Execution::Native) program->Calls().UseNativeCode();
    return program->Build(files, diagnostics) && program->NoteInitialValues(diagnostics) ? program : nullptr;
}

const std::vector<TestCase>& TestsOf(const Program& program) { return program.Tests(); }

Program::Program(const Registry& registry, Bindings bindings)
    : registry_(registry),
      strings_(new StringConstants, [](asIStringFactory* strings) { delete static_cast<StringConstants*>(strings); }),
      engine_(CreateEngine()) {
    const UnpooledScope unpooled;
    engine_->SetMessageCallback(asFUNCTION(OnMessage), this, asCALL_CDECL);
    engine_->SetContextCallbacks(
        [](asIScriptEngine*, void* runner) { return static_cast<Runner*>(runner)->TakeContext(); },
        [](asIScriptEngine*, asIScriptContext* context, void* runner) {
            static_cast<Runner*>(runner)->ReturnContext(context);
        },
        &runner_);
    Binder binder(*this);
    binder.Type("string", sizeof(String), asOBJ_VALUE);
    engine_->RegisterStringFactory("string", strings_.get());
    try {
        bindings(binder);
    } catch (const Error& error) {
        engine_->ShutDownAndRelease();
        Fail("{}{}", error.what(), compilerMessages_.empty() ? "" : ": " + compilerMessages_.front().message);
    }
}

Program::~Program() {
    ReleasePristineObjects();
    runner_.ReleaseContexts();
    engine_->ClearMessageCallback();
    if (!classes_.empty()) {
        // Discarding lets go of the globals. The reference keeps the module's types until their objects are gone.
        classes_[0]->info->AddRef();
        module_->Discard();
        CollectAll(*engine_);
        classes_[0]->info->Release();
    }
    engine_->ShutDownAndRelease();
}

void Program::OnMessage(const asSMessageInfo* message, Program* program) {
    std::vector<Diagnostic>& messages = program->compilerMessages_;
    const std::string_view text = message->message;
    if (IsNoise(text)) return;
    if (text.starts_with("Instead found") && !messages.empty()) {
        // The brace that closes the wrapping namespace stands at the end of the file.
        const bool atEnd = program->IsPastSource(message->section, message->row);
        messages.back().message +=
            atEnd ? " before the end of the file" : ", but found" + AuthorMessage(text.substr(text.find("found") + 5));
    } else if (message->type != asMSGTYPE_INFORMATION) {
        messages.push_back({message->type == asMSGTYPE_ERROR ? Severity::Error : Severity::Warning,
                            program->AuthorPosition(message->section, message->row, message->col),
                            AuthorMessage(text)});
    } else if (!messages.empty() && text.find("__Takes") == std::string_view::npos &&
               text.find("__Blank") == std::string_view::npos) {
        messages.back().notes.push_back(AuthorMessage(text));
    }
}

ApiNames Program::ListApi() const {
    ApiNames api;
    for (const Description* component : registry_.Components()) {
        if (component->name != "Script") api.components.emplace(component->name);
    }
    for (asUINT i = 0; i < engine_->GetEnumCount(); i++) api.enums.emplace(engine_->GetEnumByIndex(i)->GetName());
    for (asUINT i = 0; i < engine_->GetObjectTypeCount(); i++) {
        const asITypeInfo* type = engine_->GetObjectTypeByIndex(i);
        for (asUINT m = 0; m < type->GetMethodCount(); m++) {
            const asIScriptFunction* method = type->GetMethodByIndex(m);
            const std::string_view name = method->GetName();
            int parameter = 0;
            if (!name.starts_with("set_") || method->GetParam(0, &parameter) < 0) continue;
            if (parameter == TypeIdOf({Kind::Vec2}) || parameter == TypeIdOf({Kind::Color}))
                api.vectorProperties.emplace(name.substr(4));
            if (parameter == asTYPEID_INT32 || parameter == asTYPEID_FLOAT)
                api.numberProperties.emplace(name.substr(4));
        }
    }
    return api;
}

bool Program::BuildModule() {
    compilerMessages_.clear();
    module_ = engine_->GetModule("project", asGM_ALWAYS_CREATE);
    module_->AddScriptSection(kPreludeSection, project_.prelude.data(), project_.prelude.size());
    for (const RewrittenSource& source : project_.sources) {
        module_->AddScriptSection(source.File().View().data(), source.Text().data(), source.Text().size());
    }
    return module_->Build() >= 0;
}

bool Program::Build(const std::vector<SourceFile>& files, Diagnostics& diagnostics) {
    const UnpooledScope unpooled;
    engine_->SetDefaultNamespace("gameplay");
    for (size_t kind = 0; kind < kindTypeIds_.size(); kind++) {
        if (static_cast<Kind>(kind) == Kind::Enum) continue;
        kindTypeIds_[kind] = engine_->GetTypeIdByDecl(std::string(TypeName({static_cast<Kind>(kind)})).c_str());
    }
    const int errorsBefore = diagnostics.ErrorCount();
    // The token pass knows no types, so only the compiler can find the `?:` that it must mend.
    std::vector<SourcePosition> mixedChoices;
    bool built = false;
    for (size_t known = SIZE_MAX; !built && known != mixedChoices.size();) {
        known = mixedChoices.size();
        project_ = TranslateProject(files, ListApi(), mixedChoices, diagnostics);
        if (diagnostics.ErrorCount() > errorsBefore) return false;
        built = BuildModule();
        for (const Diagnostic& message : compilerMessages_) {
            const bool isNew = std::count(mixedChoices.begin(), mixedChoices.end(), message.position) == 0;
            if (isNew && message.message.starts_with("Can't find unambiguous"))
                mixedChoices.push_back(message.position);
        }
    }
    // A mistake in a Signal's types shows in generated code as well, and where the author wrote it is the better place.
    const bool placed = std::any_of(compilerMessages_.begin(), compilerMessages_.end(), [](const Diagnostic& message) {
        return message.severity == Severity::Error && !message.position.file.Empty();
    });
    Name unparsed;
    for (Diagnostic& message : compilerMessages_) {
        // After a syntax error the parser is lost, and what else it says of that file misleads.
        if (message.position.file.Empty() ? placed : message.position.file == unparsed) continue;
        if (message.message.find(", but found") != std::string::npos) unparsed = message.position.file;
        diagnostics.Report(std::move(message));
    }
    if (built) IndexModule(diagnostics);
    return built && diagnostics.ErrorCount() == errorsBefore;
}

bool Program::ResetGlobals(Diagnostics& diagnostics) {
    asIScriptContext* context = runner_.TakeContext();
    runner_.BeginFrame();
    seals_++;
    const bool done = runner_.Guard(*context, Budget::Own, [&] { return module_->ResetGlobalVars(context) >= 0; });
    seals_--;
    runner_.ReturnContext(context);
    compilerMessages_.clear();
    if (!done) diagnostics.Report(runner_.Failure());
    for (Global& global : globals_) global.address = module_->GetAddressOfGlobalVar(global.index);
    return done;
}

bool Program::NoteInitialValues(Diagnostics& diagnostics) {
    ReleasePristineObjects();
    rehearsing_ = true;
    const bool done = ResetGlobals(diagnostics);
    for (size_t i = 0; i < globals_.size() && done; i++) NoteInitialValue(globals_[i], globals_[i].Slot());
    for (size_t i = 0; i < classes_.size() && done; i++) {
        ValueType& type = *classes_[i];
        asIScriptObject* object = ConstructFresh(type);
        if (object == nullptr && type.info->GetFactoryCount() > 0 && (type.info->GetFlags() & asOBJ_ABSTRACT) == 0)
            type.initialiserFailure = runner_.Failure();
        if (object == nullptr) continue;
        pristine_[&type] = object;
        for (Member& member : type.members) NoteInitialValue(member, SlotOfMember(object, member));
    }
    rehearsing_ = false;
    runner_.BeginFrame();
    return done;
}

asIScriptObject* Program::ConstructFresh(const ValueType& type) {
    asIScriptObject* object = nullptr;
    seals_++;
    for (const asUINT parameters : {0U, 1U}) {
        for (asUINT f = 0; f < type.info->GetFactoryCount() && object == nullptr; f++) {
            asIScriptFunction* factory = type.info->GetFactoryByIndex(f);
            int first = 0;
            if (factory->GetParamCount() != parameters) continue;
            if (factory->GetParam(0, &first) >= 0 && TypeOf(first).name != "gameplay::__Blank") continue;
            Call call(runner_, factory);
            if (call.Run())
                TypeOf(type.id | asTYPEID_OBJHANDLE).SetReference(&object, call.Context().GetReturnAddress());
        }
    }
    seals_--;
    return object;
}

asIScriptObject* Program::PristineObject(const ValueType& type) const {
    const auto found = pristine_.find(&type);
    return found == pristine_.end() ? nullptr : found->second;
}

void Program::ReleasePristineObjects() {
    for (const auto& [type, object] : pristine_) object->Release();
    pristine_.clear();
}

void Program::CollectGarbage(bool onlyIfDue) {
    asUINT objects = 0;
    engine_->GetGCStatistics(&objects);
    if (onlyIfDue && objects < objectsAfterCollection_ * 2 + kGarbageAlwaysAllowed) return;
    CollectAll(*engine_);
    engine_->GetGCStatistics(&objectsAfterCollection_);
}

void Program::FailSealed() {
    Fail("an initialiser or constructor cannot use the world, since that could not be rewound; do this in Ready()");
}

asIScriptObject* Program::Construct(const ValueType& type) {
    for (asUINT i = 0; i < type.info->GetFactoryCount() && (type.info->GetFlags() & asOBJ_ABSTRACT) == 0; i++) {
        asIScriptFunction* factory = type.info->GetFactoryByIndex(i);
        if (factory->GetParamCount() > 0) continue;
        asIScriptObject* object = nullptr;
        if (!runner_.Invoke(*factory, nullptr, {}, Budget::Shared, &object))
            throw Error(runner_.Failure().message, runner_.Failure().position);
        return object;
    }
    Fail("{} cannot be made here: it is abstract, or has no constructor without parameters", type.name.View());
}

asIScriptObject* Program::ConstructSealed(const ValueType& type) {
    seals_++;
    try {
        asIScriptObject* object = Construct(type);
        seals_--;
        return object;
    } catch (...) {
        seals_--;
        throw;
    }
}

asIScriptObject* Program::ConstructEmpty(const ValueType& type) const {
    return static_cast<asIScriptObject*>(engine_->CreateUninitializedScriptObject(type.info));
}

bool Program::IsPastSource(const char* section, int line) const {
    return AuthorPosition(section, line, 1) == AuthorPosition(section, INT32_MAX, 1);
}

SourcePosition Program::AuthorPosition(const char* section, int line, int column) const {
    for (const RewrittenSource& source : project_.sources) {
        if (section != nullptr && source.File() == std::string_view(section))
            return source.AuthorPosition(line, column);
    }
    return {};
}

} // namespace pinion::script
