#pragma once

#include "content/library.h"
#include "content/tiled/tiled_map.h"

// Reads the attributes and properties of Tiled's elements. A wrong value is an Error at its attribute.
namespace pinion {

inline constexpr int kMaxMapPixels = 100'000'000;
inline constexpr int kLargestTiledImage = 1'000'000;
/// In pixels. What is thinner, of a polygon that crosses itself, is a slip of the hand.
inline constexpr float kThinnestSlice = 0.25F;

float TiledNumber(const XmlElement& element, std::string_view name, float fallback = 0);
Vec2 TiledPair(const XmlElement& element, std::string_view x, std::string_view y, Vec2 fallback = {});
/// With no fallback, the attribute is required.
int TiledInteger(const XmlElement& element, std::string_view name, int min, int max, std::optional<int> fallback = {});
bool TiledFlag(const XmlElement& element, std::string_view name, bool fallback = false);
/// Tiled writes `#aarrggbb`.
std::string AlphaLast(std::string_view color);
Color TiledColor(const XmlElement& element, std::string_view name, Color fallback = {});
/// The place of its value among the choices, the first of which is the default.
size_t TiledChoice(const XmlElement& element, std::string_view name, const std::vector<std::string_view>& choices);
/// For a choice that a later Tiled may add to: one that is not known gets a warning, and is the default.
size_t TiledChoice(const XmlElement& element, std::string_view name, const std::vector<std::string_view>& choices,
                   Diagnostics& diagnostics);
/// As PathBeside, but empty for text that is no path inside the project.
std::string PathIfInside(std::string_view file, std::string_view path);
/// Whether an `<image>` has a file or a picture of its own.
bool NamesPicture(const XmlElement& image);
/// From the project's root.
std::string TiledPath(const XmlAttribute& attribute);
/// `class`, which most versions of Tiled write as `type`.
Name TiledClass(const XmlElement& element, Name fallback = {});

/// Reads one of Tiled's files, in XML or JSON, and warns of what it does not know. Its root must be one of `kinds`,
/// such as `map world`. If it cannot be read at all, the Error is at `user`.
XmlDocument ReadTiledFile(AssetLoad& load, const std::string& path, std::string_view kinds, SourcePosition user);

/// Lower case, without spaces, hyphens or underscores: `one_way` and `OneWay` are alike.
std::string LooseName(std::string_view name);
/// Maps made for other engines use the same names for other things, so a value that makes no sense is a warning.
TileSurface SurfaceOf(const TiledProperties& properties, Diagnostics& diagnostics);
void ReadLayerOrder(TiledLayer& layer, Diagnostics& diagnostics);

} // namespace pinion
