# shellcheck shell=bash
# The player for browsers. Debian 12's Emscripten is too old for Pinion's C++, so the toolchain is conda-forge's.

# Prints the folder that has this version of a package, having installed it if need be.
conda_package() {
    local folder=${PINION_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/pinion/toolchains}/$1-$2 installer
    if [[ ! -f $folder/.installed ]]; then
        if ! installer=$(type -P micromamba || type -P mamba || type -P conda); then
            echo "The web player is built with Emscripten from conda-forge, and nothing here can install that." >&2
            echo "Put micromamba (a single file), mamba or conda on the PATH, and run this again." >&2
            return 1
        fi
        echo "Installing $1 $2 in $folder" >&2
        rm -rf "$folder"
        "$installer" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$1=$2" >&2 || return
        touch "$folder/.installed"
    fi
    echo "$folder"
}

emscripten_version=4.0.9

# The toolchain's Node, since Playwright needs a newer one than Debian 12 has.
web_node() { "$(conda_package emscripten $emscripten_version)/bin/node" "$@"; }

build_target() {
    local emscripten
    emscripten=$(conda_package emscripten $emscripten_version)
    # That package brings a Binaryen which is too old for it.
    EM_BINARYEN_ROOT=$(conda_package binaryen 121)
    export EM_BINARYEN_ROOT PATH=$PATH:$emscripten/bin EMSDK_PYTHON=$emscripten/bin/python3
    build build-web all \
        --toolchain "$emscripten/lib/emscripten-$emscripten_version/cmake/Modules/Platform/Emscripten.cmake"
}
