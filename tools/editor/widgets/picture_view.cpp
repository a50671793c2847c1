#include "editor/widgets/picture_view.h"

#include "editor/widgets/widgets.h"

#include <SFML/Graphics/RenderTexture.hpp>

namespace pinion::editor {

PictureView::PictureView() = default;
PictureView::~PictureView() = default;

void PictureView::Show(Renderer& renderer, DrawList& list, Vec2 corner) {
    if (!hasWindow) return;
    const Vec2 wanted = Max(list.viewport.window, {1, 1});
    const sf::Vector2u size(static_cast<unsigned>(wanted.x), static_cast<unsigned>(wanted.y));
    if (target_ == nullptr || target_->getSize() != size) {
        target_ = std::make_unique<sf::RenderTexture>();
        if (!target_->create(size.x, size.y)) return target_.reset();
    }
    // Dear ImGui has changed the state that SFML believes it left.
    target_->resetGLStates();
    renderer.Draw(list, *target_);
    target_->display();
    ShowAgain(corner);
}

void PictureView::ShowAgain(Vec2 corner) const {
    if (target_ == nullptr) return;
    const sf::Vector2f size(target_->getSize());
    auto* texture = reinterpret_cast<ImTextureID>(static_cast<uintptr_t>(target_->getTexture().getNativeHandle()));
    // OpenGL's rows run upwards.
    ImGui::GetWindowDrawList()->AddImage(texture, ToGui(corner), {corner.x + size.x, corner.y + size.y}, {0, 1},
                                         {1, 0});
}

} // namespace pinion::editor
