#include "platform/drawing/mesh.h"

namespace pinion {

int Mesh::DrawCalls() const {
    auto calls = static_cast<int>(batches.size());
    for (const MeshPass& pass : passes) {
        for (const MeshBatch& batch : BatchesOf(pass)) calls += pass.hasNormals && (batch.flags & QuadPaint::kLit) != 0;
        const std::span<const MeshLight> all = LightsOf(pass);
        for (size_t i = 0; i < all.size(); i++) calls += i == 0 || !all[i].texture.IsSameAs(all[i - 1].texture);
    }
    return calls;
}

} // namespace pinion
