#pragma once

#include "content/migration/steps.h"
#include "core/function_ref.h"
#include "sim/saves/saved_game.h"

// A saved game's XML, which docs/formats.md describes.
namespace pinion {

inline constexpr int kSavedGameVersion = 4;

/// `steps` is how many of its project's migration steps it has had.
std::string WriteSavedGame(const SavedGame& saved, int steps = 0);
/// Reads any version, and gives it the project's steps that it lacks. Throws an Error, with its line, for a file that
/// is cut off, damaged or from a newer release.
SavedGame ReadSavedGame(std::string_view bytes, Name file, const migration::Steps& steps = {});
/// Gives up to `count` bytes of a file from `offset` on.
using ReadPart = FunctionRef<std::string(size_t offset, size_t count)>;
/// What ReadSavedGame would give of the scene's path and of this one global, from only the two ends of a file of `size`
/// bytes. It cannot see damage between them that keeps the file's length. Nothing when the file is to be read whole:
/// it is small, of a version with no Length, or not as it was written.
std::optional<SavedGame> PeekSavedGame(size_t size, ReadPart read, std::string_view global,
                                       const migration::Steps& steps = {});
/// How a file of this many bytes begins.
std::string StartOfSavedGame(size_t size, int version = kSavedGameVersion);
/// Equal for scenes that would be written alike.
uint64_t HashSavedScene(const SavedScene& scene);

} // namespace pinion
