# shellcheck shell=bash
# What tools/run, tools/test and tools/bench share. It leaves the repository's root in $root.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"

# build FOLDER TARGET [CMAKE_OPTION...] configures the folder under the root and builds the target, on standard error.
build() {
    local folder=$root/$1 target=$2
    shift 2
    install_missing "${build_packages[@]}"
    # A build folder remembers where it was made, so one that was moved or copied starts again.
    if [[ -f $folder/CMakeCache.txt ]] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
        rm -rf "$folder"
    fi
    if [[ ! -f $folder/build.ninja ]] || (($# > 0)); then
        cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "$@" >&2
    fi
    cmake --build "$folder" --target "$target" --parallel "$(nproc)" >&2
}
