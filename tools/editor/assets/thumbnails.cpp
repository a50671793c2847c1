#include "editor/assets/thumbnails.h"

#include "content/media_kind.h"
#include "content/scene_reader.h"
#include "editor/model/files/scratch_load.h"
#include "editor/model/scene/scene_edit.h"
#include "editor/scene/node_shapes.h"
#include "editor/widgets/picture_view.h"
#include "editor/widgets/widgets.h"
#include "platform/icon.h"
#include "view/view.h"
#include "world/instantiate.h"

#include <SFML/Graphics/Texture.hpp>

#include <chrono>

namespace pinion::editor {
namespace {

constexpr int kSideInLists = 64;

// Empty when there is nothing to see.
Picture PictureOfNodes(Editor& editor, const Prefab& nodes, float side) {
    EditedProject& project = editor.project;
    Renderer& renderer = editor.preview.GetRenderer();
    World world(project.Types(), project.Settings().Settings());
    world.Provide<Library>(&project.Assets());
    world.Provide<PrefabSource>(&project.Assets());
    Instantiate(world, nodes, {.detached = true});
    DrawList list;
    BuildDrawList(world, FitViewport({side, side}), list, &renderer);
    std::optional<Bounds> seen;
    DrawContext context(world, list, &renderer);
    EachNodeShape(context, [&](const NodeShape& shape) {
        const bool isDrawn = shape.role == ShapeRole::Picture || shape.role == ShapeRole::Map;
        if (isDrawn && world.Active(shape.component->node) && IsFinite(shape.Box().Size()))
            seen = shape.Box().Joined(seen.value_or(shape.Box()));
    });
    if (!seen || seen->Size().x <= 0 || seen->Size().y <= 0) return {};
    const float pixelsPerMetre = side / std::max(seen->Size().x, seen->Size().y);
    const Vec2 size = Max(seen->Size() * pixelsPerMetre, {1, 1});
    BuildDrawList(world, FitViewport({std::round(size.x), std::round(size.y)}), list, &renderer,
                  CameraView{seen->Center(), pixelsPerMetre / world.settings.pixelsPerUnit});
    return renderer.CaptureInSoftware(list);
}

// A long strip of frames would shrink to a line, so it shows its first.
Picture FirstFrameOf(const Picture& picture) {
    const int side = std::min(picture.width, picture.height);
    if (std::max(picture.width, picture.height) < 3 * side) return picture;
    Picture frame(side, side);
    for (int y = 0; y < side; y++) std::copy_n(&picture.At(0, y), side, &frame.At(0, y));
    return frame;
}

Picture PictureOfAsset(Editor& editor, const std::string& path, AssetType type, float side) {
    Library& library = editor.project.Assets();
    if (type == AssetType::Prefab) return PictureOfNodes(editor, *library.GetPrefab(path), side);
    if (type == AssetType::Scene) return PictureOfNodes(editor, *library.GetScene(path), side);
    ScratchLoad scratch(library, path);
    if (type == AssetType::Texture) return LoadPicture(scratch.Load());
    if (type != AssetType::Map) return {};
    const XmlDocument scene(fmt::format("<Scene><Node>{}</Node></Scene>", EmptyElement("TileMap", {{"Source", path}})),
                            {});
    return PictureOfNodes(editor, ExpandDocument(scratch.Load(), scene), side);
}

} // namespace

void Thumbnail::Paint(const Bounds& box) const {
    if (texture == nullptr) return;
    const Vec2 pixels{static_cast<float>(texture->getSize().x), static_cast<float>(texture->getSize().y)};
    const float fit = std::min(box.Size().x / pixels.x, box.Size().y / pixels.y);
    if (texture->isSmooth() != (fit < 1)) texture->setSmooth(fit < 1);
    const Vec2 shown = pixels * (fit < 1 ? fit : std::floor(fit));
    const Vec2 corner{std::round(box.Center().x - shown.x / 2), std::round(box.Center().y - shown.y / 2)};
    auto* name = reinterpret_cast<ImTextureID>(static_cast<uintptr_t>(texture->getNativeHandle()));
    ImGui::GetWindowDrawList()->AddImage(name, ToGui(corner), ToGui(corner + shown));
}

Thumbnail MakeThumbnail(Editor& editor, const std::string& path, AssetType type, int side) {
    Thumbnail thumbnail;
    try {
        Picture picture = PictureOfAsset(editor, path, type, static_cast<float>(side));
        thumbnail.size = picture.Size();
        if (picture.pixels.empty() || !PictureView::hasWindow) return thumbnail;
        if (type == AssetType::Texture && side <= kSideInLists) picture = FirstFrameOf(picture);
        if (std::max(picture.width, picture.height) > side) picture = IconOfSize(picture, side);
        auto texture = std::make_shared<sf::Texture>();
        if (!texture->create(static_cast<unsigned>(picture.width), static_cast<unsigned>(picture.height)))
            return thumbnail;
        texture->update(&picture.pixels[0].r);
        texture->generateMipmap();
        thumbnail.texture = std::move(texture);
    } catch (const Error& error) {
        thumbnail.problem = error.what();
    }
    return thumbnail;
}

void Thumbnails::Update() {
    constexpr size_t kMostKept = 2000;
    if (made_.size() > kMostKept) made_.clear();
    const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(6);
    for (const auto& [path, type] : std::exchange(wanted_, {})) {
        made_[path] = MakeThumbnail(editor_, path, type, kSideInLists);
        if (std::chrono::steady_clock::now() > end) break;
    }
}

const Thumbnail* Thumbnails::Find(const std::string& path, AssetType type) {
    // A whole level says nothing at this size.
    if (type != AssetType::Texture && type != AssetType::Prefab) return nullptr;
    const auto found = made_.find(path);
    if (found == made_.end()) wanted_.emplace_back(path, type);
    return found != made_.end() && found->second.size != Vec2{} ? &found->second : nullptr;
}

void Thumbnails::FilesChanged(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) made_.erase(path);
    // A prefab may show any of them.
    std::erase_if(made_, [](const auto& each) { return MediaKindOf(each.first) != AssetKind::Texture; });
}

} // namespace pinion::editor
