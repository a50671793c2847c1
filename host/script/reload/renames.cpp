#include "script/reload/renames.h"

#include "core/hasher.h"

#include <algorithm>

namespace pinion::script {
namespace {

using PieceForm = SourcePiece::Form;
using StableWord = FunctionRef<std::string_view(std::string_view)>;
/// Hashes of pairs of words, sorted.
using TextFeatures = std::vector<uint64_t>;

// How much of two texts must be the same. A variable's text is the places where it is used.
constexpr double kLeastLikenessOfCode = 0.75;
constexpr double kLeastLikenessOfUses = 0.6;
// Comparing each with each is quadratic, and so many at once are a rewrite.
constexpr size_t kMostPairs = 40'000;

uint64_t FeatureOf(std::string_view first, std::string_view second, int place = 0) {
    Hasher hasher;
    hasher.Add(first);
    hasher.Add(second);
    hasher.Add(place);
    return hasher.Result();
}

void ListUses(const Words& words, std::string_view name, StableWord stable, TextFeatures& features) {
    for (size_t at = 0; at < words.size(); at++) {
        if (words[at] != name) continue;
        const auto word = [&](size_t index) { return index < words.size() ? stable(words[index]) : ""; };
        features.insert(features.end(),
                        {FeatureOf(word(at - 2), word(at - 1), -1), FeatureOf(word(at - 1), word(at + 1)),
                         FeatureOf(word(at + 1), word(at + 2), 1)});
    }
}

TextFeatures FeaturesOf(const SourcePiece& piece, const SourceOutline& side, StableWord stable) {
    TextFeatures features;
    if (piece.form == PieceForm::Variable) {
        features.push_back(0);
        for (const SourcePiece& user : side.pieces) {
            if (user.isMember) continue;
            const bool declares = user.form == PieceForm::Class && user.QualifiedName() == piece.home;
            // A signal is mostly used from outside its class.
            if (!piece.isMember || declares || piece.Head().front() == "Signal")
                ListUses(user.form == PieceForm::Class ? user.Members() : user.Body(), piece.name, stable, features);
        }
    } else {
        const Words& words = piece.form == PieceForm::Class ? piece.Members() : piece.Body();
        for (size_t at = 1; at < words.size(); at++)
            features.push_back(FeatureOf(stable(words[at - 1]), stable(words[at])));
    }
    std::ranges::sort(features);
    return features;
}

// Dice's coefficient.
double LikenessOf(const TextFeatures& a, const TextFeatures& b) {
    TextFeatures shared;
    std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(shared));
    return a.empty() && b.empty() ? 1
                                  : 2.0 * static_cast<double>(shared.size()) / static_cast<double>(a.size() + b.size());
}

// Those whose score is higher than any other in its row and in its column.
std::vector<std::pair<size_t, size_t>> MutualBest(const std::vector<std::vector<double>>& scores) {
    std::vector<std::pair<size_t, size_t>> pairs;
    for (size_t i = 0; i < scores.size(); i++) {
        const std::vector<double>& row = scores[i];
        const auto best = std::ranges::max_element(row);
        const auto j = static_cast<size_t>(best - row.begin());
        const auto isRival = [&](const std::vector<double>& other) { return &other != &row && other[j] >= *best; };
        if (*best > 0 && std::ranges::count(row, *best) == 1 && std::ranges::none_of(scores, isRival))
            pairs.emplace_back(i, j);
    }
    return pairs;
}

} // namespace

Renames::Renames(const EditedSources& sources, const TranslatedProject& from) : mixins_(from.mixins) {
    const auto haveOneName = [](const SourcePiece& a, const SourcePiece& b) {
        return a.name == b.name && a.home == b.home;
    };
    if (std::ranges::equal(sources.before.pieces, sources.after.pieces, haveOneName)) return;
    const auto noteMissing = [this](const SourceOutline& side, const SourceOutline& other) {
        std::set<std::string_view> names;
        for (const SourcePiece& piece : other.pieces) names.insert(piece.name);
        for (const SourcePiece& piece : side.pieces) {
            if (!names.contains(piece.name)) unstable_.emplace(piece.name);
        }
    };
    noteMissing(sources.before, sources.after);
    noteMissing(sources.after, sources.before);
    for (const PieceForm form : {PieceForm::Class, PieceForm::Variable, PieceForm::Function}) Find(sources, form);
}

std::string Renames::NewHome(const SourcePiece& piece) const {
    const auto found = piece.isMember ? names_.find(piece.home) : names_.end();
    return found != names_.end() ? found->second : std::string(piece.home);
}

