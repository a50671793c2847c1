#include "platform/display.h"

#include <algorithm>
#include <array>
#include <cstdlib>

// Xlib's headers define macros such as None, Status and Bool and types such as Window and Font, which would clash
// with the rest of this layer in a unity build. These few functions are all that is needed of it.
extern "C" {
struct _XDisplay;
_XDisplay* XOpenDisplay(const char* name);
int XDefaultScreen(_XDisplay* display);
int XDisplayWidth(_XDisplay* display, int screen);
int XDisplayHeight(_XDisplay* display, int screen);
int XCloseDisplay(_XDisplay* display);
int XQueryExtension(_XDisplay* display, const char* name, int* opcode, int* firstEvent, int* firstError);
void* glXChooseVisual(_XDisplay* display, int screen, int* attributes);
int XFree(void* data);
char* XGetDefault(_XDisplay* display, const char* program, const char* option);
}

namespace pinion {
namespace {

// libGL only passes calls on to a driver, and an exported game brings its own libGL to a machine that has neither.
bool HasOpenGlDriver(_XDisplay* display) {
    constexpr int kRgba = 4;
    constexpr int kDoubleBuffer = 5;
    std::array<int, 3> attributes = {kRgba, kDoubleBuffer, 0};
    void* visual = glXChooseVisual(display, XDefaultScreen(display), attributes.data());
    if (visual != nullptr) XFree(visual);
    return visual != nullptr;
}

} // namespace

std::string DisplayProblem() {
    const char* name = std::getenv("DISPLAY");
    if (name == nullptr || *name == '\0') return "DISPLAY is not set";
    _XDisplay* display = XOpenDisplay(name);
    if (display == nullptr) return std::string("no X server answers at DISPLAY=") + name;
    int unused = 0;
    const bool hasOpenGl = XQueryExtension(display, "GLX", &unused, &unused, &unused) != 0;
    // A server resets when its last client leaves, and refuses whoever comes meanwhile. So one connection stays.
    static _XDisplay* volatile kept = nullptr;
    static bool hasDriver = true;
    if (kept == nullptr) {
        kept = display;
        hasDriver = !hasOpenGl || HasOpenGlDriver(display);
    } else {
        XCloseDisplay(display);
    }
    if (!hasDriver) return "this machine has no OpenGL driver";
    return hasOpenGl ? "" : std::string("the X server has no OpenGL at DISPLAY=") + name;
}

Vec2 DisplaySize() {
    _XDisplay* display = XOpenDisplay(nullptr);
    if (display == nullptr) return {};
    const int screen = XDefaultScreen(display);
    const Vec2 size{static_cast<float>(XDisplayWidth(display, screen)),
                    static_cast<float>(XDisplayHeight(display, screen))};
    XCloseDisplay(display);
    return size;
}

// Desktops publish their scale as the resource Xft.dpi.
float DisplayDensity() {
    static const float density = [] {
        constexpr float kUsualDpi = 96;
        _XDisplay* display = XOpenDisplay(nullptr);
        if (display == nullptr) return 1.F;
        const char* text = XGetDefault(display, "Xft", "dpi");
        const auto dpi = static_cast<float>(text != nullptr ? std::strtol(text, nullptr, 10) : 0);
        XCloseDisplay(display);
        return std::clamp(dpi / kUsualDpi, 1.F, 4.F);
    }();
    return density;
}

bool HasDisplay() { return DisplayProblem().empty(); }

} // namespace pinion
