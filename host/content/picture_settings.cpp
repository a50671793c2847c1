#include "content/picture_settings.h"

#include "content/library.h"
#include "content/media_kind.h"
#include "content/project.h"
#include "content/xml_reading.h"
#include "core/wildcards.h"

#include <algorithm>

namespace pinion {
namespace {

constexpr size_t kMostTextureRules = 1000;
// A game with fewer lines than this is taken for pixel art, which looks best at whole multiples.
constexpr float kLinesOfLargeGame = 540;

template <class E> std::optional<E> ReadChoice(const XmlElement& element, std::string_view name) {
    const XmlAttribute* attribute = element.Attribute(name);
    if (attribute == nullptr) return {};
    return ParseAttribute(*attribute,
                          [](std::string_view text) { return ParseValue(TypeOf<E>(), text).template As<E>(); });
}

TextureRule ReadTextureRule(const Folder& folder, const XmlElement& element, Diagnostics& problems) {
    CheckAttributes(element, {"Path", "Filter", "NormalMap"}, problems);
    CheckEmpty(element, problems);
    TextureRule rule{ParseAttribute(RequireAttribute(element, "Path"), NormalizePath),
                     ReadChoice<TextureFilter>(element, "Filter"), "", element.position};
    const auto isCovered = [&](const std::string& path) { return rule.Covers(path); };
    if (!IsCameraTexture(rule.path) && !folder.Exists(rule.path) && std::ranges::none_of(folder.List(), isCovered))
        problems.Warning(element.position, fmt::format("Path: no file matches '{}'", rule.path));
    if (const XmlAttribute* normalMap = element.Attribute("NormalMap")) {
        rule.normalMap = ParseAttribute(*normalMap, [&](std::string_view text) {
            std::string path = NormalizePath(text);
            if (!folder.Exists(path)) throw Error(MissingFileMessage(folder, path));
            return path;
        });
    }
    return rule;
}

PictureSettings LoadPictureSettings(AssetLoad& load) {
    // Whoever reads the whole of the file reports its problems.
    Diagnostics ignored;
    PictureSettings settings;
    ReadOrReport(ignored, {}, [&] {
        if (load.Exists(kProjectFile))
            settings = ReadPictureSettings(load.library.Files(), load.ReadXml(kProjectFile).Root(), ignored);
    });
    return settings;
}

} // namespace

const EnumInfo& DescribeEnum(TextureFilter) {
    static const EnumInfo info{"TextureFilter", {"Nearest", "Linear"}};
    return info;
}

const EnumInfo& DescribeEnum(Stretch) {
    static const EnumInfo info{"Stretch", {"Integer", "Fit", "Expand"}};
    return info;
}

Vec2 Scaling::VisibleSize(Vec2 window, Vec2 resolution) const {
    if (stretch != Stretch::Expand || resolution == Vec2{}) return resolution;
    return Max(resolution, {window.x * resolution.y / window.y, window.y * resolution.x / window.x});
}

bool TextureRule::Covers(std::string_view texture) const {
    return MatchesWildcards(texture, path) ||
           (texture.starts_with(path) && texture.substr(path.size()).starts_with('/'));
}

Scaling PictureSettings::ScalingOf(Vec2 resolution) const {
    const bool pixelArt = filter == TextureFilter::Nearest;
    const bool isSmall = std::min(resolution.x, resolution.y) < kLinesOfLargeGame;
    return {stretch.value_or(pixelArt && isSmall ? Stretch::Integer : Stretch::Fit), pixelArt};
}

TextureFilter PictureSettings::FilterOf(std::string_view texture) const {
    TextureFilter found = filter;
    for (const TextureRule& rule : textures) {
        if (rule.Covers(texture)) found = rule.filter.value_or(found);
    }
    return found;
}

std::string_view PictureSettings::NormalMapOf(std::string_view texture) const {
    std::string_view found;
    for (const TextureRule& rule : textures) {
        if (!rule.normalMap.empty() && rule.Covers(texture)) found = rule.normalMap;
    }
    return found;
}

PictureSettings ReadPictureSettings(const Folder& folder, const XmlElement& root, Diagnostics& problems) {
    PictureSettings settings;
    ReadOrReport(problems, {},
                 [&] { settings.filter = ReadChoice<TextureFilter>(root, "Filter").value_or(settings.filter); });
    ReadOrReport(problems, {}, [&] { settings.stretch = ReadChoice<Stretch>(root, "Stretch"); });
    for (const XmlElement& child : root.children) {
        if (!child.Is("Texture")) continue;
        if (settings.textures.size() == kMostTextureRules) {
            problems.Error(child.position,
                           fmt::format("more <Texture> elements than the limit of {}", kMostTextureRules));
            break;
        }
        ReadOrReport(problems, child.position,
                     [&] { settings.textures.push_back(ReadTextureRule(folder, child, problems)); });
    }
    return settings;
}

std::shared_ptr<const PictureSettings> PictureSettingsOf(Library& library) {
    return library.Get(kProjectFile, &LoadPictureSettings);
}

} // namespace pinion
