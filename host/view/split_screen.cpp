#include "view/split_screen.h"

#include "view/camera.h"

#include <algorithm>

namespace pinion {

SplitScreen::SplitScreen(const World& world, int onlyPlayer) {
    for (int player = 0; player < std::ssize(world.input.players); player++) {
        if (!world.input.HasJoined(player) || (onlyPlayer != kEveryone && player != onlyPlayer)) continue;
        const VirtualCamera2D* camera = Camera::Leading(world, player);
        if (camera != nullptr && std::ranges::count(Panes(), camera->node, &Viewport2D::node) == 0)
            panes_[count_++].node = camera->node;
    }
    if (count_ == 1 && panes_[0].node == Camera::Leading(world)->node) count_ = 0;
    // Two in a row, and one that is alone in its row has all of it.
    const float height = count_ > 2 ? 0.5F : 1;
    for (size_t i = 0; i < count_; i++) {
        const bool isRight = i % 2 == 1;
        panes_[i].Position = {isRight ? 0.5F : 0, i < 2 ? 0 : height};
        panes_[i].Size = {isRight || i + 1 < count_ ? 0.5F : 1, height};
        panes_[i].Order = -kMaxOrder;
    }
}

bool IsSeenHere(const World& world, NodeId camera) {
    const VirtualCamera2D* own = world.Get<VirtualCamera2D>(camera);
    if (own == nullptr || own->Player == kEveryone) return true;
    const int local = world.input.localPlayer;
    return world.input.HasJoined(own->Player) && (local == kEveryone || local == own->Player);
}

Vec2 PointerInWorld(World& world, int player) {
    if (player == kEveryone) return world.input.MouseWorld();
    const Vec2 pointer = world.input.MouseOf(player);
    for (const Viewport2D& view : world.Each<Viewport2D>()) {
        const VirtualCamera2D* camera = world.Get<VirtualCamera2D>(view.node);
        if (camera != nullptr && camera->Player == player && view.Texture.Empty() &&
            view.PixelsIn(world.input.ScreenSize).Contains(pointer))
            return view.ToWorld(world, pointer);
    }
    // Whoever has a pointer of their own has a screen of their own.
    const SplitScreen split(world, world.input.Player(player).ownPointer ? player : kEveryone);
    const VirtualCamera2D* camera = Camera::Leading(world, player);
    for (const Viewport2D& pane : split.Panes()) {
        if (camera != nullptr && pane.node == camera->node) return pane.ToWorld(world, pointer);
    }
    return world.input.screenToWorld.Point(pointer);
}

} // namespace pinion
