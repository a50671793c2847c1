#include "project/move_files.h"

#include "content/asset_cache.h"
#include "content/json_reader.h"
#include "content/migration/steps.h"
#include "content/project.h"
#include "content/tiled/tiled_values.h"
#include "content/tiled/world_reader.h"
#include "content/xml_editor.h"
#include "content/xml_writer.h"
#include "core/text.h"
#include "core/wildcards.h"
#include "project/dependencies.h"
#include "project/mentions.h"
#include "project/reference_mending.h"
#include "script/path_survey.h"

#include <filesystem>

namespace pinion::project {
namespace {

void RequireFreePlace(const Folder& folder, const Plan::Move& move) {
    std::error_code ignored;
    if (std::filesystem::is_symlink(folder.FullPath(move.from), ignored))
        Fail("'{}' is a link, which might lead elsewhere from another place", move.from);
    if (folder.Exists(move.to) || IsFolderOf(folder, move.to)) Fail("there is already a '{}'", move.to);
    if (IsAtOrUnder(move.to, move.from)) Fail("'{}' cannot go inside itself", move.from);
}

// Windows and macOS take two such names for one, so the project could not be checked out there.
void RequireOwnSpelling(const PathMoves& moves, const Plan::Move& move) {
    for (const std::string& file : moves.Files()) {
        if (moves.Moved(file)) continue;
        for (std::string place = move.to; !place.empty(); place = FolderPart(place)) {
            if (IsAtOrUnder(file, place) || !IsAtOrUnder(ToLower(file), ToLower(place))) continue;
            Fail("'{}' differs from '{}' only in letter case", place, file.substr(0, place.size()));
        }
    }
}

// Paths in a level's file start at its LDtk project, which is known only by the name of the level's folder.
void RequireLevelsWithProject(const PathMoves& moves) {
    for (const std::string& file : moves.Files()) {
        const std::string owner = FolderPart(file) + ".ldtk";
        if (ExtensionPart(file) != "ldtkl" || !moves.IsFile(owner)) continue;
        if (FolderPart(moves.After(file)) + ".ldtk" != moves.After(owner))
            Fail("LDtk keeps '{}' in the folder named after '{}'; move that file, and its levels follow", file, owner);
    }
}

// A Tiled project's classes hold for the files under its own folder, and under those that it lists.
void NoteLostClasses(const Folder& folder, const PathMoves& moves, const std::string& path, Plan& plan) {
    std::vector<std::string> listed = {"."};
    try {
        const DataNode root = ReadJson(folder.ReadText(path), Name(path));
        if (const DataNode* folders = root.Find("folders")) {
            for (const DataNode& each : folders->children) listed.emplace_back(each.text);
        }
    } catch (const Error&) {
        // `check` says what is wrong with the project.
        return;
    }
    const auto covers = [&](const std::string& owner, const std::string& file) {
        return std::ranges::any_of(listed, [&](const std::string& each) {
            const std::string inside = PathIfInside(owner, fmt::format("./{}/_", each));
            return !inside.empty() && file.starts_with(inside.substr(0, inside.size() - 1));
        });
    };
    for (const std::string& file : moves.Files()) {
        if (!HasWord("tmx tmj tsx tsj tx tj world", ExtensionPart(file))) continue;
        if (!covers(path, file) || covers(moves.After(path), moves.After(file))) continue;
        plan.notes.push_back(fmt::format("check {}, which loses the classes of {} until that lists its folder",
                                         moves.After(file), moves.After(path)));
    }
}

// Players' saves hold the paths of scenes, prefabs, maps and tiles' pictures, and whatever a script keeps in a string.
bool HoldsNodesOrTiles(const Library& library, const std::string& path) {
    const std::string extension = ExtensionPart(path);
    if (extension != "xml") return HasWord("tmx tmj world ldtk", extension);
    try {
        return HasWord("scene prefab map", ToLower(RootNameOf(library.Files(), path)));
    } catch (const Error&) {
        return true;
    }
}

std::string WithStep(Library& library, const PathMoves& moves) {
    XmlWriter step;
    step.Open("Step").Attribute("Number", std::to_string(migration::ProjectSteps(library)->newest + 1));
    bool any = false;
    for (const std::string& path : moves.Files()) {
        const std::optional<std::string> to = moves.Moved(path);
        if (!to || HasWord("as po input", ExtensionPart(path))) continue;
        step.Open(HoldsNodesOrTiles(library, path) ? "RenameScene" : "RenameFile");
        step.Attribute("From", path).Attribute("To", *to).Close();
        any = true;
    }
    if (!any) return {};
    const Folder& folder = library.Files();
    const XmlDocument steps(folder.Exists(migration::kStepsFile) ? folder.Read(migration::kStepsFile)
                                                                 : "<Migrations Version=\"1\">\n</Migrations>\n",
                            Name(migration::kStepsFile));
    XmlEditor editor(steps);
    editor.Insert(steps.Root(), SIZE_MAX, step.Close().Result());
    return editor.Apply().Bytes();
}

// A path that is put together in play has no one place to mend. Says whether the script may name a moved file so.
bool NoteBuiltPaths(const PathMoves& moves, const std::string& path, const std::string& bytes, Plan& plan) {
    bool any = false;
    try {
        for (const script::BuiltText& built : script::SurveyTexts({path, DecodeText(bytes, Name(path)).text})) {
            const std::string pattern = PatternOf(built.pattern);
            if (pattern.empty() || pattern.starts_with('*')) continue;
            const auto lost = std::ranges::find_if(moves.Files(), [&](const std::string& file) {
                return moves.Moved(file) && MatchesWildcards(file, pattern);
            });
            if (lost == moves.Files().end()) continue;
            any = true;
            if (moves.Moved(pattern)) continue;
            plan.notes.push_back(fmt::format("check {}:{}, which builds paths like '{}' and may mean '{}'",
                                             moves.After(path), built.position.line, built.pattern, *lost));
        }
    } catch (const Error&) {
        // `check` says what is wrong with the script.
        return false;
    }
    return any;
}

// A world calls its levels by their files' names, and its patterns find maps by the names of those beside it.
void NoteWorldChanges(const Library& assets, const PathMoves& moves, const std::string& path, Plan& plan) {
    // A faulty world must not stop the move of some other file.
    Diagnostics ignored;
    Library library(assets.Files(), assets.Types(), ignored);
    try {
        const std::optional<XmlDocument> world = TiledJsonOf(library, path);
        if (!world) return;
        AssetEntry entry{path, {}};
        AssetLoad load(library, entry);
        for (const WorldPlace& place : MapsOfWorld(load, world->Root())) {
            const std::string now = moves.After(place.file);
            const bool renamed = !EqualsIgnoreCase(StemPart(now), StemPart(place.file));
            const bool parted = FolderPart(now) != FolderPart(moves.After(path));
            const auto foundIt = [&](const XmlElement& element) {
                return element.Is("pattern") && element.position == place.source;
            };
            if ((renamed || parted) && std::ranges::any_of(world->Root().children, foundIt)) {
                plan.notes.push_back(fmt::format("check {}:{}, whose pattern found '{}' by its name and its folder",
                                                 moves.After(path), place.source.line, place.file));
            } else if (renamed) {
                plan.notes.push_back(fmt::format("check what names the level '{}' of {}, which is now '{}'",
                                                 StemPart(place.file), moves.After(path), StemPart(now)));
            }
        }
    } catch (const Error&) {
        // `check` says what is wrong with the world.
        return;
    }
}

} // namespace

void RequireMovable(std::string_view path) {
    if (path.empty()) Fail("name a file or a folder inside the project");
    if (IsProjectWide(path)) Fail("'{}' is a name that the engine looks for, so it must stay as it is", path);
    if (IsScratchFile(path)) Fail("'{}' counts as a hidden file, which is no part of the game", path);
}

Moves MovesFor(const Folder& folder, std::string_view from, std::string_view to) {
    Plan::Move move{NormalizePath(from), NormalizePath(to)};
    RequireMovable(move.from);
    const bool isFolder = IsFolderOf(folder, move.from);
    if (!isFolder && !folder.Exists(move.from)) throw Error(MissingFileMessage(folder, move.from));
    const bool intoFolder = (!isFolder && (to.ends_with('/') || to.ends_with('\\'))) || IsFolderOf(folder, move.to);
    if (intoFolder && move.to != move.from) move.to = PathIn(move.to, NamePart(move.from));
    if (move.to == move.from) Fail("'{}' is there already", move.from);
    RequireMovable(move.to);
    // A path is trimmed when it is read, and bars set off a tileset's transparent colour.
    if (Trim(move.to) != move.to || move.to.find_first_of("|\t\r\n") != std::string::npos)
        Fail("'{}' cannot be a path: it has a space at one end, or a bar, a tab or a line break", move.to);
    if (!isFolder && ExtensionPart(move.to) != ExtensionPart(move.from)) {
        Fail("'{}' must keep its extension, so it cannot become '{}'; a new folder ends in a slash", move.from,
             move.to);
    }
    Moves moves = {move};
    // LDtk keeps a project's levels in a folder of its name.
    const std::string levels = PathIn(FolderPart(move.from), StemPart(move.from));
    if (ExtensionPart(move.from) == "ldtk" && !IsAtOrUnder(move.to, levels) &&
        std::ranges::any_of(folder.List(".ldtkl"), [&](const std::string& path) { return FolderPart(path) == levels; }))
        moves.push_back({levels, PathIn(FolderPart(move.to), StemPart(move.to))});
    const PathMoves paths(folder, moves);
    RequireLevelsWithProject(paths);
    for (const Plan::Move& each : moves) RequireOwnSpelling(paths, each);
    return moves;
}

Plan PlanMoves(Library& library, const Moves& moves) {
    const Folder& folder = library.Files();
    for (const Plan::Move& move : moves) RequireFreePlace(folder, move);
    const PathMoves paths(folder, moves);
    Plan plan;
    plan.moves = moves;
    bool mayBeSaved = false;
    for (const std::string& path : paths.Files()) {
        mayBeSaved = mayBeSaved || (paths.Moved(path) && HoldsNodesOrTiles(library, path));
        if (!MayHoldReferences(path)) continue;
        const std::string bytes = folder.Read(path);
        if (ExtensionPart(path) == "as" && NoteBuiltPaths(paths, path, bytes, plan)) mayBeSaved = true;
        if (ExtensionPart(path) == "world") NoteWorldChanges(library, paths, path, plan);
        if (ExtensionPart(path) == "tiled-project") NoteLostClasses(folder, paths, path, plan);
        MendedFile mended = MendReferences(library, paths, path, bytes);
        if (mended.bytes == bytes) continue;
        // Whatever a scene, a script or a data file names can find its way into a saved field.
        mayBeSaved = mayBeSaved || !IsProjectWide(path);
        plan.writes.push_back({paths.After(path), std::move(mended.bytes)});
    }
    if (std::string steps = mayBeSaved ? WithStep(library, paths) : ""; !steps.empty())
        plan.writes.push_back({std::string(migration::kStepsFile), std::move(steps)});
    return plan;
}

} // namespace pinion::project
