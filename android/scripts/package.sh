# shellcheck shell=bash
# Packs the library, the resources and the file activity into a signed $APK.

# Packs for the target SDK $1.
package() {
    local version major minor patch stage=$WORK/package
    version=$(cargo pkgid --package checkers | sed 's/.*[#@]//')
    IFS=.-+ read -r major minor patch _ <<<"$version"

    fresh "$stage/files"
    mkdir -p "$stage/files/lib/arm64-v8a" "$(dirname "$APK")"
    cp "$LIBRARY" "$stage/files/lib/arm64-v8a/"
    smali assemble --api "$MIN_SDK" --output "$stage/files/classes.dex" android/smali
    # smali reports an error and still exits with 0.
    [ -s "$stage/files/classes.dex" ] || die "android/smali did not assemble"

    aapt2 compile --dir android/res -o "$stage/res.zip"
    aapt2 link -I "$FRAMEWORK" --manifest android/AndroidManifest.xml -0 arsc -o "$stage/unaligned.apk" \
        --min-sdk-version "$MIN_SDK" --target-sdk-version "$1" \
        --version-name "$version" --version-code $((major * 1000000 + minor * 1000 + patch)) "$stage/res.zip"
    # Compressed, the library is unpacked when it is installed, and so needs no 16 KB alignment inside the archive.
    (cd "$stage/files" && zip -qrXD ../unaligned.apk .)
    zipalign -f 4 "$stage/unaligned.apk" "$stage/aligned.apk"
    sign "$stage/aligned.apk"
}

# Signs $1 with the release key that the environment names, or else with the debug key that all Android tools share.
sign() {
    if [ -z "${CHECKERS_KEYSTORE:-}" ]; then
        local CHECKERS_KEYSTORE=${ANDROID_USER_HOME:-$HOME/.android}/debug.keystore CHECKERS_KEY_ALIAS=androiddebugkey
        local -x CHECKERS_KEYSTORE_PASSWORD=android
        if [ ! -f "$CHECKERS_KEYSTORE" ]; then
            mkdir -p "$(dirname "$CHECKERS_KEYSTORE")"
            keytool -genkeypair -keystore "$CHECKERS_KEYSTORE" -storepass android -keypass android \
                -alias "$CHECKERS_KEY_ALIAS" -dname 'CN=Android Debug' -keyalg RSA -keysize 2048 -validity 10950
        fi
    fi
    [ -n "${CHECKERS_KEYSTORE_PASSWORD:-}" ] || die "CHECKERS_KEYSTORE is set, but CHECKERS_KEYSTORE_PASSWORD is not"
    apksigner sign --ks "$CHECKERS_KEYSTORE" --ks-pass env:CHECKERS_KEYSTORE_PASSWORD \
        ${CHECKERS_KEY_ALIAS:+--ks-key-alias "$CHECKERS_KEY_ALIAS"} --out "$APK" "$1"
}
