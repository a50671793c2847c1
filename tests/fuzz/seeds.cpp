#include "fuzz/seeds.h"

#include "content/xml_markup.h"
#include "core/text.h"
#include "fuzz/workbench.h"

#include <set>
#include <utility>

namespace pinion::fuzz {
namespace {

constexpr size_t kLongestSeed = 8000;

void AddPieces(std::string_view text, std::string_view open, std::string_view close, std::vector<std::string>& pieces) {
    for (size_t at = text.find(open); at != std::string_view::npos; at = text.find(open, at)) {
        const size_t begin = at + open.size();
        const size_t end = std::min(text.find(close, begin), text.size());
        pieces.emplace_back(text.substr(begin, end - begin));
        at = end + close.size();
    }
}

std::vector<std::string> RepositoryTexts(std::string_view extensions) {
    std::vector<std::string> texts;
    for (const char* name : {"docs", "samples", "scenes", "stdlib-scripts", "tests"}) {
        const Folder folder(fmt::format("{}/{}", PINION_SOURCE_DIR, name));
        for (const std::string& path : folder.List()) {
            if (HasWord(extensions, path.substr(path.rfind('.') + 1))) texts.push_back(folder.Read(path));
        }
    }
    return texts;
}

std::string_view RootName(std::string_view text) {
    if (!Trim(text).starts_with('<')) return {};
    XmlMarkup root = NextXmlMarkup(text, 0);
    while (root.type != XmlMarkup::Type::None && root.name.empty()) root = NextXmlMarkup(text, root.end);
    return root.name;
}

} // namespace

std::vector<std::string> ScriptSeeds() {
    std::vector<std::string> seeds = RepositoryTexts("as");
    for (const std::string& page : RepositoryTexts("md")) AddPieces(page, "```angelscript\n", "```", seeds);
    std::erase_if(seeds, [](const std::string& seed) { return seed.size() > kLongestSeed / 2; });
    return seeds;
}

std::vector<std::string> XmlSeeds(std::string_view roots) {
    std::vector<std::string> seeds = RepositoryTexts("xml tmx tsx tx");
    for (const std::string& page : RepositoryTexts("md")) {
        for (const char* fence : {"```xml\n", "```text\n", "\n\n```\n"}) AddPieces(page, fence, "```", seeds);
    }
    for (const std::string& source : RepositoryTexts("cpp")) AddPieces(source, "R\"(", ")\"", seeds);
    std::erase_if(seeds, [&](const std::string& seed) {
        return seed.size() > kLongestSeed || RootName(seed).empty() || !HasWord(roots, RootName(seed));
    });
    return seeds;
}

const std::vector<std::string>& EdgeValues() {
    static const std::vector<std::string> values = [] {
        std::vector<std::string> all = {"true", "false", "", " ", ".", "..", "/", "../..", "#", "#ffffff00", "&#0;"};
        for (const char* number : {"0",
                                   "1",
                                   "-1",
                                   "2",
                                   "0.5",
                                   "1e-6",
                                   "1e-30",
                                   "1e-45",
                                   "1000",
                                   "65536",
                                   "1e9",
                                   "-1e9",
                                   "999999999",
                                   "2147483647",
                                   "-2147483648",
                                   "4294967295",
                                   "9223372036854775807",
                                   "3e38",
                                   "1e308",
                                   "nan",
                                   "inf"}) {
            all.insert(all.end(), {number, fmt::format("{0} {0}", number), fmt::format("1 {}", number)});
        }
        return all;
    }();
    return values;
}

std::string Dictionary(const std::vector<std::string>& seeds) {
    constexpr size_t kLongestWord = 32;
    std::set<std::string> words(EdgeValues().begin(), EdgeValues().end());
    for (const Description* type : FuzzEngine().registry.All()) {
        words.emplace(type->name);
        for (const std::string_view field : type->FieldNames(Access::ReadOnly)) words.emplace(field);
    }
    for (const std::string& seed : seeds) {
        std::string word;
        for (const char c : seed) {
            if (std::isalpha(static_cast<unsigned char>(c)) != 0) {
                word += c;
            } else {
                words.insert(std::exchange(word, {}));
            }
        }
    }
    std::string text;
    for (const std::string& word : words) {
        if (word.size() > 1 && word.size() <= kLongestWord) text += fmt::format("\"{}\"\n", word);
    }
    return text;
}

} // namespace pinion::fuzz
