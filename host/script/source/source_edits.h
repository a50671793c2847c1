#pragma once

#include "script/source/tokens.h"

#include <map>

namespace pinion::script {

/// A file as AngelScript gets it, with the way back to the author's lines and columns.
class RewrittenSource {
public:
    Name File() const { return file_; }
    const std::string& Text() const { return text_; }
    const std::string& Original() const { return original_; }
    /// A place inside generated text maps to what that text replaced.
    SourcePosition AuthorPosition(int line, int column) const;

private:
    friend class SourceEdits;
    struct Stretch {
        size_t generated;
        size_t original;
        bool copied;
    };

    Name file_;
    std::string text_;
    std::string original_;
    std::vector<size_t> lineStarts_;
    std::vector<size_t> originalLineStarts_;
    std::vector<Stretch> stretches_;
};

/// Changes to one file, by token. No change adds or removes a line.
class SourceEdits {
public:
    explicit SourceEdits(const Tokens& tokens) : tokens_(tokens) {}

    /// A later call's text lands outside an earlier one's, on both sides, so wrappers nest.
    void InsertBefore(size_t token, std::string_view text) { At(token).before.insert(0, text); }
    void InsertAfter(size_t token, std::string_view text) { At(token).after.append(text); }
    /// Replaces the tokens from `begin` up to `end`.
    void Replace(size_t begin, size_t end, std::string text);
    /// Replaces them and all that was inserted around them.
    void Erase(size_t begin, size_t end);

    /// The changes so far from `begin` up to `end`, to be changed further apart from these.
    SourceEdits Part(size_t begin, size_t end) const;
    /// These tokens on one line, with the changes made so far.
    std::string TextOf(size_t begin, size_t end) const;
    RewrittenSource Apply(std::string_view prefix, std::string_view suffix) const;

private:
    struct TokenEdit {
        std::string before = {};
        std::string replacement = {};
        std::string after = {};
        bool replaced = false;
    };
    TokenEdit& At(size_t token) { return edits_[token]; }

    const Tokens& tokens_;
    std::map<size_t, TokenEdit> edits_;
};

} // namespace pinion::script
