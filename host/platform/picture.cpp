#include "platform/picture.h"

#include "content/library.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <cstring>

namespace pinion {

Picture DecodePicture(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    int channels = 0;
    if (stbi_info_from_memory(data, size, &width, &height, &channels) == 0) {
        Fail("this is not a PNG, JPEG, BMP, GIF or TGA picture, or its start is damaged");
    }
    // A BMP that is stored from the top has a negative height.
    if (width > kMaxPictureSide || height > kMaxPictureSide || height < -kMaxPictureSide) {
        Fail("this picture is {} by {} pixels, past the limit of {} on a side", width, height, kMaxPictureSide);
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(data, size, &width, &height, &channels, 4), stbi_image_free);
    if (decoded == nullptr || width <= 0 || height <= 0) Fail("this picture is damaged or cut off");
    Picture picture(width, height);
    std::memcpy(static_cast<void*>(picture.pixels.data()), decoded.get(), picture.pixels.size() * sizeof(Pixel));
    return picture;
}

Picture LoadPicture(AssetLoad& load) { return DecodePicture(load.Read(load.Path())); }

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
