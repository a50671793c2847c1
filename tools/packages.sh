# shellcheck shell=bash
# The Debian packages that each task needs, and a function that installs the missing ones.
# shellcheck disable=SC2034
build_packages=(g++ cmake ninja-build ccache lld patch libtinyxml2-dev libgtest-dev libgmock-dev libcli11-dev libfmt-dev
    nlohmann-json3-dev libxxhash-dev zlib1g-dev libzstd-dev libgl1-mesa-dri libgl-dev libx11-dev libfreetype-dev libstb-dev
    libzip-dev fonts-dejavu-core)
build_packages+=(libuv1-dev libarchive-dev libb64-dev libfontconfig-dev)
# For SFML, SDL and sound.
build_packages+=(libxcursor-dev libxrandr-dev libudev-dev libopenal-dev libflac-dev libvorbis-dev)
build_packages+=(glslang-dev libspirv-cross-c-shared-dev)
test_packages=(git xvfb xauth xdotool x11-xkb-utils libxml2-utils locales tiled desktop-file-utils dpkg-dev file fish
    groff-base unzip zsh)
release_packages=(debootstrap git)
sanitize_packages=(clang libclang-rt-dev)
lint_packages=(clang libclang-rt-dev clang-format clang-tidy shellcheck)
bench_packages=(love debian-archive-keyring xvfb xauth jq)

install_missing() {
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so install the equivalents of these yourself: ${missing[*]}" >&2
        return 0
    fi
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 || echo "Some package lists could not be updated." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
