# Shaping, direction and line breaking. They decide the layout of menus, so every machine has the same ones.

# Only OpenType shaping. It computes in integers.
pinion_source(harfbuzz ARCHIVE h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz
    SHA256 620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227
    ROOT harfbuzz-10.2.0 TAKE src COPYING)
pinion_library(HarfBuzz INCLUDE ${harfbuzz}/src SOURCES ${harfbuzz}/src/harfbuzz.cc)
# Unlike HB_TINY, this keeps the `kern` table, and joins Arabic in a font that has only its presentation forms. Pixel fonts
# need both. text/library_memory.cpp defines the allocator.
target_compile_definitions(HarfBuzz PRIVATE NDEBUG HB_LEAN HB_NO_AAT HB_NO_BORING_EXPANSION HB_NO_FALLBACK_SHAPE
    HB_NO_OT_LAYOUT_BLOCKLIST HB_NO_OT_SHAPER_HEBREW_FALLBACK HB_NO_OT_SHAPER_THAI_FALLBACK HB_NO_OT_SHAPER_MYANMAR_ZAWGYI
    HB_NO_OT_SHAPER_VOWEL_CONSTRAINTS HB_NO_UCD_UNASSIGNED HB_NO_PRAGMA_GCC_DIAGNOSTIC HB_CUSTOM_MALLOC)
target_compile_options(HarfBuzz PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics -fvisibility=hidden)
if(EMSCRIPTEN)
    # None of these changes a result.
    target_compile_definitions(HarfBuzz PRIVATE HB_NO_MT HB_OPTIMIZE_SIZE HB_OPTIMIZE_SIZE_MORE HB_MINIMIZE_MEMORY_USAGE)
endif()
configure_file(${harfbuzz}/COPYING ${PINION_LICENSES}/HarfBuzz.txt COPYONLY)

pinion_source(sheenbidi ARCHIVE s/sheenbidi/sheenbidi_3.0.0.orig.tar.xz
    SHA256 c009ee6153991998f4fa42af7ca3b1494cb716522d85cf8ebd7b869f6a459301
    ROOT sheenbidi-3.0.0 TAKE Headers Source LICENSE)
pinion_library(SheenBidi INCLUDE ${sheenbidi}/Headers SOURCES ${sheenbidi}/Source/SheenBidi.c)
target_include_directories(SheenBidi PRIVATE ${sheenbidi}/Source)
target_compile_definitions(SheenBidi PRIVATE NDEBUG SB_CONFIG_UNITY SB_CONFIG_DISABLE_SCRATCH_MEMORY)
configure_file(${sheenbidi}/LICENSE ${PINION_LICENSES}/SheenBidi.txt COPYONLY)

pinion_source(unibreak ARCHIVE libu/libunibreak/libunibreak_6.1.orig.tar.gz
    SHA256 890674996168ef5ba143d80d49ab8b61594a4eb70198dcac76caf6e1bd264a41
    ROOT libunibreak-libunibreak_6_1 TAKE src/*.c src/*.h LICENCE)
pinion_library(Unibreak INCLUDE ${unibreak}/src SOURCES ${unibreak}/src/linebreak*.c ${unibreak}/src/unibreak*.c
    ${unibreak}/src/eastasianwidthdef.c)
target_compile_definitions(Unibreak PRIVATE NDEBUG)
configure_file(${unibreak}/LICENCE ${PINION_LICENSES}/libunibreak.txt COPYONLY)

install(TARGETS HarfBuzz SheenBidi Unibreak EXPORT Pinion ARCHIVE DESTINATION lib/pinion)
