#pragma once

#include "reflect/registry.h"
#include "view/draw_list.h"

namespace pinion {

class DrawContext;

/// The `draw` service. What a fixed step draws stays until the next step, and anything else for its frame.
struct Draw {
    static void Describe(Describer<Draw>& d);
    static void Paint(DrawContext& context);

    static constexpr size_t kMaxMarks = 100'000;
    static constexpr size_t kMaxCharacters = 1'000'000;
    static constexpr size_t kMaxPoints = 1'000'000;

    void Line(const World& world, Vec2 from, Vec2 to, Color color, float width);
    void Rect(const World& world, Vec2 center, Vec2 size, Color color, bool filled);
    void Circle(const World& world, Vec2 center, float radius, Color color, bool filled);
    void Text(const World& world, Vec2 position, std::string_view text, Color color, float size);
    void Polygon(const World& world, std::span<const Vec2> points, Color color, bool filled);
    void Sprite(const World& world, Name texture, Vec2 center, Vec2 size, float rotation, Color color, int frame,
                Vec2 frameSize);

    enum class Shape { Line, Box, BoxOutline, Disc, CircleOutline, Text, Polygon, PolygonOutline, Sprite };
    struct Mark {
        Shape shape = Shape::Line;
        Vec2 a;
        Vec2 b;
        float size = 0;
        Color color;
        uint32_t textSize = 0;
        /// A polygon's corners, or a sprite's frame size.
        uint32_t pointCount = 0;
        int order = 0;
        int frame = 0;
        Name texture = {};
        bool onScreen = false;
    };

    bool OnScreen = false;
    int Order = kMaxOrder;
    std::vector<Mark> stepMarks;
    std::vector<Mark> frameMarks;
    /// The texts of the marks, one after another.
    std::string stepText;
    std::string frameText;
    /// Their points, likewise.
    std::vector<Vec2> stepPoints;
    std::vector<Vec2> framePoints;

private:
    void Add(const World& world, Mark mark, std::string_view text = {}, std::span<const Vec2> points = {});
};

} // namespace pinion
