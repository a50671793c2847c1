#include "platform/drawing/texture_catalog.h"

#include "content/aseprite/sprite_sheet.h"
#include "content/library.h"
#include "content/media_kind.h"
#include "content/tiled/tiled_images.h"

#include <algorithm>
#include <utility>

namespace pinion {
namespace {

constexpr int kTexturePageSide = 1024;
constexpr size_t kMostTexturePages = 32;

Picture CheckerPicture() {
    Picture picture(2, 2, {255, 0, 255});
    picture.At(1, 0) = picture.At(0, 1) = {40, 0, 40};
    return picture;
}

} // namespace

TextureCatalog::TextureCatalog(Library* library)
    : library_(library), checker_(std::make_shared<Picture>(CheckerPicture())) {}

TextureCatalog::Entry& TextureCatalog::Find(Name texture, SourcePosition user) {
    if (library_ != nullptr && std::exchange(generation_, library_->Generation()) != library_->Generation()) {
        entries_.clear();
        pages_.clear();
        open_.reset();
    }
    const auto [found, isNew] = entries_.try_emplace(texture);
    Entry& entry = found->second;
    if (!isNew && !entry.missing) return entry;
    const bool isFile = !IsCameraTexture(texture.View());
    entry = {};
    if (library_ != nullptr && isFile) entry.texture.picture = library_->TryGet(texture.View(), &LoadPicture, user);
    entry.missing = library_ == nullptr || (isFile && entry.texture.picture == nullptr);
    if (entry.missing) {
        entry.texture.picture = checker_;
        return entry;
    }
    const std::shared_ptr<const PictureSettings> settings = PictureSettingsOf(*library_);
    const std::optional<DerivedTexture> derived = DerivedTexture::Of(texture.View());
    const std::string path =
        isFile ? NormalizePath(derived ? derived->file : texture.View()) : std::string(texture.View());
    entry.texture.smooth = settings->FilterOf(path) == TextureFilter::Linear;
    entry.texture.mipmapped = entry.texture.smooth && isFile;
    if (aseprite::IsSpriteSheet(path)) entry.frames = library_->TryGet(path, &aseprite::LoadFrameLayout);
    entry.normalMap = Name(settings->NormalMapOf(path));
    return entry;
}

bool TextureCatalog::Pack(Entry& entry) {
    const Picture* picture = entry.texture.picture.get();
    if (entry.page) return true;
    if (picture == nullptr || entry.missing || entry.texture.smooth ||
        std::max(picture->width, picture->height) > kTexturePageSide / 2)
        return false;
    if (x_ + picture->width > kTexturePageSide) {
        x_ = 0;
        y_ += std::exchange(rowHeight_, 0);
    }
    if (open_ == nullptr || y_ + picture->height > kTexturePageSide) {
        if (pages_.size() == kMostTexturePages) return false;
        open_ = std::make_shared<Picture>(kTexturePageSide, kTexturePageSide);
        pages_.push_back({open_});
        x_ = y_ = rowHeight_ = 0;
    }
    for (int y = 0; y < picture->height; y++) std::copy_n(&picture->At(0, y), picture->width, &open_->At(x_, y_ + y));
    pages_.back().version++;
    entry.page = pages_.size() - 1;
    entry.onPage = {static_cast<float>(x_), static_cast<float>(y_)};
    x_ += picture->width;
    rowHeight_ = std::max(rowHeight_, picture->height);
    return true;
}

} // namespace pinion
