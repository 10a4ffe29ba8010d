#!/usr/bin/env bash
# Builds Qt Base, SQLite, GIFLIB and simdjson for Windows, from Debian's source packages, into the
# folder GRIDWRIGHT_LIBRARIES. A library that is there is not built again, and one whose build was
# stopped goes on from where it was.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
prefix=$GRIDWRIGHT_LIBRARIES
work=$prefix/work
mkdir -p "$prefix"/{include,lib,licences,sources} "$work"/apt/{parts,lists/partial}

# Lists of our own leave the system's apt alone, and need no root.
apt_sources() {
    apt-get -o Dir::Etc::SourceParts="$work/apt/parts" -o Dir::Etc::SourceList=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# unpack PACKAGE, and enter its folder
unpack() {
    if [[ ! -d $work/$1 ]]; then
        # shellcheck disable=SC2016 # These are apt's own fields.
        apt-get indextargets --no-release-info \
            --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
            grep -E " $(sed -n s/^VERSION_CODENAME=//p /etc/os-release)(-updates|-security)? " |
            sort -u >"$work/apt/parts/sources.list"
        apt_sources update
        (cd "$prefix/sources" && apt_sources source --download-only "$1")
        rm -rf "$work/unpacking"
        dpkg-source --no-copy --extract "$prefix/sources/$1"_*.dsc "$work/unpacking"
        mv "$work/unpacking" "$work/$1"
    fi
    cd "$work/$1"
}

# archive NAME [GCC'S ARGUMENTS...]
archive() {
    x86_64-w64-mingw32-gcc-posix -O2 -c "${@:2}"
    x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# with_cmake [OPTION...]
with_cmake() {
    cmake -S . -B built -G Ninja --toolchain "$here/toolchain.cmake" --install-prefix "$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF "$@"
    cmake --build built --parallel "$(nproc)"
    cmake --install built
}

build_sqlite3() {
    ./configure
    make sqlite3.c
    archive sqlite3 -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
    cp sqlite3.h "$prefix/include"
}

build_giflib() {
    archive gif {dgif_lib,egif_lib,gifalloc,gif_err,gif_hash,openbsd-reallocarray,quantize}.c
    cp gif_lib.h "$prefix/include"
}

build_simdjson() {
    with_cmake
}

# Debian's source has no SQLite, and no header for drawing tablets.
build_qt6-base() {
    with_cmake -DINPUT_opengl=no -DFEATURE_system_sqlite=ON -DQT_BUILD_TOOLS_BY_DEFAULT=OFF \
        -DFEATURE_{tabletevent,vulkan,network,dbus,xml,concurrent,sql_odbc}=OFF
    cp LICENSES/{LGPL-3.0-only,GPL-3.0-only,Apache-2.0}.txt "$prefix/licences"
}

for package in sqlite3 giflib simdjson qt6-base; do
    [[ ! -f $prefix/licences/$package.txt ]] || continue
    unpack "$package"
    "build_$package"
    cp debian/copyright "$prefix/licences/$package.txt"
    cd "$work"
    rm -rf "$package"
done
