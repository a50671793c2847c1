#include "platform/drawing/mesh_builder.h"

#include "content/library.h"

#include <algorithm>
#include <utility>

namespace pinion {
namespace {

constexpr std::array<Vec2, 4> kQuadCorners = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

// At some scales a pixel's centre falls exactly between two texels, or on the edge of a turned frame.
Bounds InsetSource(const Bounds& source, float start = 2.F / 256, float end = 1.F / 256) {
    const Vec2 way{Sign(source.Size().x), Sign(source.Size().y)};
    return {source.min + way * start, source.max - way * end};
}

Bounds Ordered(const Bounds& box) { return {Min(box.min, box.max), Max(box.min, box.max)}; }

bool LiesWithin(const Bounds& source, Vec2 size) {
    return Bounds{{}, size}.Contains(source.min) && Bounds{{}, size}.Contains(source.max);
}

// The texels that the snapped quad must show, for its picture to lie exactly where that of the other would.
Bounds SourceOfSnapped(const Bounds& source, const Transform& exact, const Transform& snapped) {
    const Transform toUnit = Transform{exact.axisX, exact.axisY, {}}.Inverse();
    const Vec2 start = snapped.origin - exact.origin;
    return {source.min + source.Size() * toUnit.Vector(start),
            source.min + source.Size() * toUnit.Vector(start + snapped.axisX + snapped.axisY)};
}

} // namespace

MeshBuilder::MeshBuilder(Library* library, Diagnostics* diagnostics) : textures(library), library_(library) {
    if (library != nullptr) review_.emplace(library->Files(), *diagnostics);
}

const Mesh& MeshBuilder::Build(DrawList& list) {
    constexpr int kMostFullBatches = 8;
    text_.BeginPicture();
    BuildPasses(list);
    if (fullBatches_ > kMostFullBatches && !std::exchange(packs_, true)) BuildPasses(list);
    return mesh_;
}

MeshBuilder::Paint& MeshBuilder::PaintOf(uint32_t index) {
    Paint& paint = paints_[index];
    if (!paint.resolved) [[unlikely]]
        Resolve(paint, list_->materials[index]);
    return paint;
}

MeshTexture MeshBuilder::FindTexture(Name texture, SourcePosition user) {
    if (texture.Empty()) return {};
    MeshTexture found = textures.Find(texture, user).texture;
    for (const BuiltView& view : views_) {
        if (view.list->viewTexture == texture) found.target = view.target;
    }
    return found;
}

void MeshBuilder::Resolve(Paint& paint, const Material& material) {
    paint.resolved = true;
    paint.material = material;
    if (!material.shader.Empty()) ReviewShader(paint);
    // What it reads of the screen has been lit already.
    paint.material.lit = material.lit && list_->IsLit() && !paint.readsScreen;
    paint.texture = FindTexture(material.texture, material.user);
    paint.texture.repeats = material.repeats;
    paint.size = mesh_.SizeOf(paint.texture);
    Name normalMap = material.normalMap;
    if (!material.texture.Empty()) {
        TextureCatalog::Entry& entry = textures.Find(material.texture, material.user);
        paint.hidden = !paint.texture.Exists();
        paint.missing = entry.missing;
        if (normalMap.Empty()) normalMap = entry.normalMap;
        if (packs_ && material.shader.Empty() && normalMap.Empty() && !material.repeats && textures.Pack(entry)) {
            paint.page = entry.page;
            paint.onPage = entry.onPage;
        }
    }
    if (!paint.material.lit || list_->lights.empty() || normalMap.Empty()) return;
    const TextureCatalog::Entry& normals = textures.Find(normalMap, material.user);
    if (normals.missing) return;
    // It is sampled along with the texture.
    paint.normals = {normals.texture.picture, 0, paint.texture.smooth, paint.texture.mipmapped, material.repeats};
}

void MeshBuilder::ReviewShader(Paint& paint) {
    const Material& material = paint.material;
    if (!review_) return;
    const auto outline = library_->TryGet(material.shader.View(), &LoadShaderOutline, material.user);
    if (outline == nullptr) return;
    paint.readsScreen = outline->readsScreen;
    paint.readsPicture = outline->readsPicture;
    uniformNames_.clear();
    for (const UniformValue& value : list_->UniformsOf(material)) uniformNames_.push_back(value.name);
    if (!material.sharesUniforms) review_->WarnOfUnknown(*outline, material.shader, uniformNames_, material.user);
    review_->WarnOfUnset(*outline, material.shader, uniformNames_, material.user);
}

MeshBatch& MeshBuilder::BeginBatch(const Material& material) {
    batchOpen_ = true;
    mesh_.passes.back().batchCount++;
    return mesh_.batches.emplace_back(MeshBatch{.material = material,
                                                .list = list_,
                                                .unitSize = static_cast<float>(grid_.scale),
                                                .firstTexture = mesh_.textures.size(),
                                                .firstVertex = mesh_.vertexCount,
                                                .firstAttribute = mesh_.attributes.size()});
}

bool MeshBuilder::CanJoin(const MeshTexture& texture, const Material& material, const MeshTexture& normals) {
    if (!batchOpen_) return false;
    const MeshBatch& batch = mesh_.batches.back();
    const std::span<const MeshTexture> held = mesh_.TexturesOf(batch);
    if (!material.shader.Empty() || !batch.material.shader.Empty()) {
        // The picture decides, however its path was spelled.
        Material respelled = material;
        respelled.texture = batch.material.texture;
        return list_->SameBatch(batch.material, respelled) && held[0].IsSameAs(texture) && held[1].IsSameAs(normals) &&
               batch.unitSize == static_cast<float>(grid_.scale);
    }
    // Only what mixes and what adds can share a batch.
    if (std::max(batch.material.blend, BlendMode::Add) != std::max(material.blend, BlendMode::Add) ||
        batch.material.backdrop != material.backdrop)
        return false;
    if (held.size() + 2 <= kMaxBatchTextures) return true;
    const auto isNew = [&](const MeshTexture& wanted) {
        return wanted.Exists() &&
               std::ranges::none_of(held, [&](const MeshTexture& each) { return each.IsSameAs(wanted); });
    };
    const bool hasRoom = held.size() + isNew(texture) + isNew(normals) <= kMaxBatchTextures;
    fullBatches_ += !hasRoom;
    return hasRoom;
}

uint8_t MeshBuilder::UnitOf(const MeshTexture& texture) {
    if (!texture.Exists()) return QuadPaint::kNoUnit;
    MeshBatch& batch = mesh_.batches.back();
    for (size_t unit = 0; unit < batch.textureCount; unit++) {
        MeshTexture& held = mesh_.textures[batch.firstTexture + unit];
        if (!held.IsSameAs(texture)) continue;
        held.version = texture.version;
        return static_cast<uint8_t>(unit);
    }
    mesh_.textures.push_back(texture);
    return static_cast<uint8_t>(batch.textureCount++);
}

void MeshBuilder::Use(const MeshTexture& texture, const Material& material, const MeshTexture& normals) {
    if (!CanJoin(texture, material, normals)) {
        MeshBatch& batch = BeginBatch(material);
        if (!material.shader.Empty()) {
            mesh_.textures.push_back(texture);
            mesh_.textures.push_back(normals);
            for (const UniformValue& value : list_->UniformsOf(material)) {
                if (value.texture.Empty()) continue;
                mesh_.textures.push_back(FindTexture(value.texture, material.user));
                mesh_.textures.back().repeats = true;
            }
            batch.textureCount = mesh_.textures.size() - batch.firstTexture;
        }
    }
    pen_ = {.unit = UnitOf(texture), .normalUnit = UnitOf(normals)};
    if (material.flash.a > 0) pen_.flash = Pixel::From(material.flash);
    if (material.lit) pen_.flags |= QuadPaint::kLit;
    if (material.blend == BlendMode::Add) pen_.flags |= QuadPaint::kAdds;
    if (texture.mipmapped) pen_.flags |= QuadPaint::kMipmapped | (texture.repeats ? 0 : QuadPaint::kFramed);
    mesh_.batches.back().flags |= pen_.flags;
    if (normals.Exists()) mesh_.passes.back().hasNormals = true;
}

void MeshBuilder::UseMaterial(uint32_t index, bool paged) {
    Paint& paint = PaintOf(index);
    if (paint.batches == mesh_.batches.size() && paint.paged == paged && batchOpen_) [[likely]] {
        pen_ = paint.pen;
        return;
    }
    Use(paged ? textures.Page(paint.page.value_or(0)) : paint.texture, paint.material, paint.normals);
    if (paint.readsScreen) mesh_.batches.back().screen = mesh_.passes.back().target;
    paint.batches = mesh_.batches.size();
    paint.paged = paged;
    paint.pen = pen_;
}

void MeshBuilder::ChooseLevel(const Bounds& frame, float texelsInPixel) {
    // A little sharper than the exact level, which mixing two levels would blur.
    constexpr float kBias = -0.25F;
    constexpr float kOverLogOfTwo = 1.442695F;
    const Vec2 size = mesh_.SizeOf(mesh_.textures[mesh_.batches.back().firstTexture + pen_.unit]);
    const Bounds box = Ordered(frame);
    const auto whole = [](float value, float low, float high) {
        return static_cast<uint16_t>(value > low ? std::min(value, high) : low);
    };
    std::array<uint16_t, 4>& edges = pen_.frame;
    edges[0] = whole(std::ceil(box.min.x - 0.01F), 0, size.x - 1);
    edges[1] = whole(std::ceil(box.min.y - 0.01F), 0, size.y - 1);
    edges[2] = whole(box.max.x + 0.01F, static_cast<float>(edges[0] + 1), size.x);
    edges[3] = whole(box.max.y + 0.01F, static_cast<float>(edges[1] + 1), size.y);
    const float wanted = texelsInPixel > 1 ? std::max(libm::Log(texelsInPixel) * kOverLogOfTwo + kBias, 0.F) : 0;
    // A level is of use only while one of its pixels lies wholly in the frame.
    int last = 0;
    const auto fits = [&](int low, int high) { return (low + (2 << last) - 1) >> (last + 1) < high >> (last + 1); };
    while (static_cast<float>(last) < wanted && fits(edges[0], edges[2]) && fits(edges[1], edges[3])) last++;
    pen_.level = static_cast<uint8_t>(std::min(wanted, static_cast<float>(last)) * QuadPaint::kStepsInLevel);
}

MeshVertex* MeshBuilder::Extend() {
    const size_t first = mesh_.vertexCount;
    mesh_.vertexCount += kQuadCorners.size();
    mesh_.batches.back().vertexCount += kQuadCorners.size();
    if (mesh_.vertices.size() < mesh_.vertexCount) [[unlikely]]
        mesh_.vertices.resize(mesh_.vertexCount * 2);
    return &mesh_.vertices[first];
}

void MeshBuilder::Emit(const Transform& quad, const Bounds& source, Pixel color, const Bounds& frame) {
    if ((pen_.flags & QuadPaint::kMipmapped) != 0) {
        ChooseLevel(frame, std::max(std::abs(source.Size().x) / std::max(Length(quad.axisX), 1e-3F),
                                    std::abs(source.Size().y) / std::max(Length(quad.axisY), 1e-3F)));
    }
    const QuadPaint pen = pen_;
    MeshVertex* corners = Extend();
    corners[0] = {quad.origin, color, source.min, pen};
    corners[1] = {quad.axisX + quad.origin, color, {source.max.x, source.min.y}, pen};
    corners[2] = {quad.axisX + quad.axisY + quad.origin, color, source.max, pen};
    corners[3] = {quad.axisY + quad.origin, color, {source.min.x, source.max.y}, pen};
}

void MeshBuilder::AddAttributes(Vec2 center, float phase) {
    for (const Vec2 corner : kQuadCorners) mesh_.attributes.push_back({corner, center, phase});
}

void MeshBuilder::AddQuad(const DrawQuad& quad) {
    const Paint& paint = PaintOf(quad.material);
    if (paint.hidden) return;
    const bool paged = paint.page && LiesWithin(quad.source, paint.size);
    UseMaterial(quad.material, paged);
    const bool shaded = !paint.material.shader.Empty();
    Bounds frame = paint.missing ? Bounds{{}, paint.size} : paged ? quad.source.Shifted(paint.onPage) : quad.source;
    if (paint.texture.target != 0)
        frame = {{frame.min.x, paint.size.y - frame.min.y}, {frame.max.x, paint.size.y - frame.max.y}};

    const Transform exact = ToWindow(quad.transform);
    Transform placed = exact;
    Bounds source = frame;
    if (!paint.texture.mipmapped) [[likely]] {
        SnapQuad(placed, quad.rigid);
        source = InsetSource(frame);
    } else if (shaded) {
        // A project's shader knows of no frame to keep to.
        if (Ordered(frame) != Bounds{{}, paint.size}) source = InsetSource(frame, 0.5F, 0.5F);
    } else if (SnapQuad(placed) && space_ == Space::World) {
        // Its edges are on whole pixels, so tiles show no seams, and yet its picture moves by parts of one.
        source = SourceOfSnapped(frame, exact, placed);
    }
    Color tint = quad.tint;
    // Multiplying honours alpha only when the colours have been multiplied by it, which a project's shader does not do.
    if (shaded && paint.material.blend == BlendMode::Multiply) tint = tint * Color{tint.a, tint.a, tint.a, 1};
    Emit(placed, source, Pixel::From(tint), frame);
    if (shaded) AddAttributes(quad.transform.Point({0.5F, 0.5F}), quad.phase);
}

void MeshBuilder::AddTriangle(const DrawTriangle& triangle) {
    const Paint& paint = PaintOf(triangle.material);
    if (paint.hidden) return;
    UseMaterial(triangle.material);
    const bool shaded = !paint.material.shader.Empty();
    std::array<MeshVertex, 4> corners;
    for (size_t i = 0; i < corners.size(); i++) {
        const DrawVertex& corner = triangle.corners[std::min<size_t>(i, 2)];
        const Vec2 place = paint.texture.target != 0 ? Vec2{corner.place.x, 1 - corner.place.y} : corner.place;
        const float alpha = shaded && paint.material.blend == BlendMode::Multiply ? corner.color.a : 1;
        corners[i] = {grid_.Point(corner.position),
                      Pixel::From(corner.color * Color{alpha, alpha, alpha, 1}),
                      place * paint.size,
                      {}};
        if (shaded) mesh_.attributes.push_back({corner.place, corner.position, 0});
    }
    if (paint.texture.mipmapped) {
        const auto stretch = [&](size_t to) {
            return Length(corners[to].texel - corners[0].texel) /
                   std::max(Length(corners[to].position - corners[0].position), 1e-3F);
        };
        ChooseLevel({{}, paint.size}, std::max(stretch(1), stretch(2)));
    }
    for (MeshVertex& corner : corners) corner.paint = pen_;
    std::ranges::copy(corners, Extend());
}

} // namespace pinion
