#pragma once

#include "script/jit/x64/flow.h"

#include <vector>

namespace pinion::script::jit {

/// A variable or a parameter. Its place is counted upward from the base of its own function's frame.
struct Variable {
    int word = 0;
    int words = 0;
    bool isVec2 = false;
    /// It is never kept in a register: it is too large, or its address goes where it cannot be followed.
    bool inMemory = false;
};

/// What a translation knows of one function: the one that it is of, or one that it inlines.
struct Shape {
    /// In dwords. The rest of a huge function's variables stay in memory, or translating it would take quadratic time.
    static constexpr int kMostFollowed = 200;

    Shape(asIScriptFunction& source, size_t entry);

    /// The one that has this word in it, or null.
    Variable* VariableAt(int word);

    asIScriptFunction& function;
    const Flow flow;
    const int variableWords;
    const int argumentWords;
    /// The variables that hold addresses of objects. They start as null, and an exception frees what they hold.
    std::vector<int> pointerWords;
    /// The named variables that may be in registers, by their indexes among the function's.
    std::vector<asUINT> named;

private:
    /// From the lowest place.
    std::vector<Variable> variables_;
};

bool IsVec2(const asITypeInfo& type);

} // namespace pinion::script::jit
