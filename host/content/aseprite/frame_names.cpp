#include "content/aseprite/frame_names.h"

#include "core/parse.h"
#include "core/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace pinion::aseprite {
namespace {

constexpr std::string_view kNameDigits = "0123456789";

/// Neighbouring items whose names differ only in a rising number, such as `hero (Arm) #run 2.aseprite`.
struct ItemRun {
    /// Without its extension.
    std::string_view firstName;
    /// The name up to its number.
    std::string_view stem;
    std::vector<int> numbers;
    bool numbered = false;
    /// Written as Aseprite does by default, which counts from 0.
    bool usual = false;
    std::string_view layer;
    std::string_view tagName;
    /// The tag is written with `#`, as Split Tags does, so the run is the whole of it.
    bool wholeTag = false;
    int tag = -1;
};

bool IsInWord(char c) { return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c < 0; }

std::vector<ItemRun> RunsOf(std::span<const std::string_view> names) {
    std::vector<ItemRun> runs;
    for (std::string_view name : names) {
        const size_t dot = name.rfind('.');
        const bool hasExtension =
            dot != std::string_view::npos && name.find_first_of(" )#0123456789", dot) == std::string_view::npos;
        if (hasExtension) name = name.substr(0, dot);
        const size_t digits = name.size() - (name.find_last_not_of(kNameDigits) + 1);
        const bool numbered = digits > 0 && digits < 7;
        const std::string_view stem = name.substr(0, name.size() - (numbered ? digits : 0));
        const int number = numbered ? static_cast<int>(ParseInteger(name.substr(stem.size()))) : 0;
        const bool goesOn = !runs.empty() && runs.back().stem == stem && runs.back().numbered == numbered &&
                            (!numbered || number > runs.back().numbers.back());
        if (!goesOn) {
            runs.emplace_back().stem = stem;
            runs.back().firstName = name;
            runs.back().numbered = numbered;
            runs.back().usual = hasExtension && stem.ends_with(' ') && (digits == 1 || name[stem.size()] != '0');
        }
        runs.back().numbers.push_back(numbered ? number : static_cast<int>(runs.back().numbers.size()));
    }
    return runs;
}

// The longest of the names that is in the text as whole words, and ends after its first `title` characters.
std::string_view NameIn(std::string_view text, const std::set<std::string_view>& names, size_t title) {
    constexpr size_t kLongestText = 128;
    text = text.substr(0, kLongestText);
    std::vector<size_t> edges;
    for (size_t at = 0; at <= text.size(); at++) {
        if (at == 0 || at == text.size() || !IsInWord(text[at - 1]) || !IsInWord(text[at])) edges.push_back(at);
    }
    std::string_view longest;
    for (const size_t start : edges) {
        for (const size_t end : edges) {
            if (end > std::max(start + longest.size(), title) && names.contains(text.substr(start, end - start)))
                longest = text.substr(start, end - start);
        }
    }
    return longest;
}

// The words that every stem starts with are the sprite's title, which may happen to be a tag's or a layer's name too.
size_t TitleLength(const std::vector<ItemRun>& runs) {
    std::string_view title = runs[0].stem;
    for (const ItemRun& run : runs) title = title.substr(0, std::ranges::mismatch(title, run.stem).in1 - title.begin());
    while (!title.empty() && IsInWord(title.back())) title.remove_suffix(1);
    // Layers' names often start alike.
    const size_t open = title.rfind('(');
    return open != std::string_view::npos && title.find(')', open) == std::string_view::npos ? open + 1 : title.size();
}

class ItemPlacer {
public:
    ItemPlacer(std::span<const std::string_view> names, std::span<const std::string_view> layers,
               std::vector<Tag>& tags)
        : count_(names.size()), runs_(RunsOf(names)), layers_(layers), tags_(tags) {
        for (const Tag& tag : tags_) lastTagged_ = std::max(lastTagged_, tag.to);
    }

