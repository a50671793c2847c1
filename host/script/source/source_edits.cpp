#include "script/source/source_edits.h"

#include <algorithm>

namespace pinion::script {

SourcePosition RewrittenSource::AuthorPosition(int line, int column) const {
    if (line < 1) return {file_};
    const size_t offset = lineStarts_[std::min<size_t>(line, lineStarts_.size()) - 1] + std::max(column, 1) - 1;
    const Stretch& stretch = std::upper_bound(stretches_.begin(), stretches_.end(), offset,
                                              [](size_t at, const Stretch& s) { return at < s.generated; })[-1];
    return PositionInText(file_, original_, originalLineStarts_,
                          stretch.original + (stretch.copied ? offset - stretch.generated : 0));
}

void SourceEdits::Replace(size_t begin, size_t end, std::string text) {
    for (size_t token = begin; token < end; token++) {
        At(token).replaced = true;
        At(token).replacement.clear();
    }
    At(begin).replacement = std::move(text);
}

void SourceEdits::Erase(size_t begin, size_t end) {
    for (size_t token = begin; token < end; token++) {
        // A string may span lines.
        const auto lines = static_cast<size_t>(std::ranges::count(tokens_[token].text, '\n'));
        At(token) = {.replacement = std::string(lines, '\n'), .replaced = true};
    }
}

SourceEdits SourceEdits::Part(size_t begin, size_t end) const {
    SourceEdits part(tokens_);
    part.edits_.insert(edits_.lower_bound(begin), edits_.lower_bound(end));
    return part;
}

std::string SourceEdits::TextOf(size_t begin, size_t end) const {
    std::string text;
    for (size_t at = begin; at < end; at++) {
        if (at > begin && tokens_.FollowsGap(at)) text += ' ';
        const TokenEdit edit = edits_.contains(at) ? edits_.at(at) : TokenEdit();
        text.append(edit.before).append(edit.replaced ? edit.replacement : tokens_[at].text).append(edit.after);
    }
    return text;
}

RewrittenSource SourceEdits::Apply(std::string_view prefix, std::string_view suffix) const {
    RewrittenSource source;
    source.file_ = tokens_.File();
    source.original_ = tokens_.Text();
    size_t copiedUpTo = 0;
    const auto generate = [&](std::string_view text, size_t original) {
        if (text.empty()) return;
        source.stretches_.push_back({source.text_.size(), original, false});
        source.text_ += text;
    };
    const auto copyUpTo = [&](size_t end) {
        if (end == copiedUpTo) return;
        source.stretches_.push_back({source.text_.size(), copiedUpTo, true});
        source.text_ += tokens_.Text().substr(copiedUpTo, end - copiedUpTo);
        copiedUpTo = end;
    };
    generate(prefix, 0);
    for (const auto& [index, edit] : edits_) {
        const Token& token = tokens_[index];
        copyUpTo(token.offset);
        generate(edit.before + edit.replacement, token.offset);
        if (edit.replaced) copiedUpTo += token.text.size();
        copyUpTo(token.offset + token.text.size());
        generate(edit.after, token.offset);
    }
    copyUpTo(tokens_.Text().size());
    generate(suffix, copiedUpTo);
    source.lineStarts_ = FindLineStarts(source.text_);
    source.originalLineStarts_ = FindLineStarts(source.original_);
    return source;
}

} // namespace pinion::script
