#include "view/draw_service.h"

#include "reflect/describer.h"
#include "view/draw_context.h"
#include "view/shapes.h"

namespace pinion {
namespace {

void PaintMarks(DrawList& list, const std::vector<Draw::Mark>& marks, std::string_view text) {
    using Shape = Draw::Shape;
    for (const Draw::Mark& mark : marks) {
        const DrawOrder& order = mark.onScreen ? kOverScreen : kOverWorld;
        switch (mark.shape) {
        case Shape::Line: AddLine(list, order, mark.a, mark.b, mark.color, mark.size); break;
        case Shape::Box: AddBox(list, order, {mark.a, mark.b}, mark.color); break;
        case Shape::BoxOutline: AddBoxOutline(list, order, {mark.a, mark.b}, mark.color); break;
        case Shape::Disc: AddDisc(list, order, mark.a, mark.size, mark.color); break;
        case Shape::CircleOutline: AddCircleOutline(list, order, mark.a, mark.size, mark.color); break;
        case Shape::Text: AddText(list, order, mark.a, text.substr(0, mark.textSize), mark.color, mark.size); break;
        }
        text.remove_prefix(mark.textSize);
    }
}

void ForgetStepMarks(World& world) {
    Draw& draw = world.Service<Draw>();
    draw.stepMarks.clear();
    draw.stepText.clear();
    draw.OnScreen = false;
}

void ForgetFrameMarks(World& world) {
    Draw& draw = world.Service<Draw>();
    draw.frameMarks.clear();
    draw.frameText.clear();
    draw.OnScreen = false;
}

} // namespace

void Draw::Add(const World& world, Mark mark, std::string_view text) {
    std::vector<Mark>& marks = world.input.inStep ? stepMarks : frameMarks;
    std::string& characters = world.input.inStep ? stepText : frameText;
    if (marks.size() >= kMaxMarks || characters.size() + text.size() > kMaxCharacters) {
        Fail("draw takes at most {} shapes and {} bytes of text in one step or frame", kMaxMarks, kMaxCharacters);
    }
    mark.textSize = static_cast<uint32_t>(text.size());
    mark.onScreen = OnScreen;
    marks.push_back(mark);
    characters.append(text);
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

void Draw::Paint(DrawContext& context) {
    const Draw& draw = context.world.Service<Draw>();
    PaintMarks(context.list, draw.stepMarks, draw.stepText);
    PaintMarks(context.list, draw.frameMarks, draw.frameText);
}

void Draw::Describe(Describer<Draw>& d) {
    d.Named("draw", "Shapes and text over the world, which last for the step or the frame that drew them.");
    d.Writable("OnScreen", &Draw::OnScreen,
               "While true, places and sizes are pixels of the visible area. Each step and frame starts false.");
    d.Method<&Draw::Line>("Line", "from, to, color = Color(1, 1, 1, 1), width = 1", "A line; its width is in pixels.");
    d.Method<&Draw::Rect>("Rect", "center, size, color = Color(1, 1, 1, 1), filled = false", "A rectangle.");
    d.Method<&Draw::Circle>("Circle", "center, radius, color = Color(1, 1, 1, 1), filled = false", "A circle.");
    d.Method<&Draw::Text>("Text", "position, text, color = Color(1, 1, 1, 1), size = 16",
                          "Text with its top left at the position; its size is in pixels.");
    d.Hidden("stepMarks", &Draw::stepMarks).Cosmetic();
    d.Hidden("frameMarks", &Draw::frameMarks).Cosmetic();
    d.Hidden("stepText", &Draw::stepText).Cosmetic();
    d.Hidden("frameText", &Draw::frameText).Cosmetic();
    d.System(Phase::Interface, ForgetFrameMarks);
    d.System(Phase::BeforeStep, ForgetStepMarks);
    d.System(Phase::AfterSteps, [](World& world) { world.Service<Draw>().OnScreen = false; });
}

} // namespace pinion
