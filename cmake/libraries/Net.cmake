# Playing online: ENet carries packets, and libsodium keeps them secret and whole.
pinion_source(enet ARCHIVE e/enet/enet_1.3.18+ds.orig.tar.xz
    SHA256 f1ba5f8aaf253cb19b9545031450bf74122f151435998259ca978808e9e4fec3
    ROOT enet-1.3.18+ds TAKE include *.c LICENSE)
pinion_library(ENet INCLUDE ${enet}/include SOURCES ${enet}/*.c)
if(WIN32)
    target_link_libraries(ENet PRIVATE ws2_32 winmm)
else()
    target_compile_definitions(ENet PRIVATE HAS_FCNTL HAS_POLL HAS_GETADDRINFO HAS_GETNAMEINFO HAS_INET_PTON HAS_INET_NTOP
        HAS_MSGHDR_FLAGS HAS_SOCKLEN_T)
endif()
configure_file(${enet}/LICENSE ${PINION_LICENSES}/ENet.txt COPYONLY)

# Only the portable code of what host/net/crypto.cpp calls, and of what sodium_init sets up.
pinion_source(sodium ARCHIVE libs/libsodium/libsodium_1.0.18.orig.tar.gz
    SHA256 d59323c6b712a1519a5daf710b68f5e7fde57040845ffec53850911f10a5d4f4
    ROOT libsodium-1.0.18 TAKE src/libsodium LICENSE)
set(made ${CMAKE_CURRENT_BINARY_DIR}/sodium/made)
block()
    set(VERSION 1.0.18)
    set(SODIUM_LIBRARY_VERSION_MAJOR 10)
    set(SODIUM_LIBRARY_VERSION_MINOR 3)
    configure_file(${sodium}/src/libsodium/include/sodium/version.h.in ${made}/sodium/version.h @ONLY)
endblock()
set(files crypto_aead/chacha20poly1305/sodium/*.c crypto_core/ed25519/*.c crypto_core/ed25519/ref10/*.c
    crypto_core/salsa/ref/*.c crypto_generichash/*.c crypto_generichash/blake2b/ref/*blake2b.c
    crypto_generichash/blake2b/ref/*-ref.c crypto_onetimeauth/poly1305/*.c crypto_onetimeauth/poly1305/donna/*.c
    crypto_pwhash/argon2/argon2-core.c crypto_pwhash/argon2/*-ref.c crypto_pwhash/argon2/blake2b-long.c
    crypto_scalarmult/curve25519/*.c crypto_scalarmult/curve25519/ref10/*.c crypto_scalarmult/ristretto255/ref10/*.c
    crypto_stream/chacha20/*.c crypto_stream/chacha20/ref/*.c crypto_stream/salsa20/*.c crypto_stream/salsa20/ref/*.c
    crypto_verify/sodium/*.c randombytes/*.c randombytes/sysrandom/*.c sodium/core.c sodium/runtime.c sodium/utils.c)
list(TRANSFORM files PREPEND ${sodium}/src/libsodium/)
pinion_library(Sodium INCLUDE ${sodium}/src/libsodium/include SOURCES ${files})
target_include_directories(Sodium SYSTEM PUBLIC $<BUILD_INTERFACE:${made}>
    $<BUILD_INTERFACE:${sodium}/src/libsodium/include/sodium>)
target_compile_definitions(Sodium PUBLIC SODIUM_STATIC
    PRIVATE CONFIGURED _GNU_SOURCE NATIVE_LITTLE_ENDIAN HAVE_TI_MODE HAVE_INLINE_ASM)
target_compile_options(Sodium PRIVATE -fwrapv)
if(WIN32)
    target_link_libraries(Sodium PRIVATE advapi32)
endif()
configure_file(${sodium}/LICENSE ${PINION_LICENSES}/libsodium.txt COPYONLY)

install(TARGETS ENet Sodium EXPORT Pinion ARCHIVE DESTINATION lib/pinion)
