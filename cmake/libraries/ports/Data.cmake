# Text, command lines, compression and hashing, under the names that they have on Linux.
pinion_source(fmt ARCHIVE f/fmtlib/fmtlib_10.1.1+ds1.orig.tar.gz
    SHA256 7000f214d2628f04174822f8048c573f1608194408d7931121595a03f1c18a17
    ROOT fmtlib-10.1.1+ds1 TAKE include src LICENSE.rst)
pinion_library(fmt INCLUDE ${fmt}/include SOURCES ${fmt}/src/format.cc)
# Clang 21 refuses this release's way of checking its own format strings. Those of Pinion are still checked.
target_compile_definitions(fmt PRIVATE FMT_CONSTEVAL=)
# Nothing is formatted by the locale, and asking for one would bring in all of the C++ library's.
target_compile_definitions(fmt PUBLIC FMT_STATIC_THOUSANDS_SEPARATOR=44)
add_library(fmt::fmt ALIAS fmt)
configure_file(${fmt}/LICENSE.rst ${PINION_LICENSES}/fmt.txt COPYONLY)

pinion_source(tinyxml2 ARCHIVE t/tinyxml2/tinyxml2_11.0.0+dfsg.orig.tar.xz
    SHA256 1346241d0891464c44ce6838527bdc616f96da308d128d6e9a6ec6987db2ac8a
    ROOT leethomason-tinyxml2-9148bdf TAKE tinyxml2.cpp tinyxml2.h LICENSE.txt)
pinion_library(tinyxml2 INCLUDE ${tinyxml2} SOURCES ${tinyxml2}/tinyxml2.cpp)
add_library(tinyxml2::tinyxml2 ALIAS tinyxml2)
configure_file(${tinyxml2}/LICENSE.txt ${PINION_LICENSES}/tinyxml2.txt COPYONLY)

pinion_source(json ARCHIVE n/nlohmann-json3/nlohmann-json3_3.11.3.orig.tar.gz
    SHA256 0d8ef5af7f9794e3263480193c491549b2ba6cc74bb018906202ada498a79406
    ROOT json-3.11.3 TAKE include LICENSE.MIT)
add_library(nlohmann_json INTERFACE)
target_include_directories(nlohmann_json SYSTEM INTERFACE ${json}/include)
add_library(nlohmann_json::nlohmann_json ALIAS nlohmann_json)
configure_file(${json}/LICENSE.MIT ${PINION_LICENSES}/nlohmann-json.txt COPYONLY)

pinion_source(cli11 ARCHIVE c/cli11/cli11_2.4.1+ds.orig.tar.xz
    SHA256 0b8fbf2398875f15f30a675c7f412123a2aaa38df2863e991de72004fd5f1292
    ROOT CLI11-2.4.1 TAKE include LICENSE)
add_library(Cli11 INTERFACE)
target_include_directories(Cli11 SYSTEM INTERFACE ${cli11}/include)
configure_file(${cli11}/LICENSE ${PINION_LICENSES}/CLI11.txt COPYONLY)

pinion_source(zlib ARCHIVE z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz
    SHA256 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb
    ROOT zlib-1.3.1 TAKE *.c *.h LICENSE)
pinion_library(Zlib INCLUDE ${zlib} SOURCES ${zlib}/adler32.c ${zlib}/compress.c ${zlib}/crc32.c ${zlib}/deflate.c
    ${zlib}/inffast.c ${zlib}/inflate.c ${zlib}/inftrees.c ${zlib}/trees.c ${zlib}/uncompr.c ${zlib}/zutil.c)
add_library(ZLIB::ZLIB ALIAS Zlib)
configure_file(${zlib}/LICENSE ${PINION_LICENSES}/zlib.txt COPYONLY)

pinion_source(zstd ARCHIVE libz/libzstd/libzstd_1.5.7+dfsg.orig.tar.xz
    SHA256 0c092ef267edce57ba7f3f2645c861f72eaf5e76273c6c3632869423464b90a5
    ROOT zstd-1.5.7 TAKE lib LICENSE)
pinion_library(Zstd INCLUDE ${zstd}/lib SOURCES ${zstd}/lib/common/*.c ${zstd}/lib/compress/*.c ${zstd}/lib/decompress/*.c)
# Keyframes use the quick levels, and the thorough ones are most of the library's size.
foreach(level GREEDY LAZY LAZY2 BTLAZY2 BTOPT BTULTRA)
    target_compile_definitions(Zstd PRIVATE ZSTD_EXCLUDE_${level}_BLOCK_COMPRESSOR)
endforeach()
target_compile_definitions(Zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_TRACE=0 DYNAMIC_BMI2=0)
configure_file(${zstd}/LICENSE ${PINION_LICENSES}/zstd.txt COPYONLY)

pinion_source(xxhash ARCHIVE x/xxhash/xxhash_0.8.3.orig.tar.gz
    SHA256 aae608dfe8213dfd05d909a57718ef82f30722c392344583d3f39050c7f29a80
    ROOT xxHash-0.8.3 TAKE xxhash.c xxhash.h LICENSE)
pinion_library(XxHash INCLUDE ${xxhash} SOURCES ${xxhash}/xxhash.c)
configure_file(${xxhash}/LICENSE ${PINION_LICENSES}/xxHash.txt COPYONLY)

pinion_source(b64 ARCHIVE libb/libb64/libb64_1.2.orig.tar.gz
    SHA256 747f942c6ebfc9edb2b1d4a5f45405acf88e027479476a7bcfc2609411d0f49f
    ROOT libb64-1.2.orig TAKE include src/cdecode.c src/cencode.c LICENSE)
pinion_library(Base64 INCLUDE ${b64}/include SOURCES ${b64}/src/*code.c)
configure_file(${b64}/LICENSE ${PINION_LICENSES}/libb64.txt COPYONLY)
