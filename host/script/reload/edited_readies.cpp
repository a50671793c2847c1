#include "script/reload/edited_readies.h"

#include "core/hasher.h"

#include <algorithm>
#include <tuple>

namespace pinion::script {
namespace {

using Pieces = std::vector<const SourcePiece*>;

// All but those that the other side has at the same place, letter for letter.
Pieces MovedOrEdited(const SourceOutline& side, const SourceOutline& other) {
    Pieces pieces;
    for (size_t i = 0; i < side.pieces.size(); i++) {
        const auto text = [i](const SourceOutline& outline) {
            const SourcePiece& piece = outline.pieces[i];
            return std::tuple(piece.name, piece.home, piece.Text());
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
        for (const std::string_view word : piece->Head()) hasher.Add(word);
        for (const std::string_view word : piece->Body()) hasher.Add(word);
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
        if (isFunction && piece.isMember && piece.name == "Ready") classes.emplace(piece.home);
    }

    void AddUsers(const SourceOutline& outline, const Words& names) {
        // Searching for a few names is quicker than splitting all the text into tokens.
        constexpr size_t kMostSearched = 16;
        const auto holdsOne = [&](std::string_view text) {
            return std::ranges::any_of(names, [&](auto name) { return text.find(name) != std::string_view::npos; });
        };
        for (const SourcePiece& piece : outline.pieces) {
            if (piece.form == SourcePiece::Form::Class) continue;
            if (names.size() <= kMostSearched && std::ranges::none_of(piece.Text(), holdsOne)) continue;
            if (!reached_.contains(&piece) && (UsesAny(piece.Head()) || UsesAny(piece.Body()))) Add(piece);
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
    while (!spread.fresh.empty()) {
        const Words names = std::exchange(spread.fresh, {});
        spread.AddUsers(sources.after, names);
        spread.AddUsers(sources.unchanged, names);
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
