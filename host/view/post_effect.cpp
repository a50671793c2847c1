#include "view/post_effect.h"

#include "reflect/describer.h"
#include "view/draw_context.h"
#include "view/viewport2d.h"

#include <algorithm>
#include <utility>

namespace pinion {

void PostEffect::Paint(DrawContext& context, NodeId view) {
    World& world = context.world;
    std::vector<DrawEffect>& chain = context.list.effects;
    for (const PostEffect& effect : world.Each<PostEffect>()) {
        const Viewport2D* owner = world.GetInParents<Viewport2D>(effect.node);
        if (!effect.Visible || effect.Shader.Empty() || (owner != nullptr ? owner->node : NodeId{}) != view) continue;
        if (chain.size() == kMaxInChain) {
            return world.diagnostics.Warning(world.Info(effect.node).source,
                                             fmt::format("at most {} PostEffects apply at once", kMaxInChain));
        }
        Material material{.texture = {}, .shader = effect.Shader, .user = {}};
        for (const PostEffect& other : world.GetAll<PostEffect>(effect.node))
            material.sharesUniforms = material.sharesUniforms || other.Shader != effect.Shader;
        const DrawEffect added{context.MaterialOf(effect.node, material), effect.Order, effect.Height,
                               effect.OverHud && !view};
        const auto place = [](const DrawEffect& each) { return std::pair(each.overHud, each.order); };
        chain.insert(std::ranges::upper_bound(chain, place(added), {}, place), added);
    }
}

void PostEffect::Describe(Describer<PostEffect>& d) {
    using P = PostEffect;
    constexpr float kMostLines = 4096;
    d.Named("PostEffect", "Runs a shader over the whole picture. Several make a chain.");
    d.AllowSeveral();
    d.Authored("Shader", &P::Shader, "A GLSL file, which reads the picture so far as `Screen`.")
        .Asset(AssetKind::Shader);
    d.Authored("OverHud", &P::OverHud, "It applies to the HUD and the menus too.");
    d.Authored("Order", &P::Order, "Lower orders apply first; of equals, the first in the scene.")
        .Range(-kMaxOrder, kMaxOrder);
    d.Authored("Height", &P::Height,
               "Above 0, it draws a picture this many pixels high, which the next effect reads as `Texture`.")
        .Range(0, kMostLines);
    d.Authored("Visible", &P::Visible, "Whether it applies.");
}

} // namespace pinion
