#include "view/draw_service.h"

#include "geometry/outline.h"
#include "reflect/describer.h"
#include "view/draw_context.h"
#include "view/figures/triangles.h"
#include "view/shapes.h"
#include "view/sprite_renderer.h"

namespace pinion {
namespace {

struct MarkScratch {
    std::vector<uint16_t> pieces;
};

void PaintPolygonMark(DrawContext& context, const DrawOrder& order, std::span<const Vec2> points, Color color) {
    std::vector<uint16_t>& pieces = context.world.Resource<MarkScratch>().pieces;
    try {
        SplitOutline(points, "draw.Polygon", pieces);
    } catch (const Error&) {
        // It has no inside. A shape that a script works out may pass through that, so it is no error.
        return AddPolygonOutline(context.list, order, points, color);
    }
    AddFill(context.list, {order}, {.outline = points, .pieces = pieces, .color = color});
}

void PaintSpriteMark(DrawContext& context, const DrawOrder& order, const Draw::Mark& mark, Vec2 frameSize) {
    const Vec2 picture = context.TextureSize(mark.texture, {});
    const float pixel = mark.onScreen ? 1 : 1 / context.world.settings.pixelsPerUnit;
    if (frameSize.x <= 0 || frameSize.y <= 0)
        frameSize = picture.x > 0 ? context.FrameSize(mark.texture, {}) : Vec2{1, 1} / pixel;
    const Vec2 size{mark.b.x != 0 ? mark.b.x : frameSize.x * pixel, mark.b.y != 0 ? mark.b.y : frameSize.y * pixel};
    Transform quad = Transform::From(mark.a, Direction(mark.size), size);
    quad.origin = quad.Point({-0.5F, -0.5F});
    if (!mark.onScreen && !QuadBounds(quad).Overlaps(context.visible)) return;
    const uint32_t material =
        context.MaterialOf({}, mark.texture, {}, BlendMode::Mix, !mark.onScreen && mark.order < kMaxOrder);
    context.list.Add(order, DrawQuad{quad, SheetFrame(picture, frameSize, mark.frame), mark.color, material});
}

DrawOrder OrderOfMark(const Draw::Mark& mark) {
    if (mark.order == kMaxOrder) return mark.onScreen ? kOverScreen : kOverWorld;
    return {.space = mark.onScreen ? Space::Screen : Space::World, .order = mark.order, .serial = UINT32_MAX};
}

void PaintMarks(DrawContext& context, const std::vector<Draw::Mark>& marks, std::string_view text,
                std::span<const Vec2> points) {
    using Shape = Draw::Shape;
    DrawList& list = context.list;
    for (const Draw::Mark& mark : marks) {
        const DrawOrder order = OrderOfMark(mark);
        switch (mark.shape) {
        case Shape::Line: AddLine(list, order, mark.a, mark.b, mark.color, mark.size); break;
        case Shape::Box: AddBox(list, order, {mark.a, mark.b}, mark.color); break;
        case Shape::BoxOutline: AddBoxOutline(list, order, {mark.a, mark.b}, mark.color); break;
        case Shape::Disc: AddDisc(list, order, mark.a, mark.size, mark.color); break;
        case Shape::CircleOutline: AddCircleOutline(list, order, mark.a, mark.size, mark.color); break;
        case Shape::Text: AddText(list, order, mark.a, text.substr(0, mark.textSize), mark.color, mark.size); break;
        case Shape::Polygon: PaintPolygonMark(context, order, points.first(mark.pointCount), mark.color); break;
        case Shape::PolygonOutline: AddPolygonOutline(list, order, points.first(mark.pointCount), mark.color); break;
        case Shape::Sprite: PaintSpriteMark(context, order, mark, points.front()); break;
        }
        text.remove_prefix(mark.textSize);
        points = points.subspan(mark.pointCount);
    }
}

void ResetPen(World& world) {
    Draw& draw = world.Service<Draw>();
    draw.OnScreen = false;
    draw.Order = kMaxOrder;
}

void ForgetStepMarks(World& world) {
    Draw& draw = world.Service<Draw>();
    draw.stepMarks.clear();
    draw.stepText.clear();
    draw.stepPoints.clear();
    ResetPen(world);
}

void ForgetFrameMarks(World& world) {
    Draw& draw = world.Service<Draw>();
    draw.frameMarks.clear();
    draw.frameText.clear();
    draw.framePoints.clear();
    ResetPen(world);
}

} // namespace

void Draw::Add(const World& world, Mark mark, std::string_view text, std::span<const Vec2> points) {
    std::vector<Mark>& marks = world.input.inStep ? stepMarks : frameMarks;
    std::string& characters = world.input.inStep ? stepText : frameText;
    std::vector<Vec2>& allPoints = world.input.inStep ? stepPoints : framePoints;
    if (marks.size() >= kMaxMarks || characters.size() + text.size() > kMaxCharacters) {
        Fail("draw takes at most {} shapes and {} bytes of text in one step or frame", kMaxMarks, kMaxCharacters);
    }
    if (allPoints.size() + points.size() > kMaxPoints)
        Fail("draw takes at most {} corners of polygons in one step or frame", kMaxPoints);
    mark.textSize = static_cast<uint32_t>(text.size());
    mark.pointCount = static_cast<uint32_t>(points.size());
    mark.onScreen = OnScreen;
    mark.order = Order;
    marks.push_back(mark);
    characters.append(text);
    allPoints.insert(allPoints.end(), points.begin(), points.end());
}

void Draw::Line(const World& world, Vec2 from, Vec2 to, Color color, float width) {
    if (width < 0) Fail("draw.Line: width must be at least 0, not {}", width);
    Add(world, {Shape::Line, from, to, width, color});
}

void Draw::Rect(const World& world, Vec2 center, Vec2 size, Color color, bool filled) {
    if (size.x < 0 || size.y < 0) Fail("draw.Rect: size must be at least 0, not {}", std::min(size.x, size.y));
    Add(world, {filled ? Shape::Box : Shape::BoxOutline, center - size / 2, center + size / 2, 0, color});
}

void Draw::Circle(const World& world, Vec2 center, float radius, Color color, bool filled) {
    if (radius < 0) Fail("draw.Circle: radius must be at least 0, not {}", radius);
    Add(world, {filled ? Shape::Disc : Shape::CircleOutline, center, {}, radius, color});
}

void Draw::Text(const World& world, Vec2 position, std::string_view text, Color color, float size) {
    if (size <= 0) Fail("draw.Text: size must be above 0, not {}", size);
    Add(world, {Shape::Text, position, {}, size, color}, text);
}

void Draw::Polygon(const World& world, std::span<const Vec2> points, Color color, bool filled) {
    if (points.size() > kMaxOutlinePoints)
        Fail("draw.Polygon: points must be at most {}, not {}", kMaxOutlinePoints, points.size());
    Add(world, {filled && points.size() > 2 ? Shape::Polygon : Shape::PolygonOutline, {}, {}, 0, color}, {}, points);
}

void Draw::Sprite(const World& world, Name texture, Vec2 center, Vec2 size, float rotation, Color color, int frame,
                  Vec2 frameSize) {
    if (frame < 0) Fail("draw.Sprite: frame must be at least 0, not {}", frame);
    Mark mark{Shape::Sprite, center, size, rotation, color};
    mark.frame = frame;
    mark.texture = texture;
    Add(world, mark, {}, {&frameSize, 1});
}

void Draw::Paint(DrawContext& context) {
    const Draw& draw = context.world.Service<Draw>();
    PaintMarks(context, draw.stepMarks, draw.stepText, draw.stepPoints);
    PaintMarks(context, draw.frameMarks, draw.frameText, draw.framePoints);
}

void Draw::Describe(Describer<Draw>& d) {
    d.Named("draw", "Shapes and text over the world, which last for the step or the frame that drew them.");
    d.Writable("OnScreen", &Draw::OnScreen,
               "While true, places and sizes are pixels of the visible area. Each step and frame starts false.");
    d.Writable("Order", &Draw::Order,
               "The draw order of what follows. Each step and frame starts at the highest, which is over everything.")
        .Range(-kMaxOrder, kMaxOrder);
    d.Method<&Draw::Line>("Line", "from, to, color = Color(1, 1, 1, 1), width = 1", "A line; its width is in pixels.");
    d.Method<&Draw::Rect>("Rect", "center, size, color = Color(1, 1, 1, 1), filled = false", "A rectangle.");
    d.Method<&Draw::Circle>("Circle", "center, radius, color = Color(1, 1, 1, 1), filled = false", "A circle.");
    d.Method<&Draw::Polygon>("Polygon", "points, color = Color(1, 1, 1, 1), filled = false",
                             "A closed outline, which may be concave.");
    d.Method<&Draw::Sprite>(
        "Sprite",
        "texture, center, size = Vec2(0, 0), rotation = 0, color = Color(1, 1, 1, 1), frame = 0, "
        "frameSize = Vec2(0, 0)",
        "A picture, or one frame of a sheet. A size of 0 is the frame's own, and a negative one mirrors.");
    d.Method<&Draw::Text>("Text", "position, text, color = Color(1, 1, 1, 1), size = 16",
                          "Text with its top left at the position; its size is in pixels.");
    d.Hidden("stepMarks", &Draw::stepMarks).Cosmetic();
    d.Hidden("frameMarks", &Draw::frameMarks).Cosmetic();
    d.Hidden("stepText", &Draw::stepText).Cosmetic();
    d.Hidden("frameText", &Draw::frameText).Cosmetic();
    d.Hidden("stepPoints", &Draw::stepPoints).Cosmetic();
    d.Hidden("framePoints", &Draw::framePoints).Cosmetic();
    d.System(Phase::Interface, ForgetFrameMarks);
    d.System(Phase::BeforeStep, ForgetStepMarks);
    d.System(Phase::AfterSteps, ResetPen);
}

} // namespace pinion
