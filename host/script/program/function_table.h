#pragma once

#include "script/compiler/test_case.h"
#include "script/values/value_type.h"

namespace pinion::script {

/// The functions of one program, by name.
class FunctionTable {
public:
    void IndexModule(const asIScriptModule& module, const Declarations& declarations, Diagnostics& diagnostics);

    /// The methods of this name, or the global functions when `type` is null.
    std::span<asIScriptFunction* const> Named(const ValueType* type, Name name) const {
        return OverloadsNamed(type != nullptr ? type->methods : functions_, name);
    }
    /// The qualified name of one of the project's global functions or lambdas.
    Name NameOf(const asIScriptFunction* function) const { return names_.at(function); }
    /// See ChooseOverload.
    asIScriptFunction* Find(const ValueType* type, Name name, std::span<const int> typeIds,
                            bool prefixWillDo = false) const {
        return ChooseOverload(Named(type, name), typeIds, prefixWillDo);
    }
    /// The global function that is declared as this one of another program is, or null.
    asIScriptFunction* Counterpart(asIScriptFunction* function) const;
    /// As Counterpart, and also what a lambda of the table `before` has been edited into, where that is plain.
    asIScriptFunction* FollowLambda(asIScriptFunction* lambda, const FunctionTable& before) const;
    const std::vector<asIScriptFunction*>& Lambdas() const { return lambdas_; }
    const std::vector<TestCase>& Tests() const { return tests_; }

private:
    const asIScriptEngine* engine_ = nullptr;
    Overloads functions_;
    std::unordered_map<const asIScriptFunction*, Name> names_;
    std::vector<asIScriptFunction*> lambdas_;
    std::multimap<std::string_view, asIScriptFunction*> lambdasByText_;
    std::vector<TestCase> tests_;
};

} // namespace pinion::script
