#!/usr/bin/env bash
# Runs a test that was built for Windows.

# Wine would offer to download .NET and a browser.
export WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= LC_ALL=C.UTF-8
export QT_QPA_FONTDIR=/usr/share/fonts/truetype/dejavu QT_FORCE_STDERR_LOGGING=1
# Wine passes Qt's variables on only under these names.
for name in "${!QT_@}"; do
    export "WINE$name=${!name}"
done

# Wine's services outlive a test, and CTest would wait for them if they held its pipe.
log=$(mktemp)
trap 'cat "$log"; rm "$log"' EXIT
wine "$@" >"$log" 2>&1
