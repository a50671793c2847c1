#pragma once

#include "core/math.h"

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace pinion::test {

/// Works the editor as a person would, finding things by its landmarks. Each action returns once it has been drawn.
/// Whatever is awaited in vain throws an Error that lists what is on the screen.
class EditorUser {
public:
    struct Sight {
        Bounds box;
        std::string text;
    };
    enum Button { kLeft = 1, kMiddle = 2, kRight = 3 };

    virtual ~EditorUser() = default;

    virtual void Point(Vec2 pixel) = 0;
    virtual void SetButton(Button button, bool down) = 0;
    /// As xdotool names it: `ctrl`, `z`, `Return`, `F2`.
    virtual void SetKey(const std::string& key, bool down) = 0;
    /// A key with its modifiers, such as `ctrl+z`.
    virtual void Press(const std::string& chord);
    virtual void Type(const std::string& text) = 0;

    std::vector<Bounds> AllBoxes();
    bool Sees(const std::string& name);
    Sight Find(const std::string& name);
    void AwaitText(const std::string& name, const std::string& text);
    void Await(const std::string& what, const std::function<bool()>& condition);

    void ClickAt(Vec2 pixel, Button button = kLeft);
    /// Each in turn, as down a menu.
    void Choose(std::initializer_list<const char*> names);
    void Click(const std::string& name) { ClickAt(Find(name).box.Center()); }
    void Drag(Vec2 from, Vec2 to, Button button = kLeft);
    /// Replaces a field's text.
    void Fill(const std::string& name, const std::string& text);
    void FillVector(const std::string& name, const std::string& x, const std::string& y);
    /// Where the scene view shows this point of the world.
    Vec2 PixelOf(Vec2 world);

    std::chrono::seconds patience{90};

protected:
    /// The landmarks as they are now, after a moment has passed.
    virtual std::string Look() = 0;

private:
    void Refresh();

    std::map<std::string, Sight> sights_;
};

} // namespace pinion::test
