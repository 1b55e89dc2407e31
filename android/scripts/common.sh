# shellcheck shell=bash disable=SC2034
# Names and helpers for the other scripts, which source this. They all suit the bash 3.2 of macOS.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

PACKAGE=org.checkers.app
TARGET=aarch64-linux-android
MIN_SDK=26
APK=$PWD/target/android/checkers.apk
BUILD=${CARGO_TARGET_DIR:-target}
mkdir -p "$BUILD"
BUILD=$(cd "$BUILD" && pwd)
WORK=$BUILD/android/work
LIBRARY=$BUILD/$TARGET/android/libcheckers.so

die() {
    printf 'error: %s\n' "$1" >&2
    shift
    [ $# = 0 ] || printf '  %s\n' "$@" >&2
    exit 1
}

has() { command -v "$1" >/dev/null; }

# Prints the last of its arguments in version order, if it exists.
newest() {
    local last
    last=$(printf '%s\n' "$@" | sort -V | tail -n 1)
    [ ! -e "$last" ] || echo "$last"
}

# Empties a folder, creating it if need be.
fresh() { rm -rf "$1" && mkdir -p "$1"; }
