#pragma once

#include "platform/drawing/mesh.h"
#include "platform/drawing/shader_outline.h"
#include "platform/drawing/texture_catalog.h"
#include "platform/text/text_mesher.h"

namespace pinion {

class Library;

/// Turns draw lists into passes and batches of quads on whole pixels. It needs no display.
class MeshBuilder {
public:
    /// Without a library, every texture is the placeholder and every font the built-in one.
    MeshBuilder(Library* library, Diagnostics* diagnostics);

    /// Good until the next call, and for as long as the list is not changed.
    const Mesh& Build(DrawList& list);

    TextureCatalog textures;

private:
    /// A material with its files looked up.
    struct Paint {
        bool resolved = false;
        /// It shows a camera's texture that has not been drawn.
        bool hidden = false;
        bool missing = false;
        bool readsScreen = false;
        bool readsPicture = false;
        Material material;
        MeshTexture texture;
        MeshTexture normals;
        Vec2 size;
        /// A page of the catalog that has a copy of the texture.
        std::optional<size_t> page;
        Vec2 onPage;
        /// The count of batches when it was last used, and how it painted in the last of them.
        size_t batches = 0;
        bool paged = false;
        QuadPaint pen;
    };
    struct BuiltView {
        const DrawList* list;
        size_t target;
    };

    // mesh_passes.cpp: which pictures are drawn, and in what order.
    void BuildPasses(DrawList& list);
    size_t AddTarget(Vec2 size);
    void BeginPass(size_t target, std::optional<Pixel> background);
    void EnterList(DrawList& list);
    bool ReadsScreen();
    void AddWorld(size_t target, Vec2 corner);
    void AddLights();
    void EnterSpace(Space space);
    void AddSpace(Space space);
    void AddEffects(bool overHud);
    void Cover(const Bounds& box, const MeshTexture& texture);
    void AddLetterbox();

    // mesh_builder.cpp: batches and quads.
    Paint& PaintOf(uint32_t index);
    void Resolve(Paint& paint, const Material& material);
    /// No texture for a camera's that has not been drawn.
    MeshTexture FindTexture(Name texture, SourcePosition user);
    void ReviewShader(Paint& paint);
    MeshBatch& BeginBatch(const Material& material);
    bool CanJoin(const MeshTexture& texture, const Material& material, const MeshTexture& normals);
    uint8_t UnitOf(const MeshTexture& texture);
    /// These choose what the following quads are painted with.
    void Use(const MeshTexture& texture, const Material& material, const MeshTexture& normals = {});
    void UseMaterial(uint32_t index, bool paged = false);
    Transform ToWindow(const Transform& transform) const { return grid_.Of(transform); }
    void AddQuad(const DrawQuad& quad);
    void AddTriangle(const DrawTriangle& triangle);
    void ChooseLevel(const Bounds& frame, float texelsInPixel);
    MeshVertex* Extend();
    void Emit(const Transform& quad, const Bounds& source, Pixel color) { Emit(quad, source, color, source); }
    /// `frame` is what a filter may reach.
    void Emit(const Transform& quad, const Bounds& source, Pixel color, const Bounds& frame);
    void AddAttributes(Vec2 center, float phase);

    void AddText(const DrawText& text);

    Library* library_;
    std::optional<UniformReview> review_;
    std::vector<Name> uniformNames_;
    Mesh mesh_;
    std::vector<BuiltView> views_;
    /// Batches that ended for want of another texture unit. Once a frame has had many, small textures share pages.
    int fullBatches_ = 0;
    bool packs_ = false;

    DrawList* list_ = nullptr;
    /// By the list's materials.
    std::vector<Paint> paints_;
    /// All of the picture that is being drawn to, and where the visible area starts in it.
    Bounds target_;
    Vec2 corner_;
    Space space_ = Space::World;
    PixelGrid grid_;
    /// Whether the last batch may take more quads.
    bool batchOpen_ = false;
    QuadPaint pen_;

    TextMesher text_{library_};
};

} // namespace pinion
