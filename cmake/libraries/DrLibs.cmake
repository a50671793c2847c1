# dr_wav and dr_mp3. Debian has them only inside miniaudio's one header, from which their parts are cut here.
pinion_source(miniaudio ARCHIVE m/miniaudio/miniaudio_0.11.22+dfsg.orig.tar.gz
    SHA256 c16866ce5071744f60874f9b0e0c2dbee2dfea96ac2c43a06a02cd1df23a019c
    ROOT miniaudio-0.11.22 TAKE miniaudio.h LICENSE)
set(made ${CMAKE_CURRENT_BINARY_DIR}/miniaudio/made)
block()
    file(READ ${miniaudio}/miniaudio.h whole)
    foreach(library dr_wav dr_mp3)
        foreach(kind h c)
            string(FIND "${whole}" "/* ${library}_${kind} begin */" begin)
            string(FIND "${whole}" "/* ${library}_${kind} end */" end)
            math(EXPR length "${end} - ${begin}")
            string(SUBSTRING "${whole}" ${begin} ${length} part_${kind})
        endforeach()
        file(CONFIGURE OUTPUT ${made}/${library}.h CONTENT "#include <miniaudio.h>\n@part_h@" @ONLY)
        file(CONFIGURE OUTPUT ${made}/${library}.c CONTENT "#include <${library}.h>\n@part_c@" @ONLY)
    endforeach()
endblock()
pinion_library(DrLibs INCLUDE ${made} SOURCES ${made}/*.c)
target_include_directories(DrLibs SYSTEM PUBLIC $<BUILD_INTERFACE:${miniaudio}>)
target_compile_definitions(DrLibs PUBLIC MA_NO_DEVICE_IO MA_NO_THREADING MA_NO_ENGINE MA_NO_NODE_GRAPH MA_NO_RESOURCE_MANAGER
    MA_DR_WAV_NO_STDIO MA_DR_MP3_NO_STDIO PRIVATE NDEBUG)

install(TARGETS DrLibs EXPORT Pinion ARCHIVE DESTINATION lib/pinion)
configure_file(${miniaudio}/LICENSE ${PINION_LICENSES}/miniaudio.txt COPYONLY)
