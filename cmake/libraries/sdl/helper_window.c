// DirectInput opens a pad only for a window. SDL's video code would make this one, which is never seen.
#include <windows.h>

HWND SDL_HelperWindow;

int SDL_HelperWindowCreate(void) {
    // Never freed. Wine's has a thread that runs on after SDL has let go of it.
    LoadLibraryExW(L"xinput1_4.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    if (SDL_HelperWindow == NULL)
        SDL_HelperWindow = CreateWindowExW(0, L"Message", NULL, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    return 0;
}

void SDL_HelperWindowDestroy(void) {
    DestroyWindow(SDL_HelperWindow);
    SDL_HelperWindow = NULL;
}
