# shellcheck shell=bash
# Compiles and links the app's library, $LIBRARY.

# Newer phones have 16 KB pages.
PAGE_SIZE=16384

compile() { cargo rustc --package checkers --lib --crate-type cdylib --profile android --target "$TARGET" "$@"; }

build_skia_library() {
    CC_aarch64_linux_android=$NDK_CLANG CXX_aarch64_linux_android=$NDK_CLANG++ compile --features skia -- \
        -C linker="$NDK_CLANG" -C link-arg=-Wl,-z,max-page-size=$PAGE_SIZE
}

# Links with Rust's own linker and no NDK. An import that android/symbols does not list fails here, not on a phone.
build_portable_library() {
    local linker stubs=$WORK/stubs
    linker=$(dirname "$(rustc --print target-libdir)")/bin/rust-lld
    make_stubs "$linker" "$stubs"
    compile -- -C linker="$linker" -C linker-flavor=ld.lld -L native="$stubs" \
        -C link-args="--no-undefined --error-limit=0 --soname=libcheckers.so --build-id -z max-page-size=$PAGE_SIZE"
}

# Makes with the linker $1, in the folder $2, libraries that have the names of Android's and nothing behind them.
make_stubs() {
    local list name
    fresh "$2"
    for list in android/symbols/*.txt; do
        name=$(basename "$list" .txt)
        awk '/^[^#]/ { for (i = 1; i <= NF; i++) printf ".globl %s\n.type %s, %%function\n%s: ret\n", $i, $i, $i }' \
            "$list" | assemble "$2/$name.o"
        "$1" -flavor gnu -shared -soname "$name.so" -o "$2/$name.so" "$2/$name.o"
    done
    assemble "$2/unwind.o" <android/symbols/unwind.s
    # The linker reads a library that is not one as a script.
    echo 'INPUT(unwind.o)' >"$2/libunwind.a"
}

# Assembles standard input into the object file $1. Rust is the only arm64 assembler that we can count on.
assemble() {
    echo "#![no_std] core::arch::global_asm!(r\"$(cat)\");" |
        rustc - --crate-type lib --emit obj --target "$TARGET" -C panic=abort -o "$1"
}
