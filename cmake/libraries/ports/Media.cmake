# Pictures, fonts and sound files, under the names that they have on Linux.
pinion_source(stb ARCHIVE libs/libstb/libstb_0.0~git20241109.5c20573+ds.orig.tar.xz
    SHA256 a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74
    ROOT libstb-0.0~git20241109.5c20573 TAKE stb_image.h stb_image_write.h LICENSE)
set(made ${CMAKE_CURRENT_BINARY_DIR}/stb/made)
foreach(part image image_write)
    string(TOUPPER ${part} macro)
    configure_file(${stb}/stb_${part}.h ${made}/stb/stb_${part}.h COPYONLY)
    file(CONFIGURE OUTPUT ${made}/${part}.c CONTENT "#define STB_${macro}_IMPLEMENTATION\n#include <stb/stb_${part}.h>\n")
endforeach()
pinion_library(Stb INCLUDE ${made} SOURCES ${made}/*.c)
# Formats that the manual does not list.
target_compile_definitions(Stb PRIVATE STBI_NO_HDR STBI_NO_LINEAR STBI_NO_PIC STBI_NO_PNM STBI_NO_PSD)
configure_file(${stb}/LICENSE ${PINION_LICENSES}/stb.txt COPYONLY)

# Only what reads TrueType and OpenType, and hints them as Linux's build does.
pinion_source(freetype ARCHIVE f/freetype/freetype_2.13.3+dfsg.orig.tar.xz
    SHA256 686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de
    ROOT freetype-2.13.3 TAKE include src docs/FTL.TXT)
set(files autofit/autofit base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke
    base/ftsynth base/ftsystem cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames sfnt/sfnt smooth/smooth
    truetype/truetype)
list(TRANSFORM files REPLACE "(.+)" ${freetype}/src/\\1.c)
pinion_library(Freetype INCLUDE ${freetype}/include SOURCES ${files})
add_library(Freetype::Freetype ALIAS Freetype)
file(CONFIGURE OUTPUT freetype/made/modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
# HarfBuzz finds the glyphs, so FreeType needs no list of their names.
file(CONFIGURE OUTPUT freetype/made/options.h CONTENT [[
#include <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_ADOBE_GLYPH_LIST
#undef FT_CONFIG_OPTION_MAC_FONTS
]])
target_include_directories(Freetype PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/freetype/made)
target_compile_definitions(Freetype PRIVATE FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H="modules.h" FT_CONFIG_OPTIONS_H="options.h"
    FT_CONFIG_OPTION_SYSTEM_ZLIB)
target_link_libraries(Freetype PRIVATE Zlib)
configure_file(${freetype}/docs/FTL.TXT ${PINION_LICENSES}/FreeType.txt COPYONLY)

pinion_source(ogg ARCHIVE libo/libogg/libogg_1.3.5.orig.tar.xz
    SHA256 c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705
    ROOT libogg-1.3.5 TAKE include src COPYING)
block()
    set(INCLUDE_INTTYPES_H 0)
    set(INCLUDE_STDINT_H 1)
    set(INCLUDE_SYS_TYPES_H 0)
    foreach(bits 16 32 64)
        set(SIZE${bits} int${bits}_t)
        set(USIZE${bits} uint${bits}_t)
    endforeach()
    configure_file(${ogg}/include/ogg/config_types.h.in ${ogg}/include/ogg/config_types.h @ONLY)
endblock()
pinion_library(Ogg INCLUDE ${ogg}/include SOURCES ${ogg}/src/*.c)
configure_file(${ogg}/COPYING ${PINION_LICENSES}/Ogg.txt COPYONLY)

# Decoders only.
pinion_source(vorbis ARCHIVE libv/libvorbis/libvorbis_1.3.7.orig.tar.gz
    SHA256 0e982409a9c3fc82ee06e08205b1355e5c6aa4c36bca58146ef399621b0ce5ab
    ROOT libvorbis-1.3.7 TAKE include lib COPYING)
file(GLOB files ${vorbis}/lib/*.c)
list(FILTER files EXCLUDE REGEX "/(barkmel|psytune|tone|vorbisenc)\\.c$")
pinion_library(VorbisFile INCLUDE ${vorbis}/include SOURCES ${files})
target_link_libraries(VorbisFile PUBLIC Ogg)
configure_file(${vorbis}/COPYING ${PINION_LICENSES}/Vorbis.txt COPYONLY)

pinion_source(flac ARCHIVE f/flac/flac_1.5.0+ds.orig.tar.xz
    SHA256 51d6a5bf5a37b67f9af847daa07c07091f6bf1583d5abb7fbb064bc68428b0f1
    ROOT flac-1.5.0 TAKE include src/libFLAC src/share/win_utf8_io COPYING.Xiph)
set(files bitmath bitreader cpu crc fixed format lpc md5 memory stream_decoder)
if(WIN32)
    list(APPEND files ../share/win_utf8_io/win_utf8_io)
endif()
list(TRANSFORM files REPLACE "(.+)" ${flac}/src/libFLAC/\\1.c)
pinion_library(Flac INCLUDE ${flac}/include SOURCES ${files})
target_include_directories(Flac PRIVATE ${flac}/src/libFLAC/include)
target_compile_definitions(Flac PUBLIC FLAC__NO_DLL
    PRIVATE NDEBUG FLAC__NO_ASM FLAC__HAS_OGG=0 HAVE_STDINT_H HAVE_LROUND=1 HAVE_FSEEKO PACKAGE_VERSION="1.5.0")
configure_file(${flac}/COPYING.Xiph ${PINION_LICENSES}/FLAC.txt COPYONLY)