    ItemPlaces Place() {
        if (IsGrid()) return PlaceCells();
        ReadStems();
        const bool hasLayers = std::ranges::any_of(runs_, [&](const ItemRun& r) { return r.layer != runs_[0].layer; });
        const bool hasTags = std::ranges::any_of(runs_, [](const ItemRun& run) { return !run.tagName.empty(); });
        if (!hasLayers && !hasTags && runs_.size() > 1 && !NameRunsByCount()) return InOrder();
        if (runs_.size() == 1 && !hasTags && !NumbersMatter(runs_[0])) return InOrder();
        std::vector<Tag> listed = tags_;
        ItemPlaces places;
        if (PlaceRuns(places)) return places;
        if (hasLayers) {
            Fail("the items' names do not say which frame of which layer each is; "
                 "export it with the Item Filename '{{title}} ({{layer}}) {{frame}}.{{extension}}'");
        }
        tags_ = std::move(listed);
        return InOrder();
    }

private:
    ItemPlaces InOrder() const {
        ItemPlaces places{std::vector<ItemPlace>(count_)};
        for (size_t i = 0; i < count_; i++) places.items[i].frame = static_cast<int>(i);
        return places;
    }

    // Every cell of a frame has the frame's name, so a number comes twice running.
    bool IsGrid() const {
        const auto isNextCell = [](const ItemRun& a, const ItemRun& b) { return b.numbers[0] == a.numbers.back(); };
        const auto isOther = [&](const ItemRun& a, const ItemRun& b) {
            return !a.numbered || a.stem != b.stem || !isNextCell(a, b);
        };
        return runs_.size() > 1 && std::ranges::adjacent_find(runs_, isOther) == runs_.end();
    }

    // Each cell is a frame, and a tag has the cells of its frames.
    ItemPlaces PlaceCells() {
        std::vector<int> numbers;
        for (const ItemRun& run : runs_) numbers.insert(numbers.end(), run.numbers.begin(), run.numbers.end());
        for (Tag& tag : tags_) {
            tag.from = static_cast<int>(std::ranges::lower_bound(numbers, tag.from) - numbers.begin());
            tag.to = static_cast<int>(std::ranges::upper_bound(numbers, tag.to) - numbers.begin()) - 1;
        }
        std::erase_if(tags_, [](const Tag& tag) { return tag.to < tag.from; });
        return InOrder();
    }

    // Numbers that no tag reaches are of someone's own choosing.
    bool NumbersMatter(const ItemRun& run) const {
        return run.numbered && (tags_.empty() || run.numbers[0] <= lastTagged_);
    }

    // The listed tag of this name, or -1. Item Tag may have added to the listed one's start or end.
    int ListedTag(std::string_view name) const {
        constexpr size_t kMostSearched = 1000;
        int found = -1;
        for (size_t i = 0; i < std::min(tags_.size(), kMostSearched); i++) {
            const std::string& listed = tags_[i].name;
            if ((listed.starts_with(name) || listed.ends_with(name)) &&
                (found < 0 || listed.size() < tags_[found].name.size()))
                found = static_cast<int>(i);
        }
        return found;
    }

    // Gives the rest of the stem.
    std::string_view TakeMarkedTag(ItemRun& run, const std::set<std::string_view>& tagNames) const {
        const size_t mark = run.stem.rfind(" #");
        if (mark == std::string_view::npos) return run.stem;
        // A tag of one frame gets no number, so one at its end, as in `#hit2`, is part of its name.
        const bool hasNumber = run.numbers.size() > 1 || run.stem.ends_with(' ');
        const std::string_view whole = run.firstName.substr(mark + 2);
        const bool isWhole = !run.numbered || !hasNumber || (run.numbers.size() == 1 && tagNames.contains(whole));
        const std::string_view name = isWhole ? whole : Trim(run.stem.substr(mark + 2));
        if (!name.empty() && !tags_.empty() && !tagNames.contains(name) && ListedTag(name) < 0) return run.stem;
        if (isWhole) run.numbers[0] = 0;
        run.tagName = name;
        run.wholeTag = !name.empty();
        return run.stem.substr(0, mark);
    }

