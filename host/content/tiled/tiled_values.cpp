#include "content/tiled/tiled_values.h"

#include "content/json_reader.h"
#include "content/migration/migrate.h"
#include "content/tiled/tiled_json.h"
#include "content/tiled/tiled_vocabulary.h"
#include "content/xml_reading.h"
#include "core/parse.h"
#include "core/text.h"

namespace pinion {
namespace {

template <class T, class Parse>
T TiledValue(const XmlElement& element, std::string_view name, T fallback, Parse parse) {
    const XmlAttribute* attribute = element.Attribute(name);
    return attribute == nullptr ? fallback : ParseAttribute(*attribute, parse);
}

XmlDocument ParseTiledFile(DecodedText decoded, Name file, std::string_view wanted) {
    if (!LooksLikeJson(decoded.text)) return {std::move(decoded), file};
    const DataNode root = ReadJson(NormalizeLineEnds(decoded.text), file);
    const std::string_view kind = TiledKindOf(root);
    return XmlDocument("<json/>", file).ReadAs(TiledElementOf(root, kind.empty() ? wanted : kind));
}

void ReadOrWarn(const TiledProperty& property, Diagnostics& diagnostics, FunctionRef<void()> read) {
    try {
        read();
    } catch (const Error& error) {
        diagnostics.Warning(property.position, fmt::format("'{}' has no effect: {}", property.name, error.what()));
    }
}

} // namespace

float TiledNumber(const XmlElement& element, std::string_view name, float fallback) {
    return TiledValue(element, name, fallback, [](std::string_view text) {
        const float number = ParseFloat(text);
        if (std::abs(number) > kMaxMapPixels) Fail("'{}' is past the limit of {}", text, kMaxMapPixels);
        return number;
    });
}

Vec2 TiledPair(const XmlElement& element, std::string_view x, std::string_view y, Vec2 fallback) {
    return {TiledNumber(element, x, fallback.x), TiledNumber(element, y, fallback.y)};
}

int TiledInteger(const XmlElement& element, std::string_view name, int min, int max, std::optional<int> fallback) {
    if (!fallback) RequireAttribute(element, name);
    return TiledValue(element, name, fallback.value_or(0),
                      [&](std::string_view text) { return static_cast<int>(ParseInteger(text, min, max)); });
}

bool TiledFlag(const XmlElement& element, std::string_view name, bool fallback) {
    return TiledValue(element, name, fallback, ParseBool);
}

std::string AlphaLast(std::string_view color) {
    color = Trim(color);
    if (color.starts_with('#')) color.remove_prefix(1);
    return color.size() == 8 ? fmt::format("#{}{}", color.substr(2), color.substr(0, 2)) : fmt::format("#{}", color);
}

Color TiledColor(const XmlElement& element, std::string_view name, Color fallback) {
    if (Trim(element.Value(name)).empty()) return fallback;
    return TiledValue(element, name, fallback, [](std::string_view text) { return ParseColor(AlphaLast(text)); });
}

size_t TiledChoice(const XmlElement& element, std::string_view name, const std::vector<std::string_view>& choices) {
    return TiledValue(element, name, size_t{0}, [&](std::string_view text) {
        const EnumInfo info{name, choices};
        return ParseValue({Kind::Enum, &info}, text).As<size_t>();
    });
}

size_t TiledChoice(const XmlElement& element, std::string_view name, const std::vector<std::string_view>& choices,
                   Diagnostics& diagnostics) {
    try {
        return Trim(element.Value(name)).empty() ? 0 : TiledChoice(element, name, choices);
    } catch (const Error& error) {
        diagnostics.Warning(error.Position(), fmt::format("'{}' is used instead, since {}", choices[0], error.what()));
        return 0;
    }
}

std::string PathIfInside(std::string_view file, std::string_view path) {
    try {
        return PathBeside(file, path);
    } catch (const Error&) {
        return {};
    }
}

bool NamesPicture(const XmlElement& image) { return !image.Value("source").empty() || image.Child("data") != nullptr; }

std::string TiledPath(const XmlAttribute& attribute) {
    return ParseAttribute(attribute,
                          [&](std::string_view text) { return PathBeside(attribute.position.file.View(), text); });
}

Name TiledClass(const XmlElement& element, Name fallback) {
    const std::string_view name = Trim(element.Value("class", element.Value("type")));
    return name.empty() ? fallback : Name(name);
}

XmlDocument ReadTiledFile(AssetLoad& load, const std::string& path, std::string_view kinds, SourcePosition user) {
    DecodedText decoded;
    try {
        decoded = DecodeText(load.Read(path), Name(path));
    } catch (const Error& error) {
        throw Error(error.what(), error.PositionOr(user));
    }
    const std::string_view wanted = kinds.substr(0, kinds.find(' '));
    const XmlDocument document = ParseTiledFile(std::move(decoded), Name(path), wanted);
    const XmlElement& root = document.Root();
    if (!HasWord(kinds, ToLower(root.name)))
        FailAt(root.position, "this file holds a <{}>, where Tiled's <{}> is needed", root.name, wanted);
    if (!HasWord("project objecttypes", wanted)) ReportUnknownToTiled(root, load.diagnostics);
    return MigrateForReading(load, document);
}

std::string LooseName(std::string_view name) {
    std::string loose = ToLower(name);
    std::erase_if(loose, [](char c) { return c == ' ' || c == '-' || c == '_'; });
    return loose;
}

TileSurface SurfaceOf(const TiledProperties& properties, Diagnostics& diagnostics) {
    TileSurface surface;
    for (const TiledProperty& property : properties.all) {
        const std::string name = LooseName(property.name);
        const auto is = [&](const std::string& field) { return name == field || name == "collider2d." + field; };
        const auto bits = [&] { return ParseValue({Kind::Bits}, property.value).As<uint32_t>(); };
        ReadOrWarn(property, diagnostics, [&] {
            if (name == "solid" || name == "collision" || name == "collides" || name == "collidable") {
                surface.solid = ParseBool(property.value);
            }
            if (is("oneway")) surface.oneWay = ParseBool(property.value);
            if (is("friction")) surface.friction = ParseFloatBetween(property.value, 0, 1000);
            if (is("restitution")) surface.restitution = ParseFloatBetween(property.value, 0, 10);
            if (name == "collider2d.layer") surface.layer = bits();
            if (name == "collider2d.mask") surface.mask = bits();
        });
    }
    return surface;
}

void ReadLayerOrder(TiledLayer& layer, Diagnostics& diagnostics) {
    constexpr int kFarthest = 1'000'000;
    for (const TiledProperty& property : layer.properties.all) {
        ReadOrWarn(property, diagnostics, [&] {
            const std::string name = LooseName(property.name);
            if (name == "order") layer.order = static_cast<int>(ParseInteger(property.value, -kFarthest, kFarthest));
            if (name == "ysort") layer.ySort = ParseBool(property.value);
        });
    }
}

} // namespace pinion
