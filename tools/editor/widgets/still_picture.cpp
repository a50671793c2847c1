#include "editor/widgets/still_picture.h"

#include "core/files.h"
#include "editor/widgets/picture_view.h"
#include "editor/widgets/widgets.h"

#include <SFML/Graphics/Texture.hpp>

namespace pinion::editor {

StillPicture::StillPicture(const std::string& file) {
    Picture picture;
    try {
        picture = DecodePicture(ReadFile(file));
    } catch (const Error&) {
        return;
    }
    size_ = picture.Size();
    if (!PictureView::hasWindow) return;
    auto texture = std::make_unique<sf::Texture>();
    if (!texture->create(static_cast<unsigned>(picture.width), static_cast<unsigned>(picture.height))) return;
    texture->update(reinterpret_cast<const sf::Uint8*>(picture.pixels.data()));
    texture->setSmooth(true);
    texture->generateMipmap();
    texture_ = std::move(texture);
}

StillPicture::~StillPicture() = default;

void StillPicture::Paint(const Bounds& box, float rounding) const {
    if (texture_ == nullptr) return;
    const Vec2 scales{box.Size().x / size_.x, box.Size().y / size_.y};
    const Bounds part = Bounds::Around({0.5F, 0.5F}, scales / (2 * std::max(scales.x, scales.y)));
    auto* texture = reinterpret_cast<ImTextureID>(static_cast<uintptr_t>(texture_->getNativeHandle()));
    ImGui::GetWindowDrawList()->AddImageRounded(texture, ToGui(box.min), ToGui(box.max), ToGui(part.min),
                                                ToGui(part.max), Rgb(0xffffff), rounding);
}

} // namespace pinion::editor
