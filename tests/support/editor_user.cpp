#include "support/editor_user.h"

#include "core/diagnostics.h"

#include <chrono>
#include <sstream>

namespace pinion::test {

void EditorUser::Refresh() {
    sights_.clear();
    std::istringstream lines(Look());
    std::string name;
    std::getline(lines, name);
    for (Sight sight; std::getline(lines, name, '\t');) {
        lines >> sight.box.min.x >> sight.box.min.y >> sight.box.max.x >> sight.box.max.y;
        std::getline(lines.ignore(), sight.text);
        sights_[name] = sight;
    }
}

std::vector<Bounds> EditorUser::AllBoxes() {
    Refresh();
    std::vector<Bounds> boxes;
    boxes.reserve(sights_.size());
    for (const auto& [name, sight] : sights_) boxes.push_back(sight.box);
    return boxes;
}

bool EditorUser::Sees(const std::string& name) {
    Refresh();
    return sights_.contains(name);
}

void EditorUser::Await(const std::string& what, const std::function<bool()>& condition) {
    // Only so that a fault ends the test. Nothing is timed by it.
    const auto limit = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > limit) Fail("waited in vain for {}; the editor shows\n{}", what, Look());
    }
}

EditorUser::Sight EditorUser::Find(const std::string& name) {
    Await(name, [&] { return Sees(name); });
    return sights_.at(name);
}

void EditorUser::AwaitText(const std::string& name, const std::string& text) {
    Await(fmt::format("{} to show '{}'", name, text), [&] { return Sees(name) && sights_.at(name).text == text; });
}

void EditorUser::Press(const std::string& chord) {
    const size_t plus = chord.find('+');
    SetKey(chord.substr(0, plus), true);
    if (plus != std::string::npos) Press(chord.substr(plus + 1));
    SetKey(chord.substr(0, plus), false);
}

void EditorUser::ClickAt(Vec2 pixel, Button button) {
    Point(pixel);
    SetButton(button, true);
    SetButton(button, false);
}

void EditorUser::Choose(std::initializer_list<const char*> names) {
    for (const char* name : names) Click(name);
}

void EditorUser::Drag(Vec2 from, Vec2 to, Button button) {
    Point(from);
    SetButton(button, true);
    Point(Lerp(from, to, 0.5F));
    Point(to);
    SetButton(button, false);
}

void EditorUser::Fill(const std::string& name, const std::string& text) {
    const Bounds box = Find(name).box;
    ClickAt({Lerp(box.min.x, box.max.x, 0.3F), box.Center().y});
    Press("ctrl+a");
    Type(text);
    Press("Return");
}

void EditorUser::FillVector(const std::string& name, const std::string& x, const std::string& y) {
    const Bounds box = Find(name).box;
    ClickAt({Lerp(box.min.x, box.max.x, 0.3F), box.Center().y});
    Type(x);
    Press("Tab");
    Type(y);
    Press("Return");
}

Vec2 EditorUser::PixelOf(Vec2 world) {
    const Bounds square = Find("World square").box;
    return square.min + square.Size() * world / 10;
}

} // namespace pinion::test
