#include "platform/picture.h"

#include "content/aseprite/document.h"
#include "content/library.h"
#include "content/media_kind.h"
#include "content/tiled/tiled_images.h"
#include "core/parse.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <cerrno>
#include <cstring>

namespace pinion {
namespace {

// A few kilobytes of PNG can unpack to 256 MB, and a library keeps every picture that it has loaded.
constexpr size_t kMaxPictureGigabytes = 4;

/// The memory that a library's pictures take. As an asset with no file, there is one for each library.
struct PictureTally {
    mutable std::map<std::string, size_t> bytesByPath;
    mutable size_t total = 0;
};

const stbi_uc* StbBytes(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }

// Reads only the header.
size_t DecodedSize(std::string_view bytes) {
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(StbBytes(bytes), static_cast<int>(bytes.size()), &width, &height, &channels) == 0) {
        Fail("this is not a PNG, JPEG, BMP, GIF or TGA picture, or its start is damaged");
    }
    // A BMP that is stored from the top has a negative height.
    if (width > kMaxPictureSide || height > kMaxPictureSide || height < -kMaxPictureSide) {
        Fail("this picture is {} by {} pixels, past the limit of {} on a side", width, height, kMaxPictureSide);
    }
    return static_cast<size_t>(std::max(width, 0)) * static_cast<size_t>(std::abs(height)) * sizeof(Pixel);
}

void CountPicture(AssetLoad& load, size_t size) {
    const auto tally = load.library.Get<PictureTally>(".pictures", [](AssetLoad&) { return PictureTally(); });
    size_t& counted = tally->bytesByPath[load.Path()];
    const size_t total = tally->total - counted + size;
    if (total > kMaxPictureGigabytes << 30U)
        Fail("with this one, the pictures take more memory than the limit of {} GB", kMaxPictureGigabytes);
    counted = size;
    tally->total = total;
}

Picture LoadDerivedPicture(AssetLoad& load, const DerivedTexture& derived) {
    Picture picture = derived.hash.empty() ? *load.library.Get(derived.file, &LoadPicture)
                                           : DecodePicture(derived.Embedded(load.library));
    CountPicture(load, picture.pixels.size() * sizeof(Pixel));
    if (!derived.key.empty())
        std::ranges::replace(picture.pixels, Pixel::From(ParseColor(fmt::format("#{}", derived.key))),
                             Pixel{0, 0, 0, 0});
    return picture;
}

static_assert(sizeof(Pixel) == sizeof(aseprite::Rgba));

Picture PictureOf(const aseprite::Bitmap& bitmap) {
    Picture picture(bitmap.width, bitmap.height);
    std::memcpy(static_cast<void*>(picture.pixels.data()), bitmap.pixels.data(), picture.pixels.size() * sizeof(Pixel));
    return picture;
}

void CountFrames(AssetLoad& load, const aseprite::SpriteSheet& sheet) {
    const Vec2 size = sheet.Grid().pieces[0].size;
    CountPicture(load, static_cast<size_t>(size.x * size.y) * sheet.frames.size() * sizeof(Pixel));
}

Picture LoadAsepritePicture(AssetLoad& load) {
    const std::string bytes = load.Read(load.Path());
    const aseprite::Document document = aseprite::ReadDocument(bytes);
    CountFrames(load, document.sheet);
    return PictureOf(aseprite::DrawDocument(document));
}

Picture LoadExportedSheetPicture(AssetLoad& load) {
    const aseprite::SpriteSheet sheet = aseprite::LoadSpriteSheet(load);
    CountFrames(load, sheet);
    const std::shared_ptr<const Picture> image = load.library.Get(sheet.image.View(), &LoadPicture);
    aseprite::Bitmap bitmap(image->width, image->height);
    std::memcpy(static_cast<void*>(bitmap.pixels.data()), image->pixels.data(), bitmap.pixels.size() * sizeof(Pixel));
    return PictureOf(aseprite::MergeLayers(sheet, bitmap));
}

} // namespace

Picture DecodePicture(std::string_view bytes) {
    const size_t size = DecodedSize(bytes);
    int width = 0;
    int height = 0;
    int channels = 0;
    errno = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(StbBytes(bytes), static_cast<int>(bytes.size()), &width, &height, &channels, 4),
        stbi_image_free);
    if (decoded == nullptr && errno == ENOMEM) throw std::bad_alloc();
    if (decoded == nullptr || size == 0 || width <= 0 || height <= 0) Fail("this picture is damaged or cut off");
    Picture picture(width, height);
    std::memcpy(static_cast<void*>(picture.pixels.data()), decoded.get(), picture.pixels.size() * sizeof(Pixel));
    return picture;
}

Picture LoadPicture(AssetLoad& load) {
    if (const auto derived = DerivedTexture::Of(load.Path())) return LoadDerivedPicture(load, *derived);
    if (IsAsepriteFile(load.Path())) return LoadAsepritePicture(load);
    if (aseprite::IsSpriteSheet(load.Path())) return LoadExportedSheetPicture(load);
    const std::string bytes = load.Read(load.Path());
    CountPicture(load, DecodedSize(bytes));
    return DecodePicture(bytes);
}

std::string EncodePng(const Picture& picture) {
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), static_cast<size_t>(size));
    };
    if (picture.pixels.empty() ||
        stbi_write_png_to_func(append, &bytes, picture.width, picture.height, 4, picture.pixels.data(), 0) == 0) {
        Fail("a picture of {} by {} pixels cannot be made into a PNG", picture.width, picture.height);
    }
    return bytes;
}

void SavePng(const Picture& picture, const std::string& path) { WriteFileAtomically(path, EncodePng(picture)); }

} // namespace pinion