    void ReadStems() {
        std::set<std::string_view> tagNames;
        for (const Tag& tag : tags_) tagNames.insert(tag.name);
        const std::set<std::string_view> layerNames(layers_.begin(), layers_.end());
        const size_t title = TitleLength(runs_);
        for (ItemRun& run : runs_) {
            const std::string_view stem = TakeMarkedTag(run, tagNames);
            const size_t open = stem.find('(', title > 0 ? title - 1 : 0);
            const size_t close = stem.rfind(')');
            const bool inBrackets = open < close && close != std::string_view::npos;
            run.layer = inBrackets ? stem.substr(open + 1, close - open - 1) : NameIn(stem, layerNames, title);
            if (run.wholeTag) continue;
            // What names the layer cannot name the tag too.
            const size_t start = run.layer.empty() ? 0 : static_cast<size_t>(run.layer.data() - stem.data());
            const size_t end = start + run.layer.size();
            run.tagName = NameIn(stem.substr(end), tagNames, title - std::min(title, end));
            if (run.tagName.empty()) run.tagName = NameIn(stem.substr(0, start), tagNames, title);
        }
    }

    // Runs of one name, each counted afresh, are tags or layers, or each layer of each tag.
    bool NameRunsByCount() {
        if (std::ranges::any_of(runs_, [&](const ItemRun& run) { return run.stem != runs_[0].stem; })) return false;
        const auto areTags = [&](size_t layers) {
            for (size_t i = 0; runs_.size() == tags_.size() * layers && i < runs_.size(); i++) {
                const Tag& tag = tags_[i / layers];
                if (runs_[i].numbers.back() - runs_[i].numbers[0] > tag.to - tag.from) return false;
            }
            return runs_.size() == tags_.size() * layers;
        };
        const size_t layers = areTags(1) ? 1 : layers_.size();
        const bool tagged = layers > 0 && areTags(layers);
        if (!tagged && runs_.size() != layers_.size()) {
            Fail("the items' numbers start again {} times, and their names do not say why; "
                 "export it with {{layer}} or {{tag}} in the Item Filename",
                 runs_.size() - 1);
        }
        for (size_t i = 0; i < runs_.size(); i++) {
            if (layers > 1) runs_[i].layer = layers_[i % layers];
            if (tagged) runs_[i].tagName = tags_[i / layers].name;
            runs_[i].wholeTag = tagged;
        }
        return true;
    }

    // Gives each run its tag, and the index of its layer. Aseprite lets two tags or two layers have one name.
    std::vector<size_t> ResolveNames(ItemPlaces& places) {
        std::map<std::string, std::vector<int>, std::less<>> tagsByName;
        for (size_t i = 0; i < tags_.size(); i++) tagsByName[tags_[i].name].push_back(static_cast<int>(i));
        std::map<std::pair<std::string_view, std::string_view>, size_t> seen;
        std::map<std::pair<std::string_view, size_t>, size_t> layerIndices;
        std::vector<size_t> layerOfRun;
        std::vector<Tag> made;
        places.layers.clear();
        for (ItemRun& run : runs_) {
            const bool isWhole = run.wholeTag || (run.tagName.empty() && run.numbers[0] == 0);
            size_t twin = isWhole ? seen[{run.layer, run.tagName}]++ : 0;
            if (!run.tagName.empty()) {
                std::vector<int>& named = tagsByName[std::string(run.tagName)];
                if (named.empty()) named.push_back(FindOrMakeTag(run, made));
                run.tag = named[std::min(twin, named.size() - 1)];
                if (named.size() > 1) twin = 0;
            }
            const auto [layer, isNew] = layerIndices.try_emplace({run.layer, twin}, places.layers.size());
            if (isNew) places.layers.emplace_back(run.layer);
            layerOfRun.push_back(layer->second);
        }
        // The runs view the tags' names, which this may move.
        tags_.insert(tags_.end(), made.begin(), made.end());
        return layerOfRun;
    }

