#include "platform/file_drops.h"

#include "platform/window.h"

#include <SFML/Graphics/RenderWindow.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

// Last, since they define macros such as None and Status.
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xproto.h>

using XWireHook = Bool (*)(Display*, XEvent*, xEvent*);
// The first is in Xlibint.h, which is not C++.
extern "C" XWireHook XESetWireToEvent(Display* display, int type, XWireHook hook);
extern "C" Display* glXGetCurrentDisplay();

// The target's side of XDND, version 5. A source writes to the connection that made the window, which is SFML's, and
// SFML drops what it does not know. So messages are copied as Xlib reads them. Answers go by a second connection.
namespace pinion {
namespace {

constexpr long kXdndVersion = 5;

XWireHook usualHook = nullptr;
std::vector<XClientMessageEvent>* copiedMessages = nullptr;

Bool CopyClientMessage(Display* display, XEvent* event, xEvent* wire) {
    const Bool queued = usualHook(display, event, wire);
    if (queued != False) copiedMessages->push_back(event->xclient);
    return queued;
}

// The local files of a text/uri-list: lines such as `file:///art/big%20door.png`.
std::vector<std::string> PathsInUriList(std::string_view list) {
    std::vector<std::string> paths;
    while (!list.empty()) {
        std::string_view uri = list.substr(0, list.find_first_of("\r\n"));
        list.remove_prefix(std::min(uri.size() + 1, list.size()));
        if (!uri.starts_with("file:/")) continue;
        uri.remove_prefix(uri.starts_with("file://") ? std::min(uri.find('/', 7), uri.size()) : 5);
        std::string& path = paths.emplace_back();
        for (size_t i = 0; i < uri.size(); i++) {
            unsigned char byte = 0;
            const bool escaped = uri[i] == '%' && i + 2 < uri.size() &&
                                 std::from_chars(&uri[i + 1], &uri[i] + 3, byte, 16).ptr == &uri[i] + 3;
            path += escaped ? static_cast<char>(byte) : uri[i];
            if (escaped) i += 2;
        }
    }
    return paths;
}

/// While it lives, an error, such as that a source has gone, does not end the program.
class IgnoredXErrors {
public:
    explicit IgnoredXErrors(Display* display)
        : display_(display), usual_(XSetErrorHandler([](Display*, XErrorEvent*) { return 0; })) {}
    ~IgnoredXErrors() {
        XSync(display_, False);
        XSetErrorHandler(usual_);
    }
    IgnoredXErrors(const IgnoredXErrors&) = delete;
    IgnoredXErrors& operator=(const IgnoredXErrors&) = delete;

private:
    Display* display_;
    XErrorHandler usual_;
};

} // namespace

struct FileDrops::System {
    Atom Named(const char* name) const { return XInternAtom(own, name, False); }

    // Items of 32 bits come as longs.
    std::string Property(::Window holder, Atom name) const {
        constexpr long kMostWords = 4 << 20;
        Atom type = None;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(own, holder, name, 0, kMostWords, False, AnyPropertyType, &type, &bits, &count, &left,
                           &data);
        if (data == nullptr) return {};
        std::string bytes(reinterpret_cast<const char*>(data), count * (bits == 32 ? sizeof(long) : 1));
        XFree(data);
        return bytes;
    }

    void Answer(const char* type, const std::array<long, 4>& words) const {
        XEvent event{};
        event.xclient = {ClientMessage, 0, True, own, source, Named(type), 32, {}};
        event.xclient.data.l[0] = static_cast<long>(window);
        std::ranges::copy(words, event.xclient.data.l + 1);
        XSendEvent(own, source, False, NoEventMask, &event);
    }

    long Action(bool accepted) const { return accepted ? static_cast<long>(Named("XdndActionCopy")) : 0; }

