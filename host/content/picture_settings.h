#pragma once

#include "core/diagnostics.h"
#include "reflect/value.h"

#include <memory>
#include <optional>

// What project.xml says of how pictures are filtered and scaled.
namespace pinion {

class Folder;
class Library;
struct XmlElement;

enum class TextureFilter { Nearest, Linear };
const EnumInfo& DescribeEnum(TextureFilter);

enum class Stretch { Integer, Fit, Expand };
const EnumInfo& DescribeEnum(Stretch);

/// How a resolution is fitted to a window.
struct Scaling {
    /// The visible area in screen pixels. Only Expand makes it differ from the resolution.
    Vec2 VisibleSize(Vec2 window, Vec2 resolution) const;

    Stretch stretch = Stretch::Integer;
    /// Its pixels must come out equal in size at a scale that is no whole number.
    bool pixelArt = false;

    bool operator==(const Scaling&) const = default;
};

/// A `<Texture>` element.
struct TextureRule {
    /// A file, a folder or a pattern.
    std::string path;
    std::optional<TextureFilter> filter;
    std::string normalMap;
    SourcePosition position;

    bool Covers(std::string_view texture) const;
    bool operator==(const TextureRule&) const = default;
};

struct PictureSettings {
    Scaling ScalingOf(Vec2 resolution) const;
    /// These take a normalised path. The last rule that says anything wins.
    TextureFilter FilterOf(std::string_view texture) const;
    std::string_view NormalMapOf(std::string_view texture) const;

    TextureFilter filter = TextureFilter::Nearest;
    std::optional<Stretch> stretch;
    std::vector<TextureRule> textures;

    bool operator==(const PictureSettings&) const = default;
};

/// `root` is the `<Project>` element.
PictureSettings ReadPictureSettings(const Folder& folder, const XmlElement& root, Diagnostics& problems);
/// As project.xml has them now, so they follow its edits. Never null.
std::shared_ptr<const PictureSettings> PictureSettingsOf(Library& library);

} // namespace pinion