    // A sheet that is exported without Tags has no list of them.
    int FindOrMakeTag(const ItemRun& run, std::vector<Tag>& made) {
        if (const int listed = ListedTag(run.tagName); listed >= 0) return listed;
        Tag& tag = made.emplace_back();
        tag.name = run.tagName;
        tag.from = std::min(lastTagged_ + 1, kMaxFrames);
        tag.to = tag.from;
        for (const ItemRun* other = &run; other != runs_.data() + runs_.size() && other->tagName == run.tagName;
             other++)
            tag.to = std::max(tag.to, tag.from + other->numbers.back());
        lastTagged_ = tag.to;
        return static_cast<int>(tags_.size() + made.size()) - 1;
    }

    // `{frame1}` counts from 1. A sheet whose first frame is empty starts at 1 too, but its tags reach its last number.
    int FirstNumber(bool fromTags) const {
        int least = INT32_MAX;
        int most = 0;
        for (const ItemRun& run : runs_) {
            least = std::min(least, run.numbers[0]);
            most = std::max(most, run.numbers.back());
        }
        const bool usual = std::ranges::all_of(runs_, &ItemRun::usual);
        if (least == 0) return 0;
        if (fromTags)
            return usual && std::ranges::all_of(runs_, [&](const ItemRun& run) { return Fits(run, 0); }) ? 0 : 1;
        if (tags_.empty()) return usual && least > 1 ? 0 : 1;
        return lastTagged_ == most - 1 || (lastTagged_ < most && !usual) ? 1 : 0;
    }

    // Whether the run lies within its tag, if the tag's first frame has this number.
    bool Fits(const ItemRun& run, int first) const {
        if (run.tag < 0) return true;
        return run.numbers[0] >= first && run.numbers.back() - first <= tags_[run.tag].to - tags_[run.tag].from;
    }

    // Numbers count either the sprite's frames or those of their tag. Gives false if neither fits.
    bool PlaceRuns(ItemPlaces& places) {
        const std::vector<size_t> layerOfRun = ResolveNames(places);
        const bool split = std::ranges::all_of(runs_, &ItemRun::wholeTag);
        for (const bool fromTags : {split, !split}) {
            const int first = FirstNumber(fromTags);
            std::set<std::pair<size_t, int>> taken;
            places.items.clear();
            for (size_t i = 0; i < runs_.size(); i++) {
                const ItemRun& run = runs_[i];
                const int from = run.tag >= 0 ? tags_[run.tag].from : 0;
                if (!Fits(run, fromTags ? first : from + first)) break;
                // Items with no number and no tag go on from those before them.
                const bool goesOn = !run.numbered && run.tag < 0 && i > 0 && layerOfRun[i] == layerOfRun[i - 1];
                const int start = goesOn ? places.items.back().frame + 1 : (fromTags ? from : 0) - first;
                // Only the tags of a split may share frames.
                if (!taken.emplace(layerOfRun[i], start + run.numbers[0]).second && !run.wholeTag) break;
                for (const int number : run.numbers) places.items.push_back({start + number, layerOfRun[i]});
            }
            if (places.items.size() < count_) continue;
            places.numbered = true;
            if (split) DropOtherTags();
            return true;
        }
        return false;
    }

    void DropOtherTags() {
        std::set<int> exported;
        for (const ItemRun& run : runs_) exported.insert(run.tag);
        std::vector<Tag> kept;
        kept.reserve(exported.size());
        for (const int tag : exported) kept.push_back(std::move(tags_[tag]));
        tags_ = std::move(kept);
    }

    size_t count_;
    std::vector<ItemRun> runs_;
    std::span<const std::string_view> layers_;
    std::vector<Tag>& tags_;
    int lastTagged_ = -1;
};

} // namespace

ItemPlaces PlaceItems(std::span<const std::string_view> names, std::span<const std::string_view> layers,
                      std::vector<Tag>& tags) {
    return ItemPlacer(names, layers, tags).Place();
}

} // namespace pinion::aseprite
