#include "content/tiled/tiled_images.h"

#include "content/tiled/tile_data.h"
#include "content/tiled/tiled_values.h"
#include "content/xml_reading.h"
#include "core/hasher.h"
#include "core/parse.h"
#include "core/text.h"

#include <stb/stb_image.h>

namespace pinion {
namespace {

Vec2 SizeInHeader(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (bytes.size() >= 12 && bytes.substr(4, 2) == "\xE0\xA5") {
        // Aseprite's own format.
        width = data[8] + data[9] * 256;
        height = data[10] + data[11] * 256;
    } else if (stbi_info_from_memory(data, static_cast<int>(bytes.size()), &width, &height, &channels) == 0) {
        return {};
    }
    const Vec2 size{static_cast<float>(width), std::abs(static_cast<float>(height))};
    return std::min(size.x, size.y) >= 1 && std::max(size.x, size.y) <= kLargestTiledImage ? size : Vec2{};
}

Vec2 SizeOfPictureFile(const Folder& files, const std::string& path) {
    try {
        return SizeInHeader(files.Read(path));
    } catch (const Error&) {
        return {};
    }
}

std::string HashOfEmbedded(const XmlElement& data) { return fmt::format("{:x}", HashText(data.text)); }

struct EmbeddedImages {
    std::map<std::string, std::string, std::less<>> base64ByHash;

    void Gather(const XmlElement& element) {
        if (const XmlElement* data = element.Is("image") ? element.Child("data") : nullptr)
            base64ByHash[HashOfEmbedded(*data)] = data->text;
        for (const XmlElement& child : element.children) Gather(child);
    }
    static EmbeddedImages Load(AssetLoad& load) {
        EmbeddedImages images;
        images.Gather(XmlDocument(load.Read(load.Path()), Name(load.Path())).Root());
        return images;
    }
};

} // namespace

TiledImage ReadTiledImage(AssetLoad& load, const XmlElement& image) {
    TiledImage found;
    std::string hash;
    if (const XmlElement* data = image.Value("source").empty() ? image.Child("data") : nullptr) {
        hash = HashOfEmbedded(*data);
        Diagnostics damage;
        ReadOrReport(damage, {}, [&] { found.size = SizeInHeader(DecodeBase64(data->text)); });
        if (found.size == Vec2{}) FailAt(data->position, "this is not a PNG, JPEG, BMP, GIF or TGA picture in base64");
    } else {
        const std::string path = TiledPath(RequireAttribute(image, "source"));
        found.file = Name(path);
        found.missing = !load.Exists(path);
        if (found.missing) return found;
        found.size = SizeOfPictureFile(load.library.Files(), path);
        load.ReloadWhen([path, size = found.size](const Folder& files, std::string_view changed) {
            return changed == path && SizeOfPictureFile(files, path) != size;
        });
    }
    const bool isKeyed = !Trim(image.Value("trans")).empty();
    if (isKeyed || !hash.empty()) {
        const Color key = TiledColor(image, "trans");
        const auto byte = [](float channel) { return std::lround(channel * 255); };
        const std::string digits = fmt::format("{:02x}{:02x}{:02x}", byte(key.r), byte(key.g), byte(key.b));
        found.derived = Name(fmt::format("{}|{}|{}.png", (hash.empty() ? found.file : image.position.file).View(),
                                         isKeyed ? digits : "", hash));
    }
    return found;
}

std::optional<DerivedTexture> DerivedTexture::Of(std::string_view texture) {
    const size_t last = texture.rfind('|');
    if (last == std::string_view::npos || !texture.ends_with(".png")) return {};
    const size_t first = texture.substr(0, last).rfind('|');
    if (first == std::string_view::npos) return {};
    return DerivedTexture{texture.substr(0, first), texture.substr(first + 1, last - first - 1),
                          texture.substr(last + 1, texture.size() - last - 5)};
}

std::string DerivedTexture::Embedded(Library& library) const {
    const std::shared_ptr<const EmbeddedImages> images = library.Get(file, &EmbeddedImages::Load);
    const auto found = images->base64ByHash.find(hash);
    return found == images->base64ByHash.end() ? std::string() : DecodeBase64(found->second);
}

} // namespace pinion
