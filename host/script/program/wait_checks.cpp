#include "script/program/wait_checks.h"

#include "script/source/tags.h"
#include "script/vm/bytecode.h"

namespace pinion::script {
namespace {

bool IsBuiltInWait(const asIScriptFunction& function) {
    return std::string_view(function.GetName()).starts_with("__Wait");
}

// By each class and interface, the classes whose objects are of it.
std::unordered_map<const asITypeInfo*, std::vector<asITypeInfo*>> ListSubclasses(const TypeTable& types) {
    std::unordered_map<const asITypeInfo*, std::vector<asITypeInfo*>> subclasses;
    for (const ValueType* type : types.Classes()) {
        const bool isInterface = type->info->GetSize() == 0;
        if (isInterface) continue;
        for (const asITypeInfo* base = type->info; base != nullptr; base = base->GetBaseType())
            subclasses[base].push_back(type->info);
        for (asUINT i = 0; i < type->info->GetInterfaceCount(); i++)
            subclasses[type->info->GetInterface(i)].push_back(type->info);
    }
    return subclasses;
}

std::vector<asIScriptFunction*> ConstructorsOf(const asITypeInfo& type) {
    std::vector<asIScriptFunction*> constructors;
    for (asUINT i = 0; i < type.GetBehaviourCount(); i++) {
        asEBehaviours behaviour = asBEHAVE_MAX;
        asIScriptFunction* function = type.GetBehaviourByIndex(i, &behaviour);
        if (behaviour == asBEHAVE_CONSTRUCT) constructors.push_back(function);
    }
    return constructors;
}

} // namespace

std::string CannotWaitMessage(std::string_view caller, const asIScriptFunction& callee) {
    const std::string_view name = callee.GetName();
    if (IsBuiltInWait(callee) || name.starts_with('$') || name.starts_with("__")) {
        return fmt::format("{} is not a coroutine, so it cannot wait; move the wait to a method, and run that by "
                           "Start(Method)",
                           caller);
    }
    return fmt::format("{0} waits, but {1} is not a coroutine; write Start({0}), or call it from a method that is run "
                       "by Start(Method)",
                       name, caller);
}

void WaitingFunctions::Find(const std::vector<asIScriptFunction*>& functions, const TypeTable& types) {
    // A function waits once one of its callees does, and a virtual method once all of its versions do.
    std::unordered_multimap<const asIScriptFunction*, const asIScriptFunction*> callers;
    std::unordered_map<const asIScriptFunction*, size_t> versionsLeft;
    std::vector<const asIScriptFunction*> found;
    auto subclasses = ListSubclasses(types);
    for (asIScriptFunction* function : functions) {
        for (const Instruction instruction : Bytecode(*function)) {
            asIScriptFunction* callee = instruction.Op() != asBC_CallPtr ? CalleeOf(*function, instruction) : nullptr;
            if (callee == nullptr) continue;
            if (IsBuiltInWait(*callee) && waiting_.insert(callee).second) found.push_back(callee);
            if (callee->GetFuncType() != asFUNC_SYSTEM || IsBuiltInWait(*callee)) callers.emplace(callee, function);
            if (instruction.Op() != asBC_CALLINTF || versionsLeft.contains(callee)) continue;
            const std::vector<asITypeInfo*>& classes = subclasses[callee->GetObjectType()];
            versionsLeft[callee] = classes.size();
            for (asITypeInfo* type : classes) callers.emplace(callee->GetImplementation(type), callee);
        }
    }
    while (!found.empty()) {
        auto [caller, end] = callers.equal_range(found.back());
        found.pop_back();
        for (; caller != end; ++caller) {
            const auto left = versionsLeft.find(caller->second);
            if (left != versionsLeft.end() && --left->second > 0) continue;
            if (waiting_.insert(caller->second).second) found.push_back(caller->second);
        }
    }
}

void WaitingFunctions::Refuse(asIScriptFunction* function, std::string_view what, const Declarations& declarations,
                              Diagnostics& diagnostics) {
    if (function == nullptr || function->GetFuncType() != asFUNC_SCRIPT) return;
    for (const Instruction instruction : Bytecode(*function)) {
        const asIScriptFunction* callee = CalleeOf(*function, instruction);
        if (!Contains(callee) || !refused_.insert(function).second) continue;
        const Statement statement =
            StatementAt(*function, static_cast<asUINT>(instruction.Address() - function->GetByteCode()));
        diagnostics.Error(
            declarations.AuthorPosition(function->GetScriptSectionName(), statement.line, statement.column),
            CannotWaitMessage(what, *callee));
    }
}

void WaitingFunctions::IndexModule(asIScriptModule& module, const TypeTable& types, const Declarations& declarations,
                                   Diagnostics& diagnostics) {
    if (!declarations.project.waits) return;
    std::vector<asIScriptFunction*> functions;
    functions.reserve(module.GetFunctionCount());
    for (asUINT i = 0; i < module.GetFunctionCount(); i++) functions.push_back(module.GetFunctionByIndex(i));
    for (const ValueType* type : types.Classes()) {
        for (asUINT i = 0; i < type->info->GetMethodCount(); i++) {
            asIScriptFunction* method = type->info->GetMethodByIndex(i, false);
            if (method->GetFuncType() == asFUNC_SCRIPT && method->GetObjectType() == type->info)
                functions.push_back(method);
        }
    }
    Find(functions, types);
    for (const ValueType* type : types.Classes()) {
        for (asIScriptFunction* hook : type->hooks) {
            if (Contains(hook)) Refuse(hook, hook->GetName(), declarations, diagnostics);
        }
        for (asIScriptFunction* constructor : ConstructorsOf(*type->info))
            Refuse(constructor, "a constructor or an initialiser", declarations, diagnostics);
    }
    for (asIScriptFunction* function : functions) {
        const Declared* declared = Contains(function) ? declarations.Find(QualifiedName(function)) : nullptr;
        if (declared != nullptr && (declared->tags & kTest) != 0)
            Refuse(function, "a [Test]", declarations, diagnostics);
        if (declared != nullptr && (declared->tags & (kGoal | kProgress)) != 0)
            Refuse(function, "a [Goal] or a [Progress]", declarations, diagnostics);
    }
}

} // namespace pinion::script
