#include "project/reference_rules.h"

#include "content/tiled/tiled_values.h"
#include "content/tiled/world_reader.h"
#include "core/text.h"
#include "project/dependencies.h"
#include "project/mentions.h"
#include "text/markup.h"

#include <filesystem>

namespace pinion::project {
namespace {

// LDtk keeps the levels of `world.ldtk` in `world/`, and their paths start where the project's do.
std::string BaseOfRelativePaths(const PathMoves& moves, const std::string& file) {
    const std::string owner = FolderPart(file) + ".ldtk";
    return ExtensionPart(file) == "ldtkl" && moves.IsFile(owner) ? owner : file;
}

// `Player/Sword` is a node's path, even if a folder is called `Player`.
bool ReadsAsFile(const PathMoves& moves, const std::string& path) {
    const auto next = moves.Files().lower_bound(path);
    return (next != moves.Files().end() && next->starts_with(path)) ||
           path.find_first_of("*?{%") != std::string::npos ||
           (HasExtension(path) && path.ends_with(ExtensionPart(path)));
}

// `part` is a view into `text`.
std::string WithPart(std::string_view text, std::string_view part, std::string_view now) {
    return std::string(text).replace(static_cast<size_t>(part.data() - text.data()), part.size(), now);
}

} // namespace

ReferenceRules::ReferenceRules(Library& library, const PathMoves& moves, const std::string& file)
    : moves_(moves), file_(file), base_(BaseOfRelativePaths(moves, file)), entry_{file, {}}, load_(library, entry_) {}

ReferenceRules::Mended ReferenceRules::FromRoot(std::string_view text) const {
    const std::string_view written = Trim(text);
    // A bare word is no path, even where a file or a folder has that name.
    if (written.find_first_of("./\\") == std::string_view::npos) return {};
    // What follows `#` is a part of the file, such as a level.
    for (const std::string_view part : {written, written.substr(0, written.rfind('#'))}) {
        const std::string path = PathIfInside({}, part);
        const Mended now = moves_.Moved(path);
        if (now && ReadsAsFile(moves_, path))
            return WithPart(text, part, part.ends_with('/') || part.ends_with('\\') ? *now + '/' : *now);
    }
    return {};
}

ReferenceRules::Mended ReferenceRules::Markup(std::string_view text) const {
    std::string mended;
    size_t copied = 0;
    for (size_t open = text.find('['); open != std::string_view::npos; open = text.find('[', open + 1)) {
        if (text.substr(open).starts_with("[[")) {
            open++;
            continue;
        }
        const std::string_view tag = text.substr(open, text.find(']', open) + 1 - open);
        if (!EqualsIgnoreCase(tag.substr(0, 4), "[img")) continue;
        for (const std::string& picture : PicturesIn(tag)) {
            const size_t start = tag.find(picture);
            const Mended now = start != std::string_view::npos ? FromRoot(picture) : Mended();
            if (!now || open < copied) continue;
            const std::string mendedTag = WithPart(tag, tag.substr(start, picture.size()), *now);
            if (PicturesIn(mendedTag) != std::vector{*now}) Fail("an [img] tag cannot name '{}'", *now);
            mended.append(text.substr(copied, open - copied)).append(mendedTag);
            copied = open + tag.size();
        }
    }
    return copied == 0 ? Mended() : mended.append(text.substr(copied));
}

ReferenceRules::Mended ReferenceRules::Text(std::string_view text) const {
    const Mended path = FromRoot(text);
    return path ? path : Markup(text);
}

ReferenceRules::Mended ReferenceRules::Pattern(std::string_view text) const {
    const Mended path = FromRoot(text);
    return path ? path : moves_.Moved(Trim(text));
}

ReferenceRules::Mended ReferenceRules::List(std::string_view text) const {
    std::string mended;
    size_t copied = 0;
    std::string_view rest = text;
    for (std::string_view word = TakeWord(rest); !word.empty(); word = TakeWord(rest)) {
        const Mended now = Pattern(word);
        if (!now) continue;
        if (now->find_first_of(" ,") != std::string::npos)
            Fail("this list is parted by spaces and commas, so it cannot name '{}'", *now);
        const auto start = static_cast<size_t>(word.data() - text.data());
        mended.append(text.substr(copied, start - copied)).append(*now);
        copied = start + word.size();
    }
    return copied == 0 ? Mended() : mended.append(text.substr(copied));
}

ReferenceRules::Mended ReferenceRules::Foreign(std::string_view text, bool likelyBeside) const {
    const std::string target = HasExtension(Trim(text)) ? PathIfInside(base_, text) : "";
    const bool isFromRoot = moves_.IsFile(PathIfInside({}, text));
    // A missing file may come back to where it was. Only its extension tells its path from other text.
    const bool isMissing =
        likelyBeside && !isFromRoot && !target.empty() && moves_.Moved(base_) &&
        text.find(':') == std::string_view::npos &&
        HasWord("png jpg jpeg bmp gif tga wav ogg tmx tmj tsx tsj tx tj ldtkl", ExtensionPart(target));
    if ((!moves_.IsFile(target) && !isMissing) || (!likelyBeside && isFromRoot)) return Text(text);
    const std::string base = moves_.After(base_);
    const std::string now = moves_.After(target);
    if (PathIfInside(base, text) == now) return {};
    namespace fs = std::filesystem;
    return fs::path('/' + now).lexically_relative(fs::path('/' + base).parent_path()).generic_string();
}

ReferenceRules::Mended ReferenceRules::Level(std::string_view source, std::string_view text) const {
    const std::string path = PathIfInside({}, Trim(source));
    if (ExtensionPart(path) != "world") return {};
    Diagnostics ignored;
    Library library(load_.library.Files(), load_.library.Types(), ignored);
    std::vector<std::string> maps;
    try {
        const std::optional<XmlDocument> world = TiledJsonOf(library, path);
        if (!world) return {};
        AssetEntry entry{path, {}};
        AssetLoad load(library, entry);
        for (const WorldPlace& place : MapsOfWorld(load, world->Root())) maps.push_back(place.file);
    } catch (const Error&) {
        // `check` says what is wrong with the world.
        return {};
    }
    const auto named = [&](const std::string& map) { return EqualsIgnoreCase(StemPart(map), Trim(text)); };
    if (std::ranges::count_if(maps, named) != 1) return {};
    const std::string now = StemPart(moves_.After(*std::ranges::find_if(maps, named)));
    const auto alike = [&](const std::string& map) { return EqualsIgnoreCase(StemPart(moves_.After(map)), now); };
    if (std::ranges::count_if(maps, alike) > 1) Fail("'{}' would have two levels called '{}'", path, now);
    return EqualsIgnoreCase(now, Trim(text)) ? Mended() : now;
}

ReferenceRules::Mended ReferenceRules::Class(std::string_view text) {
    std::string prefab;
    try {
        prefab = classes_.PrefabOf(Name(Trim(text)), {Name(file_)}).View();
    } catch (const Error&) {
        return {};
    }
    if (prefab.empty()) return {};
    const std::string now = moves_.After(prefab);
    if (ExtensionPart(Trim(text)) == "xml" || text.find_first_of("/\\") != std::string_view::npos) {
        const bool fromRoot = PathIfInside({}, text) == prefab;
        return now != prefab || (!fromRoot && moves_.Moved(file_)) ? now : Mended();
    }
    if (now == prefab) return {};
    const std::string name = LooseName(StemPart(now));
    const bool unique = std::ranges::none_of(moves_.Files(), [&](const std::string& other) {
        return other != prefab && ExtensionPart(other) == "xml" && LooseName(StemPart(other)) == name &&
               (ToLower(moves_.After(other)).starts_with("prefabs/") ||
                (!ToLower(now).starts_with("prefabs/") && load_.library.KindOf(other) == DocumentKind::Prefab));
    });
    const bool isLdtk = HasWord("ldtk ldtkl", ExtensionPart(file_));
    if (!unique && isLdtk) Fail("the entity '{}' could then mean another prefab than '{}'", text, now);
    if (!unique) return now;
    if (name == LooseName(text)) return {};
    std::string stem = StemPart(now);
    // LDtk's identifiers are single words.
    if (isLdtk)
        std::replace_if(
            stem.begin(), stem.end(), [](char c) { return c == ' ' || c == '-'; }, '_');
    return stem;
}

} // namespace pinion::project
