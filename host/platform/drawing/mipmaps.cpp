#include "platform/drawing/mipmaps.h"

#include <algorithm>

namespace pinion {
namespace {

struct PixelSum {
    void Add(Pixel pixel) {
        r += pixel.r;
        g += pixel.g;
        b += pixel.b;
        a += pixel.a;
    }

    int r = 0;
    int g = 0;
    int b = 0;
    int a = 0;
};

Picture Halved(const Picture& picture) {
    Picture half(std::max(picture.width / 2, 1), std::max(picture.height / 2, 1));
    const auto mean = [](int sum) { return static_cast<uint8_t>((sum + 2) / 4); };
    for (int y = 0; y < half.height; y++) {
        for (int x = 0; x < half.width; x++) {
            PixelSum sum;
            for (int i = 0; i < 4; i++)
                sum.Add(picture.At(std::min(x * 2 + i % 2, picture.width - 1),
                                   std::min(y * 2 + i / 2, picture.height - 1)));
            half.At(x, y) = {mean(sum.r), mean(sum.g), mean(sum.b), mean(sum.a)};
        }
    }
    return half;
}

} // namespace

Picture Premultiplied(Picture picture) {
    for (Pixel& pixel : picture.pixels) {
        if (pixel.a == 255) continue;
        for (uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
            *channel = static_cast<uint8_t>((*channel * pixel.a + 127) / 255);
    }
    return picture;
}

std::vector<Picture> MipmapsOf(const Picture& picture) {
    std::vector<Picture> levels;
    levels.push_back(Premultiplied(picture));
    while (levels.back().pixels.size() > 1) levels.push_back(Halved(levels.back()));
    return levels;
}

Picture WithPlainAlpha(const Picture& premultiplied) {
    Picture plain = premultiplied;
    for (int y = 0; y < plain.height; y++) {
        for (int x = 0; x < plain.width; x++) {
            Pixel& pixel = plain.At(x, y);
            if (pixel.a == 255) continue;
            PixelSum sum;
            sum.Add(pixel);
            for (int i = 0; pixel.a == 0 && i < 9; i++) {
                sum.Add(premultiplied.At(std::clamp(x + i % 3 - 1, 0, plain.width - 1),
                                         std::clamp(y + i / 3 - 1, 0, plain.height - 1)));
            }
            const auto full = [&](int part) { return static_cast<uint8_t>((part * 255 + sum.a / 2) / sum.a); };
            if (sum.a > 0) pixel = {full(sum.r), full(sum.g), full(sum.b), pixel.a};
        }
    }
    return plain;
}

} // namespace pinion
