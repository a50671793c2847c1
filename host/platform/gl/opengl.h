#pragma once

// The back end keeps to what OpenGL 3.0 and WebGL 2 have in common.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else

// On Windows the header would include all of windows.h for these two, which say nothing on x86-64.
#if defined(_WIN32) && !defined(APIENTRY)
#define APIENTRY
#define WINGDIAPI
#endif

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <GL/glext.h>
#endif