void Renames::Find(const EditedSources& sources, PieceForm form) {
    using Place = std::pair<std::string, std::string_view>;
    std::set<Place> before;
    std::set<Place> after;
    for (const SourcePiece& piece : sources.before.pieces) before.emplace(NewHome(piece), piece.name);
    for (const SourcePiece& piece : sources.after.pieces) after.emplace(std::string(piece.home), piece.name);
    std::vector<const SourcePiece*> gone;
    std::vector<const SourcePiece*> come;
    for (const SourcePiece& piece : sources.before.pieces) {
        if (piece.form == form && !after.contains({NewHome(piece), piece.name})) gone.push_back(&piece);
    }
    for (const SourcePiece& piece : sources.after.pieces) {
        if (piece.form == form && !before.contains({std::string(piece.home), piece.name})) come.push_back(&piece);
    }
    if (gone.empty() || come.empty() || gone.size() * come.size() > kMostPairs) return;

    const auto stable = [this](std::string_view word) { return unstable_.contains(word) ? "?" : word; };
    const auto features = [&](const SourcePiece& piece, const SourceOutline& side) {
        return FeaturesOf(piece, side, [&](std::string_view word) { return word == piece.name ? "?" : stable(word); });
    };
    std::vector<TextFeatures> ofNew;
    ofNew.reserve(come.size());
    for (const SourcePiece* piece : come) ofNew.push_back(features(*piece, sources.after));
    std::vector<std::vector<double>> scores(gone.size(), std::vector<double>(come.size()));
    for (size_t i = 0; i < gone.size(); i++) {
        const TextFeatures ofOld = features(*gone[i], sources.before);
        for (size_t j = 0; j < come.size(); j++) {
            const bool sameHome = gone[i]->isMember ? NewHome(*gone[i]) == come[j]->home : !come[j]->isMember;
            if (!sameHome || !std::ranges::equal(gone[i]->Head(), come[j]->Head(), {}, stable, stable)) continue;
            const double likeness = LikenessOf(ofOld, ofNew[j]);
            if (likeness < (form == PieceForm::Variable ? kLeastLikenessOfUses : kLeastLikenessOfCode)) continue;
            // Twins that were all renamed go by their order.
            scores[i][j] = likeness + (gone.size() == come.size() && i == j ? 1e-6 : 0);
        }
    }
    for (const auto& [i, j] : MutualBest(scores))
        names_[gone[i]->QualifiedName()] = come[j]->isMember ? std::string(come[j]->name) : come[j]->QualifiedName();
}

Name Renames::OfQualified(Name name) const {
    const std::string_view text = name.View();
    const auto found = names_.find(text);
    const size_t split = text.rfind("::");
    if (split == std::string_view::npos) return found != names_.end() ? Name(found->second) : name;
    if (found != names_.end() && found->second.find("::") != std::string::npos) return Name(found->second);
    return Name(fmt::format("{}::{}", OfQualified(Name(text.substr(0, split))).View(),
                            found != names_.end() ? std::string_view(found->second) : text.substr(split + 2)));
}

Name Renames::OfType(Name name) const {
    if (Empty()) return name;
    std::string renamed;
    for (std::string_view rest = name.View(); !rest.empty();) {
        const size_t length = std::clamp<size_t>(rest.find_first_of("<>@,[] "), 1, rest.size());
        const auto found = names_.find(rest.substr(0, length));
        renamed += found != names_.end() ? std::string_view(found->second) : rest.substr(0, length);
        rest.remove_prefix(length);
    }
    return Name(renamed);
}

Name Renames::OfMember(const ValueType& type, Name name) const {
    for (const asITypeInfo* info = type.info; info != nullptr && !Empty(); info = info->GetBaseType()) {
        std::vector<std::string> homes = {AuthorName(info->GetNamespace(), info->GetName())};
        for (auto [it, end] = mixins_.equal_range(homes[0]); it != end; ++it) homes.push_back(it->second);
        for (const std::string& home : homes) {
            const auto found = names_.find(fmt::format("{}::{}", home, name.View()));
            if (found != names_.end()) return Name(found->second);
        }
    }
    return name;
}

Name Renames::OfCallback(const ValueType* type, Name name) const {
    if (Empty()) return name;
    const bool isBare = type != nullptr && name.View().find("::") == std::string_view::npos;
    return isBare ? OfMember(*type, name) : OfQualified(name);
}

} // namespace pinion::script
