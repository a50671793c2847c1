# How everything is compiled for the browser. tools/web/CMakeLists.txt links it.

# A handle is a 64-bit id in a pointer's bits. MEMORY64=2 keeps pointers that wide, in a memory that any browser has.
foreach(language C CXX)
    string(APPEND CMAKE_${language}_FLAGS " -sMEMORY64=2 -fwasm-exceptions")
endforeach()
# Every player downloads it. tools/web/CMakeLists.txt names the parts that are compiled for speed instead.
set(CMAKE_CXX_FLAGS_RELEASE -Oz)
set(PINION_LIBRARY_FLAGS -Oz CACHE STRING "How the libraries that are built from source are optimised")
# Nothing in a browser shows the descriptions of components and bindings.
string(APPEND CMAKE_CXX_FLAGS " -DPINION_NO_DOCS")

# Optimised as a whole, it loses the functions that nothing calls, virtual ones too. The linker is not told, since
# Emscripten would then build its system libraries a second time.
string(APPEND CMAKE_C_COMPILE_OBJECT " -flto")
string(APPEND CMAKE_CXX_COMPILE_OBJECT " -flto -fvisibility=hidden -fwhole-program-vtables -fvirtual-function-elimination")

# The libraries that only the desktop's part of a layer uses.
foreach(library Uv Fontconfig AsmJit Sdl OpenGl Xlib sfml-graphics sfml-window sfml-system)
    add_library(${library} INTERFACE IMPORTED GLOBAL)
endforeach()

# Emscripten's own, on Web Audio.
add_library(OpenAl INTERFACE IMPORTED GLOBAL)
target_link_libraries(OpenAl INTERFACE openal)
