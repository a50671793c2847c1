#pragma once

#include "reflect/registry.h"

namespace pinion {

class DrawContext;

/// The `draw` service. What a fixed step draws stays until the next step, and anything else for its frame.
struct Draw {
    static void Describe(Describer<Draw>& d);
    static void Paint(DrawContext& context);

    static constexpr size_t kMaxMarks = 100'000;
    static constexpr size_t kMaxCharacters = 1'000'000;

    void Line(const World& world, Vec2 from, Vec2 to, Color color, float width);
    void Rect(const World& world, Vec2 center, Vec2 size, Color color, bool filled);
    void Circle(const World& world, Vec2 center, float radius, Color color, bool filled);
    void Text(const World& world, Vec2 position, std::string_view text, Color color, float size);

    enum class Shape { Line, Box, BoxOutline, Disc, CircleOutline, Text };
    struct Mark {
        Shape shape = Shape::Line;
        Vec2 a;
        Vec2 b;
        float size = 0;
        Color color;
        uint32_t textSize = 0;
        bool onScreen = false;
    };

    bool OnScreen = false;
    std::vector<Mark> stepMarks;
    std::vector<Mark> frameMarks;
    /// The texts of the marks, one after another.
    std::string stepText;
    std::string frameText;

private:
    void Add(const World& world, Mark mark, std::string_view text = {});
};

} // namespace pinion
