#pragma once

#include "script/source/token_pass.h"

#include <optional>

namespace pinion::script {

using Words = std::vector<std::string_view>;

/// One thing that an author declared. Its text is split into tokens only when they are asked for.
class SourcePiece {
public:
    using Form = DeclarationRanges::Form;

    /// Both must outlive it.
    SourcePiece(const RewrittenSource& source, const DeclarationRanges& ranges);

    std::string QualifiedName() const { return home.empty() ? std::string(name) : fmt::format("{}::{}", home, name); }
    /// Its head and its body as they were written, with comments and spaces.
    std::array<std::string_view, 3> Text() const;
    /// See DeclarationRanges for these.
    const Words& Head() const;
    const Words& Body() const;
    const Words& Members() const;

    Form form;
    bool isMember;
    std::string_view home;
    std::string_view name;

private:
    std::string_view TextOf(DeclarationRanges::Range range) const;
    const Words& WordsOf(std::optional<Words>& words, std::span<const DeclarationRanges::Range> ranges) const;

    const RewrittenSource* source_;
    const DeclarationRanges* ranges_;
    mutable std::optional<Words> head_;
    mutable std::optional<Words> body_;
    mutable std::optional<Words> members_;
};

/// The declarations of some files of a project that has compiled.
struct SourceOutline {
    std::vector<SourcePiece> pieces;
};

/// The files whose text differs between two programs, as they were and as they are, and the rest.
struct EditedSources {
    /// Both must outlive it.
    EditedSources(const TranslatedProject& from, const TranslatedProject& to);

    SourceOutline before;
    SourceOutline after;
    SourceOutline unchanged;
};

} // namespace pinion::script
