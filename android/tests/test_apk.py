"""What the APK declares and contains."""

import re
import unittest
import zipfile

import artifacts
from artifacts import ABI, ANDROID, APK, run

BUNDLE = APK.with_suffix(".aab")


def xml(name):
    """Each element of a file in the APK, as its tag and a dictionary of its attributes, in order."""
    elements = []
    for line in run("aapt2", "dump", "xmltree", "--file", name, APK).splitlines():
        if tag := re.match(r" *E: (\S+)", line):
            elements.append((tag[1], {}))
        elif attribute := re.match(r' *A: (?:\S+:)?(\w+)(?:\(\w+\))?="?([^" ]*)', line):
            elements[-1][1][attribute[1]] = attribute[2]
    return elements


class Apk(unittest.TestCase):
    def test_manifest(self):
        badging = run("aapt2", "dump", "badging", APK)
        version = re.search(r'^version = "(.*)"', (ANDROID.parent / "Cargo.toml").read_text(), re.MULTILINE)[1]
        for fact in [f"versionName='{version}'", "dkVersion:'26'", "targetSdkVersion:'36'", f"'{ABI}'",
                     "res/mipmap-anydpi-v26/icon.xml"]:
            self.assertIn(fact, badging)
        self.assertNotIn("permission", badging)

    def test_there_is_one_activity_in_one_process_and_the_first_releases_shortcut_leads_to_it(self):
        elements = xml("AndroidManifest.xml")
        [activity] = [attributes for tag, attributes in elements if tag == "activity"]
        self.assertEqual(activity["name"], ".GameActivity")
        self.assertFalse([tag for tag, attributes in elements if "process" in attributes])
        self.assertEqual(dict(elements)["manifest"]["package"], "org.checkers.app")
        self.assertEqual(dict(elements)["application"]["enableOnBackInvokedCallback"], "true")

        start = [tag for tag, _ in elements].index("activity-alias")
        alias, library, _, action, category = (attributes for _, attributes in elements[start:])
        self.assertEqual((alias["name"], alias["targetActivity"]), ("android.app.NativeActivity", ".GameActivity"))
        self.assertEqual((action["name"], category["name"]), ("android.intent.action.MAIN", "android.intent.category.LAUNCHER"))
        self.assertEqual(library, {"name": "android.app.lib_name", "value": "checkers"})
        self.assertIn(("meta-data", library), elements[:start])

    def test_it_offers_to_open_only_what_is_pdn_by_type_or_by_name(self):
        filters = []
        for tag, attributes in xml("AndroidManifest.xml"):
            if tag == "intent-filter":
                filters.append([])
            elif filters:
                filters[-1] += attributes.items()
        viewing = [facts for facts in filters if ("name", "android.intent.action.VIEW") in facts]
        self.assertEqual(len(viewing), 2)
        for facts in viewing:
            types = [value for name, value in facts if name == "mimeType"]
            paths = [value.lower() for name, value in facts if name.startswith("path")]
            # Android ignores the paths of a filter that has no host.
            by_name = ("host", "*") in facts and paths and all(path.endswith(".pdn") for path in paths)
            self.assertTrue(types == ["application/x-pdn"] or by_name, facts)

    def test_backup_leaves_out_only_what_is_big_or_disposable(self):
        application = dict(xml("AndroidManifest.xml"))["application"]
        self.assertLessEqual({"fullBackupContent", "dataExtractionRules"}, application.keys())
        left_out = [("exclude", {"domain": "file", "path": path}) for path in ["collections", "cache", "index.cache", "inbox", "outbox"]]
        self.assertEqual(xml("res/xml/backup.xml"), [("full-backup-content", {}), *left_out])
        self.assertEqual(xml("res/xml/data_extraction.xml")[1:],
                         [("cloud-backup", {}), *left_out, ("device-transfer", {}), *left_out[1:]])

    def test_it_carries_the_licence_notices(self):
        with zipfile.ZipFile(APK) as apk:
            notices = apk.read("assets/NOTICES.txt").decode()
        for words in "android-activity", "i-slint-core", "Permission is hereby granted", "Open Font License":
            self.assertTrue(words in notices, words)

    def test_the_bundle_is_signed_and_has_the_same_code(self):
        self.assertIn("jar verified", run("jarsigner", "-verify", BUNDLE))
        with zipfile.ZipFile(APK) as apk, zipfile.ZipFile(BUNDLE) as bundle:
            for name, folder in ("classes.dex", "dex/"), (f"lib/{ABI}/libcheckers.so", ""), ("assets/NOTICES.txt", ""):
                self.assertEqual(apk.getinfo(name).CRC, bundle.getinfo(f"base/{folder}{name}").CRC)
            self.assertIn(b"GameActivity", bundle.read("base/manifest/AndroidManifest.xml"))
            self.assertIn(f"lib/{ABI}".encode(), bundle.read("base/native.pb"))
            self.assertLessEqual({"BundleConfig.pb", "base/resources.pb"}, set(bundle.namelist()))

    def test_it_is_small_signed_and_aligned(self):
        with zipfile.ZipFile(APK) as apk:
            others = [file for file in apk.infolist() if re.match(f"lib/(?!{ABI}/)", file.filename)]
        self.assertLessEqual(APK.stat().st_size - sum(file.compress_size for file in others), 28_000_000)
        self.assertIn("(APK Signature Scheme v2): true", run("apksigner", "verify", "--verbose", APK))
        run("zipalign", "-c", "4", APK)
        # From API 30 on, Android refuses an app whose resource table is compressed.
        with zipfile.ZipFile(APK) as apk:
            self.assertEqual(apk.getinfo("resources.arsc").compress_type, zipfile.ZIP_STORED)

    def test_the_library_suits_the_linker_of_every_android(self):
        elf = run("readelf", "--wide", "--segments", "--dynamic", artifacts.library())
        self.assertEqual(set(re.findall(r"^ +LOAD .* (\w+)$", elf, re.MULTILINE)), {"0x4000"})
        self.assertLessEqual(set(re.findall(r"NEEDED.*\[(.*)\.so\]", elf)), {p.stem for p in ANDROID.glob("symbols/*.txt")})
        # Text relocations are refused everywhere, native thread-local storage before API 29, and RELR before 30.
        self.assertNotRegex(elf, r"TEXTREL|\bTLS\b|RELR\b")

    def test_the_dex_is_well_formed_and_has_no_stub_in_it(self):
        dump = run("dexdump", "-d", APK)
        classes = re.findall(r"Class descriptor +: 'L(.*);'", dump)
        self.assertIn("org/checkers/app/GameActivity", classes)
        self.assertEqual([name for name in classes if not name.startswith("org/checkers/app/")], [])
        # dx lets a lambda through, and Android cannot run it.
        self.assertNotIn("invoke-custom", dump)
