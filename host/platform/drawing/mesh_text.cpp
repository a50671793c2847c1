#include "platform/drawing/mesh_builder.h"

namespace pinion {

void MeshBuilder::AddText(const DrawText& text) {
    const GlyphPage* inUse = nullptr;
    for (const GlyphQuad& each : text_.Place(*list_, text, ToWindow(text.transform), target_)) {
        const std::shared_ptr<GlyphPage>& page = each.glyph->page;
        if (page.get() != inUse) Use({{page, &page->picture}, page->version, true}, {});
        inUse = page.get();
        Emit(each.quad, each.source, each.color);
    }
}

} // namespace pinion
