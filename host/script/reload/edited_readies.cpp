#include "script/reload/edited_readies.h"

#include "core/hasher.h"

#include <algorithm>
#include <tuple>

namespace pinion::script {
namespace {

using Pieces = std::vector<const SourcePiece*>;

// All but those that the other side has at the same place, word for word.
Pieces MovedOrEdited(const SourceOutline& side, const SourceOutline& other) {
    Pieces pieces;
    for (size_t i = 0; i < side.pieces.size(); i++) {
        const auto text = [i](const SourceOutline& outline) {
            const SourcePiece& piece = outline.pieces[i];
            return std::tie(piece.name, piece.home, piece.head, piece.body);
        };
        if (i >= other.pieces.size() || text(side) != text(other)) pieces.push_back(&side.pieces[i]);
    }
    return pieces;
}

// Overloads add up.
std::map<std::string, uint64_t> TextsByName(const Pieces& pieces) {
    std::map<std::string, uint64_t> texts;
    for (const SourcePiece* piece : pieces) {
        Hasher hasher;
        for (const std::string_view word : piece->head) hasher.Add(word);
        for (const std::string_view word : piece->body) hasher.Add(word);
        texts[piece->QualifiedName()] += hasher.Result();
    }
    return texts;
}

/// Spreads from what was edited to all that uses it.
class EditSpread {
public:
    void Add(const SourcePiece& piece) {
        if (!reached_.insert(&piece).second) return;
        const bool isFunction = piece.form == SourcePiece::Form::Function;
        if (piece.form == SourcePiece::Form::Class) {
            // It has other bases.
            classes.insert(piece.QualifiedName());
        } else if (isFunction && (piece.name.starts_with("get_") || piece.name.starts_with("set_"))) {
            Note(named_, piece.name.substr(4));
        } else if (piece.name != "Update" && piece.name != "FixedUpdate") {
            Note(isFunction ? called_ : named_, piece.name);
        }
        if (isFunction && piece.isMember && piece.name == "Ready") classes.insert(piece.home);
    }

    void AddUsers(const SourceOutline& outline) {
        for (const SourcePiece& piece : outline.pieces) {
            const bool isCode = piece.form != SourcePiece::Form::Class;
            if (isCode && !reached_.contains(&piece) && (UsesAny(piece.head) || UsesAny(piece.body))) Add(piece);
        }
    }

    std::set<std::string, std::less<>> classes;
    /// The names that were reached since this was last emptied.
    Words fresh;

private:
    void Note(std::set<std::string_view>& names, std::string_view name) {
        if (names.insert(name).second) fresh.push_back(name);
    }

    // A function that is only named, as a callback is, runs later and not in Ready.
    bool UsesAny(const Words& words) const {
        for (size_t at = 0; at < words.size(); at++) {
            const bool isCall = at + 1 < words.size() && words[at + 1] == "(";
            if (named_.contains(words[at]) || (isCall && called_.contains(words[at]))) return true;
        }
        return false;
    }

    std::set<const SourcePiece*> reached_;
    std::set<std::string_view> called_;
    std::set<std::string_view> named_;
};

} // namespace

EditedReadies::EditedReadies(const EditedSources& sources, const TranslatedProject& from) {
    EditSpread spread;
    const Pieces oldPieces = MovedOrEdited(sources.before, sources.after);
    const Pieces newPieces = MovedOrEdited(sources.after, sources.before);
    const std::map<std::string, uint64_t> before = TextsByName(oldPieces);
    const std::map<std::string, uint64_t> after = TextsByName(newPieces);
    for (const Pieces* side : {&oldPieces, &newPieces}) {
        for (const SourcePiece* piece : *side) {
            const std::string name = piece->QualifiedName();
            if (!before.contains(name) || !after.contains(name) || before.at(name) != after.at(name))
                spread.Add(*piece);
        }
    }
    // Of the other files, only those that hold one of the names are read.
    std::vector<const RewrittenSource*> unread = sources.unchanged;
    SourceOutline others;
    while (!spread.fresh.empty()) {
        const Words names = std::exchange(spread.fresh, {});
        std::erase_if(unread, [&](const RewrittenSource* source) {
            const auto isIn = [&](std::string_view name) { return source->Original().find(name) != std::string::npos; };
            const bool matters = std::ranges::any_of(names, isIn);
            if (matters) others.Add(*source);
            return matters;
        });
        spread.AddUsers(sources.after);
        spread.AddUsers(others);
    }
    classes_ = std::move(spread.classes);
    for (const auto& [type, mixin] : from.mixins) {
        if (classes_.contains(mixin)) classes_.insert(type);
    }
}

bool EditedReadies::Includes(const ValueType& type) const {
    for (const asITypeInfo* info = type.info; info != nullptr && !classes_.empty(); info = info->GetBaseType()) {
        if (classes_.contains(AuthorName(info->GetNamespace(), info->GetName()))) return true;
    }
    return false;
}

} // namespace pinion::script
