#pragma once

#include "core/name.h"

#include <array>
#include <vector>

namespace pinion::script {

struct Outline;

/// Where one thing that an author declared lies in its file, so that a reload reads only those that concern it.
struct DeclarationRanges {
    /// A Block is a constructor, or a property that is written with `get` and `set`.
    enum class Form : uint8_t { Class, Function, Variable, Block };
    /// In bytes.
    struct Range {
        uint32_t begin = 0;
        uint32_t end = 0;
    };

    Form form = Form::Class;
    bool isMember = false;
    /// The class or namespace that it stands in.
    Name home;
    Range name;
    /// What a rename leaves as it was, before and after the name: a variable's type and initialiser, or a function's
    /// result and parameters.
    std::array<Range, 2> head = {};
    /// A class's bases, or a body.
    Range body = {};
    /// Of a class, all between its braces.
    Range members = {};
};

/// For each file of the outline: its classes, functions, variables and blocks, in that order.
std::vector<std::vector<DeclarationRanges>> ListDeclarationRanges(const Outline& outline);

} // namespace pinion::script
