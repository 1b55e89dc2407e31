"""What the APK declares and contains."""

import re
import unittest
import zipfile

import artifacts
from artifacts import ANDROID, APK, run


class Apk(unittest.TestCase):
    def test_manifest(self):
        badging = run("aapt2", "dump", "badging", APK)
        version = re.search(r'^version = "(.*)"', (ANDROID.parent / "Cargo.toml").read_text(), re.MULTILINE)[1]
        for fact in [f"versionName='{version}'", "dkVersion:'26'", "targetSdkVersion:'35'", "native-code: 'arm64-v8a'",
                     "launchable-activity: name='android.app.NativeActivity'", "res/mipmap-anydpi-v26/icon.xml"]:
            self.assertIn(fact, badging)
        self.assertNotIn("permission", badging)

    def test_it_is_small_signed_and_aligned(self):
        self.assertLessEqual(APK.stat().st_size, 25_000_000)
        self.assertIn("(APK Signature Scheme v2): true", run("apksigner", "verify", "--verbose", APK))
        run("zipalign", "-c", "4", APK)
        # From API 30 on, Android refuses an app whose resource table is compressed.
        with zipfile.ZipFile(APK) as apk:
            self.assertEqual(apk.getinfo("resources.arsc").compress_type, zipfile.ZIP_STORED)

    def test_the_library_suits_the_linker_of_every_android(self):
        elf = run("aarch64-linux-gnu-readelf", "--wide", "--segments", "--dynamic", artifacts.library())
        self.assertEqual(set(re.findall(r"^ +LOAD .* (\w+)$", elf, re.MULTILINE)), {"0x4000"})
        self.assertLessEqual(set(re.findall(r"NEEDED.*\[(.*)\.so\]", elf)), {p.stem for p in ANDROID.glob("symbols/*.txt")})
        # Text relocations are refused everywhere, native thread-local storage before API 29, and RELR before 30.
        self.assertNotRegex(elf, r"TEXTREL|\bTLS\b|RELR\b")

    def test_the_dex_is_well_formed(self):
        classes = re.findall(r"Class descriptor +: 'L(.*);'", run("dexdump", APK))
        self.assertEqual(classes, ["org/checkers/app/FileActivity", "org/checkers/app/Transfer"])
