#include "script/program/program.h"

#include "script/compiler/api_names.h"
#include "script/jit/jit.h"
#include "script/program/class_checks.h"
#include "script/state/heap_writer.h"
#include "script/values/array.h"
#include "script/values/construction.h"

namespace pinion::script {
namespace {

constexpr const char* kPreludeSection = "(prelude)";

} // namespace

Program::Program(const Registry& descriptions, bool lineCues) : engine_(lineCues), registry_(descriptions) {
    const UnpooledScope unpooled;
    messages_.ListenTo(Engine());
    Engine().SetContextCallbacks(
        [](asIScriptEngine*, void* runner) { return static_cast<Runner*>(runner)->TakeContext(); },
        [](asIScriptEngine*, asIScriptContext* context, void* runner) {
            static_cast<Runner*>(runner)->ReturnContext(context);
        },
        &runner_);
}

Program::~Program() {
    ReleasePristineObjects();
    runner_.ReleaseContexts();
    Engine().ClearMessageCallback();
    if (!types.Classes().empty()) {
        // Discarding lets go of the globals. The reference keeps the module's types until their objects are gone.
        types.Classes()[0]->info->AddRef();
        module_->Discard();
        collector.LetAllGo();
        types.Classes()[0]->info->Release();
    }
    engine_.ShutDown();
}

bool Program::BuildModule(asIBuildCache* cache) {
    messages_.Clear();
    module_ = Engine().GetModule("project", asGM_ALWAYS_CREATE);
    module_->AddScriptSection(kPreludeSection, declarations.project.prelude.data(),
                              declarations.project.prelude.size());
    for (const RewrittenSource& source : declarations.project.sources) {
        module_->AddScriptSection(source.File().View().data(), source.Text().data(), source.Text().size());
    }
    // Declarations that the token pass makes for a body are found by their names, and change no other's meaning.
    const asPWORD withoutCues = Engine().GetEngineProperty(asEP_BUILD_WITHOUT_LINE_CUES);
    if (cache != nullptr) module_->SetBuildCache(cache, declarations.project.declarationsHash + withoutCues);
    return module_->Build() >= 0;
}

bool Program::Build(const std::vector<SourceFile>& files, Diagnostics& diagnostics, asIBuildCache* cache) {
    const UnpooledScope unpooled;
    Engine().SetDefaultNamespace("gameplay");
    types.IndexBoundTypes();
    const int errorsBefore = diagnostics.ErrorCount();
    declarations.project = TranslateProject(files, ListApiNames(Engine(), registry_), diagnostics);
    if (diagnostics.ErrorCount() > errorsBefore) return false;
    const bool built = BuildModule(cache);
    messages_.Report(Engine(), diagnostics);
    if (built) IndexModule(diagnostics);
    return built && diagnostics.ErrorCount() == errorsBefore;
}

void Program::IndexModule(Diagnostics& diagnostics) {
    types.IndexModule(*module_);
    for (ValueType* type : types.Classes()) {
        if (type->isScript) FindHooks(*type, declarations, diagnostics);
        for (size_t hook = 0; hook < type->hooks.size(); hook++) {
            if (type->hooks[hook] != nullptr) usedHooks_ |= 1U << hook;
        }
        CheckTags(*type, registry_, declarations, diagnostics);
    }
    functions.IndexModule(*module_, declarations, diagnostics);
    waiting.IndexModule(*module_, types, declarations, diagnostics);
    globals_ = ListGlobals(*module_, types, declarations);
    constants_ = ListGlobals(*module_, types, declarations, true);
    for (const Global& global : globals_) CheckTags(global, declarations, diagnostics);
}

void Program::UseNativeCode() {
    jit::ContainerLayout containers = Array::Layout();
    containers.elementOf = [this](int typeId) {
        const ValueType& element = types.TypeOf(typeId);
        return jit::ContainerLayout::Element{element.cellSize, element.Indirect()};
    };
    runner_.UseNativeCode(std::move(containers));
}

bool Program::ResetGlobals(Diagnostics& diagnostics) {
    asIScriptContext* context = runner_.TakeContext();
    runner_.BeginFrame();
    const Sandbox::Seal seal(runner_.sandbox);
    const bool done = runner_.Guard(*context, Budget::Own, [&] { return module_->ResetGlobalVars(context) >= 0; });
    runner_.ReturnContext(context);
    messages_.Clear();
    if (!done) diagnostics.Report(runner_.Failure());
    for (Global& global : globals_) global.address = module_->GetAddressOfGlobalVar(global.index);
    for (Global& constant : constants_) constant.address = module_->GetAddressOfGlobalVar(constant.index);
    return done;
}

void Program::EmptyGlobals() {
    for (Global& global : globals_) {
        if (!global.IsFixedObject()) {
            EmptyValue(*global.type, global.address);
        } else if (global.address != nullptr) {
            EmptyObject(global.type->ActualType(global.address), global.address);
        }
    }
    collector.CollectAll();
}

bool Program::NoteInitialValues(Diagnostics& diagnostics) {
    ReleasePristineObjects();
    runner_.sandbox.dryRun = true;
    const bool done = ResetGlobals(diagnostics);
    for (size_t i = 0; i < globals_.size() && done; i++) NoteInitialValue(globals_[i], globals_[i].Slot());
    for (size_t i = 0; i < types.Classes().size() && done; i++) {
        ValueType& type = *types.Classes()[i];
        asIScriptObject* object = ConstructFresh(type);
        if (object == nullptr && type.info->GetFactoryCount() > 0 && (type.info->GetFlags() & asOBJ_ABSTRACT) == 0)
            type.initialiserFailure = runner_.Failure();
        if (object == nullptr) continue;
        pristine_[&type] = object;
        for (Member& member : type.members) NoteInitialValue(member, SlotOfMember(object, member));
    }
    runner_.sandbox.dryRun = false;
    runner_.BeginFrame();
    return done;
}

Global* Program::FindGlobal(Name name) {
    for (std::vector<Global>* list : {&globals_, &constants_}) {
        const auto found =
            std::ranges::lower_bound(*list, name.View(), {}, [](const Global& each) { return each.name.View(); });
        if (found != list->end() && found->name == name) return &*found;
    }
    return nullptr;
}

asIScriptObject* Program::PristineObject(const ValueType& type) const {
    const auto found = pristine_.find(&type);
    return found == pristine_.end() ? nullptr : found->second;
}

void Program::ReleasePristineObjects() {
    for (const auto& [type, object] : pristine_) object->Release();
    pristine_.clear();
}

} // namespace pinion::script
