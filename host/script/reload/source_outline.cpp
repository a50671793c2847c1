#include "script/reload/source_outline.h"

namespace pinion::script {

SourcePiece::SourcePiece(const RewrittenSource& source, const DeclarationRanges& ranges)
    : form(ranges.form), isMember(ranges.isMember), home(ranges.home.View()), source_(&source), ranges_(&ranges) {
    name = TextOf(ranges.name);
}

std::string_view SourcePiece::TextOf(DeclarationRanges::Range range) const {
    return std::string_view(source_->Original()).substr(range.begin, range.end - range.begin);
}

std::array<std::string_view, 3> SourcePiece::Text() const {
    return {TextOf(ranges_->head[0]), TextOf(ranges_->head[1]), TextOf(ranges_->body)};
}

const Words& SourcePiece::WordsOf(std::optional<Words>& words, std::span<const DeclarationRanges::Range> ranges) const {
    if (words) return *words;
    words.emplace();
    for (const DeclarationRanges::Range range : ranges) {
        const Tokens tokens(source_->File(), TextOf(range));
        for (size_t at = 0; at < tokens.Count(); at++) words->push_back(tokens[at].text);
    }
    return *words;
}

const Words& SourcePiece::Head() const { return WordsOf(head_, ranges_->head); }
const Words& SourcePiece::Body() const { return WordsOf(body_, {&ranges_->body, 1}); }
const Words& SourcePiece::Members() const { return WordsOf(members_, {&ranges_->members, 1}); }

EditedSources::EditedSources(const TranslatedProject& from, const TranslatedProject& to) {
    if (&from == &to) return;
    const auto isIn = [](const TranslatedProject& project, const RewrittenSource& source) {
        const RewrittenSource* other = project.FindSource(source.File().View());
        return other != nullptr && other->Original() == source.Original();
    };
    const auto add = [](SourceOutline& outline, const TranslatedProject& project, size_t file) {
        for (const DeclarationRanges& ranges : project.ranges[file])
            outline.pieces.emplace_back(project.sources[file], ranges);
    };
    for (size_t i = 0; i < from.sources.size(); i++) {
        if (!isIn(to, from.sources[i])) add(before, from, i);
    }
    for (size_t i = 0; i < to.sources.size(); i++) add(isIn(from, to.sources[i]) ? unchanged : after, to, i);
}

} // namespace pinion::script
