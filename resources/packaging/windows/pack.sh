#!/usr/bin/env bash
# pack.sh BUILD VERSION: makes the .zip and the installer, from the programs in the folder BUILD.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$1
name=gridwright-$2-windows
folder=$build/$name
cd "$here/../../.."
rm -rf "$folder" "$folder.zip"
mkdir -p "$folder"/{licences,manual/docs}

for program in gridwright gridwright-cli; do
    x86_64-w64-mingw32-strip -o "$folder/$program.exe" "$build/bin/$program.exe"
done

# page MARKDOWN HTML
page() {
    sed -E 's/(\]\([a-zA-Z./-]+)\.md([)#])/\1.html\2/g; s|\]\(LICENSE\)|](../licences/gridwright.txt)|' "$1" |
        pandoc --from gfm --standalone --output "$folder/$2" --variable lang=en \
            --variable mainfont=sans-serif --variable maxwidth=50em \
            --metadata pagetitle="$(sed -n '1s/^# //p' "$1")"
}
for markdown in README.md docs/*.md; do
    page "$markdown" "manual/${markdown%.md}.html"
done
cp -r docs/images docs/*.csv "$folder/manual/docs"

page "$here/licences.md" licences/README.html
cp LICENSE "$folder/licences/gridwright.txt"
cp "$GRIDWRIGHT_LIBRARIES"/licences/* "$folder/licences"
for package in gcc-mingw-w64-base mingw-w64-common nsis-common qt6-translations-l10n; do
    cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
done
basename --suffix .dsc "$GRIDWRIGHT_LIBRARIES"/sources/*.dsc >"$folder/licences/versions.txt"
tar --create --xz --file "$folder/licences/gridwright-source.tar.xz" --exclude __pycache__ \
    --transform 's|^|gridwright/|' CMake* LICENSE README.md run app cmake docs resources solvers tests ui

(cd "$build" && zip --quiet --recurse-paths -9 "$name.zip" "$name")
# shellcheck disable=SC2016 # The variable is the installer's.
find "$folder" -mindepth 1 -depth \( -type d -printf RMDir -o -printf Delete \) \
    -printf ' "$INSTDIR/%P"\n' | sed 's|/|\\|g' >"$folder.nsh"
makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$2" -DFOLDER="$folder" "$here/installer.nsi"
ls -1 "$folder.zip" "$folder-setup.exe"
