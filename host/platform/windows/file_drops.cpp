#include "platform/file_drops.h"

#include "platform/window.h"

#include <SFML/Graphics/RenderWindow.hpp>

#include <utility>

#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>

namespace pinion {
namespace {

WNDPROC usualProcedure = nullptr;
std::vector<FileDrop>* waitingDrops = nullptr;

std::string DroppedPath(HDROP drop, UINT index) {
    std::wstring wide(DragQueryFileW(drop, index, nullptr, 0), L'\0');
    DragQueryFileW(drop, index, wide.data(), static_cast<UINT>(wide.size() + 1));
    const std::basic_string<sf::Uint8> utf8 = sf::String::fromUtf16(wide.begin(), wide.end()).toUtf8();
    std::string path(utf8.begin(), utf8.end());
    for (char& c : path) c = c == '\\' ? '/' : c;
    return path;
}

// It stands before SFML's own.
LRESULT CALLBACK TakeDroppedFiles(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message != WM_DROPFILES) return CallWindowProcW(usualProcedure, window, message, first, second);
    auto* drop = reinterpret_cast<HDROP>(first);
    POINT point{};
    DragQueryPoint(drop, &point);
    FileDrop files{{}, {static_cast<float>(point.x), static_cast<float>(point.y)}};
    const UINT count = DragQueryFileW(drop, 0xFFFFFFFF, nullptr, 0);
    for (UINT i = 0; i < count; i++) files.paths.push_back(DroppedPath(drop, i));
    DragFinish(drop);
    if (count > 0) waitingDrops->push_back(std::move(files));
    return 0;
}

} // namespace

struct FileDrops::System {
    HWND window = nullptr;
    std::vector<FileDrop> drops;
};

FileDrops::FileDrops(Window& window) : system_(std::make_unique<System>()) {
    system_->window = window.Native().getSystemHandle();
    waitingDrops = &system_->drops;
    usualProcedure = reinterpret_cast<WNDPROC>(
        SetWindowLongPtrW(system_->window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(&TakeDroppedFiles)));
    DragAcceptFiles(system_->window, TRUE);
}

FileDrops::~FileDrops() {
    DragAcceptFiles(system_->window, FALSE);
    SetWindowLongPtrW(system_->window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(usualProcedure));
    waitingDrops = nullptr;
}

std::vector<FileDrop> FileDrops::Poll() { return std::exchange(system_->drops, {}); }

} // namespace pinion
