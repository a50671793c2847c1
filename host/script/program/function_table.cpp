#include "script/program/function_table.h"

#include "script/source/tags.h"

#include <algorithm>

namespace pinion::script {
namespace {

std::string DeclarationOf(const asIScriptFunction* function) { return function->GetDeclaration(false, true); }

void CheckWatchedFunction(const asIScriptFunction& function, const Declared& declared, Diagnostics& diagnostics) {
    asDWORD reference = 0;
    const int result = function.GetReturnTypeId(&reference);
    const bool plain = function.GetParamCount() == 0 && reference == 0;
    if ((declared.tags & kGoal) != 0 && !(plain && result == asTYPEID_BOOL))
        diagnostics.Error(declared.position, "a [Goal] takes no parameters and returns bool");
    const bool number = result == asTYPEID_FLOAT || result == asTYPEID_DOUBLE || result == asTYPEID_INT32;
    if ((declared.tags & kProgress) != 0 && !(plain && number))
        diagnostics.Error(declared.position, "a [Progress] takes no parameters and returns float, double or int");
}

} // namespace

void FunctionTable::IndexModule(const asIScriptModule& module, const Declarations& declarations,
                                Diagnostics& diagnostics) {
    engine_ = module.GetEngine();
    for (asUINT i = 0; i < module.GetFunctionCount(); i++) {
        asIScriptFunction* function = module.GetFunctionByIndex(i);
        const Name name(QualifiedName(function));
        functions_[name].push_back(function);
        names_[function] = name;
        if (const std::string_view text = LambdaTextOf(*function); !text.empty()) {
            lambdas_.push_back(function);
            lambdasByText_.emplace(text, function);
        }
        const Declared* declared = declarations.Find(name.View());
        if (declared != nullptr) CheckWatchedFunction(*function, *declared, diagnostics);
        if (declared == nullptr || (declared->tags & kTest) == 0) continue;
        if (function->GetParamCount() > 0) diagnostics.Error(declared->position, "a [Test] takes no parameters");
        tests_.push_back({name, declared->position});
    }
    std::sort(tests_.begin(), tests_.end(), [&](const TestCase& a, const TestCase& b) {
        return declarations.Find(a.name.View())->order < declarations.Find(b.name.View())->order;
    });
}

asIScriptFunction* FunctionTable::Counterpart(asIScriptFunction* function) const {
    // A lambda is named by its position, which an edit may give to another, so it goes by its text.
    if (const std::string_view text = LambdaTextOf(*function); !text.empty()) {
        asIScriptFunction* found = nullptr;
        for (auto [it, end] = lambdasByText_.equal_range(text); it != end; ++it) {
            if (found == nullptr || std::string_view(it->second->GetName()) == function->GetName()) found = it->second;
        }
        return found;
    }
    if (function->GetFuncType() == asFUNC_SYSTEM)
        return engine_->GetGlobalFunctionByDecl(DeclarationOf(function).c_str());
    for (asIScriptFunction* candidate : Named(nullptr, Name(QualifiedName(function)))) {
        if (DeclarationOf(candidate) == DeclarationOf(function)) return candidate;
    }
    return nullptr;
}

asIScriptFunction* FunctionTable::FollowLambda(asIScriptFunction* lambda, const FunctionTable& before) const {
    if (asIScriptFunction* same = Counterpart(lambda)) return same;
    const std::string around = NamedFunctionAround(lambda->GetName());
    const auto editedIn = [&](const FunctionTable& table, const FunctionTable& other) {
        std::vector<asIScriptFunction*> edited;
        for (asIScriptFunction* each : table.lambdas_) {
            if (NamedFunctionAround(each->GetName()) == around && other.Counterpart(each) == nullptr)
                edited.push_back(each);
        }
        return edited;
    };
    // When one function has lost as many lambdas as it has gained, they are the same ones in the same order.
    const std::vector<asIScriptFunction*> lost = editedIn(before, *this);
    const std::vector<asIScriptFunction*> gained = editedIn(*this, before);
    const auto place = static_cast<size_t>(std::ranges::find(lost, lambda) - lost.begin());
    return lost.size() == gained.size() && place < gained.size() ? gained[place] : nullptr;
}

} // namespace pinion::script