    void Enter(const long* words) {
        source = static_cast<::Window>(words[0]);
        std::vector<long> types(words + 2, words + 5);
        const std::string more = (words[1] & 1) != 0 ? Property(source, Named("XdndTypeList")) : "";
        types.resize(3 + more.size() / sizeof(long));
        more.copy(reinterpret_cast<char*>(types.data() + 3), (types.size() - 3) * sizeof(long));
        hasFiles = std::ranges::count(types, static_cast<long>(Named("text/uri-list"))) > 0;
    }

    void Take(const XClientMessageEvent& message) {
        const long* words = message.data.l;
        if (message.message_type == Named("XdndEnter")) return Enter(words);
        if (source == None || static_cast<::Window>(words[0]) != source) return;
        if (message.message_type == Named("XdndPosition")) {
            int x = 0;
            int y = 0;
            ::Window child = None;
            XTranslateCoordinates(own, DefaultRootWindow(own), window, static_cast<int>(words[2] >> 16 & 0xFFFF),
                                  static_cast<int>(words[2] & 0xFFFF), &x, &y, &child);
            point = {static_cast<float>(x), static_cast<float>(y)};
            Answer("XdndStatus", {hasFiles ? 1 : 0, 0, 0, Action(hasFiles)});
        } else if (message.message_type == Named("XdndDrop") && hasFiles) {
            XConvertSelection(own, Named("XdndSelection"), Named("text/uri-list"), Named("XdndSelection"), mailbox,
                              static_cast<::Time>(words[2]) & 0xFFFFFFFFU);
        } else if (message.message_type == Named("XdndDrop")) {
            Answer("XdndFinished", {});
        }
    }

    Display* sfml = nullptr;
    Display* own = nullptr;
    ::Window window = None;
    /// A hidden window, to which a source delivers its list.
    ::Window mailbox = None;
    ::Window source = None;
    bool hasFiles = false;
    Vec2 point;
    std::vector<XClientMessageEvent> messages;
};

FileDrops::FileDrops(Window& window) : system_(std::make_unique<System>()) {
    System& x = *system_;
    x.sfml = window.Native().setActive() ? glXGetCurrentDisplay() : nullptr;
    x.own = x.sfml != nullptr ? XOpenDisplay(nullptr) : nullptr;
    if (x.own == nullptr) return;
    x.window = window.Native().getSystemHandle();
    x.mailbox = XCreateSimpleWindow(x.own, DefaultRootWindow(x.own), 0, 0, 1, 1, 0, 0, 0);
    copiedMessages = &x.messages;
    usualHook = XESetWireToEvent(x.sfml, ClientMessage, CopyClientMessage);
    XChangeProperty(x.sfml, x.window, x.Named("XdndAware"), XA_ATOM, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(&kXdndVersion), 1);
    XFlush(x.sfml);
}

FileDrops::~FileDrops() {
    if (system_->own == nullptr) return;
    XESetWireToEvent(system_->sfml, ClientMessage, usualHook);
    copiedMessages = nullptr;
    XCloseDisplay(system_->own);
}

std::vector<FileDrop> FileDrops::Poll() {
    System& x = *system_;
    std::vector<FileDrop> drops;
    if (x.own == nullptr || (x.messages.empty() && XPending(x.own) == 0)) return drops;
    const IgnoredXErrors ignored(x.own);
    for (const XClientMessageEvent& message : std::exchange(x.messages, {})) {
        if (message.window == x.window) x.Take(message);
    }
    while (XPending(x.own) > 0) {
        XEvent event{};
        XNextEvent(x.own, &event);
        if (event.type != SelectionNotify) continue;
        const Atom list = event.xselection.property;
        std::vector<std::string> paths = PathsInUriList(list != None ? x.Property(x.mailbox, list) : "");
        x.Answer("XdndFinished", {paths.empty() ? 0 : 1, x.Action(!paths.empty()), 0, 0});
        if (!paths.empty()) drops.push_back({std::move(paths), x.point});
    }
    return drops;
}

} // namespace pinion
