#!/bin/sh
# The bundled libraries would look for fonts and keyboard tables where they were built.
here=$(dirname "$(readlink -f "$0")")
export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$here/fonts/fonts.conf}"
export XKB_CONFIG_ROOT="${XKB_CONFIG_ROOT:-/usr/share/X11/xkb}"
export XLOCALEDIR="${XLOCALEDIR:-/usr/share/X11/locale}"
exec "$here/bin/gridwright" "$@"
