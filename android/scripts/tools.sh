# shellcheck shell=bash disable=SC2034
# Finds the tools that the developer has, and says how to get the rest.

# conda-forge's newest Rust with a standard library for Android.
CONDA_RUST=1.93.1
CONDA_PREFIX_RUST=${XDG_CACHE_HOME:-$HOME/.cache}/checkers/rust-android

# Whether the rustc $1 can build for the target $2.
builds_for() {
    local libraries
    libraries=$("$1" --print target-libdir --target "$2" 2>/dev/null) && [ -d "$libraries" ]
}

# Puts on the PATH a Rust that can build for the target $1.
use_rust_for() {
    builds_for rustc "$1" && return
    if ! builds_for "$CONDA_PREFIX_RUST/bin/rustc" "$1"; then
        has micromamba || die "Rust's standard library for $1 is missing. Install it with:" "rustup target add $1"
        local verb=create
        [ ! -d "$CONDA_PREFIX_RUST/conda-meta" ] || verb=install
        echo "Getting Rust $CONDA_RUST for $1 from conda-forge, into $CONDA_PREFIX_RUST" >&2
        micromamba $verb -qy -p "$CONDA_PREFIX_RUST" -c conda-forge "rust=$CONDA_RUST" "rust-std-$1=$CONDA_RUST"
    fi
    PATH=$CONDA_PREFIX_RUST/bin:$PATH
}

# Puts the packaging tools on the PATH, and sets FRAMEWORK to Android's own resources.
use_packaging_tools() {
    local sdk=${ANDROID_HOME:-/nonexistent} build_tools missing=
    build_tools=$(newest "$sdk"/build-tools/*)
    [ -z "$build_tools" ] || PATH=$build_tools:$PATH
    FRAMEWORK=$(newest "$sdk"/platforms/android-[0-9][0-9]/android.jar)
    FRAMEWORK=${FRAMEWORK:-/usr/share/android-framework-res/framework-res.apk}

    for tool in aapt2 zipalign apksigner smali keytool zip; do
        has $tool || missing="$missing $tool"
    done
    [ -f "$FRAMEWORK" ] || missing="$missing android.jar"
    [ -z "$missing" ] || die "these are missing:$missing. Install them with one of:" \
        "Debian, Ubuntu:  sudo apt-get install aapt android-framework-res zipalign apksigner libsmali-java zip" \
        "macOS:           brew install openjdk smali; sdkmanager 'build-tools;36.0.0' 'platforms;android-36'" \
        "                 (and set ANDROID_HOME to the SDK's folder)"
}

# Sets NDK_CLANG, and ANDROID_NDK for Skia's own build script.
use_ndk() {
    ANDROID_NDK=${ANDROID_NDK:-${ANDROID_NDK_HOME:-$(newest "${ANDROID_HOME:-/nonexistent}"/ndk/*)}}
    NDK_CLANG=$(newest "$ANDROID_NDK"/toolchains/llvm/prebuilt/*/bin/"$TARGET$MIN_SDK-clang")
    [ -n "$NDK_CLANG" ] || die "Skia needs the SDK, in ANDROID_HOME, and the NDK. Install them with:" \
        "sdkmanager 'build-tools;36.0.0' 'platforms;android-36' 'ndk;28.2.13676358'"
    export ANDROID_NDK
}
