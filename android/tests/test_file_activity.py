"""The APK's file activity, translated for an ordinary JVM and run against the Android in android/mock/java."""

import os
import re
import unittest

import artifacts
from artifacts import ANDROID, APK, MOCK, run

VIEW, OPEN, CREATE = (f"android.intent.action.{name}" for name in ["VIEW", "OPEN_DOCUMENT", "CREATE_DOCUMENT"])
SHOWN = ["start android.intent.action.MAIN android.app.NativeActivity", "finish"]
# More than an intent could carry, and no multiple of the copying buffer.
GAMES = b"1. 11-15 23-19 *\n" * 200_001


class FileActivity(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        classes = artifacts.fresh("classes")
        # Debian installs it for the system's own Python.
        run("env", "PYTHON=/usr/bin/python3", "enjarify", APK, "-o", classes / "app.jar")
        run("javac", "-d", classes, *MOCK.glob("java/**/*.java"))
        cls.class_path = f"{classes}{os.pathsep}{classes}/app.jar"

    def setUp(self):
        self.files = artifacts.fresh(self.id())
        self.document = self.files / "document"

    def start(self, action, address):
        """Runs the activity with this document, given or picked, and returns what it asked of Android."""
        strings = ",".join(re.findall(r'name="(\w+)"', (ANDROID / "res/values/strings.xml").read_text()))
        return run("java", "-Xverify:all", "-cp", self.class_path, "android.app.Launcher", self.files, strings, action,
                   address).splitlines()

    def inbox(self):
        return [(path.suffix, path.read_bytes()) for path in self.files.glob("inbox/*")]

    def test_open_with(self):
        self.document.write_bytes(GAMES)
        self.assertEqual(self.start(VIEW, f"content:{self.document}"), SHOWN)
        self.assertTrue(self.inbox() == [(".pdn", GAMES)])

    def test_picking(self):
        self.document.write_bytes(GAMES)
        picker = f"pick {OPEN} games.pdn android.intent.category.OPENABLE */*"
        self.assertEqual(self.start(OPEN, "cancel"), [picker, "finish"])
        self.assertEqual(self.start(OPEN, "no-picker"), ["warn", "toast not_opened", "finish"])
        self.assertEqual(self.inbox(), [])
        self.assertEqual(self.start(OPEN, f"content:{self.document}"), [picker, *SHOWN])
        self.assertTrue(self.inbox() == [(".pdn", GAMES)])

    def test_a_document_that_cannot_be_read_leaves_nothing_behind(self):
        self.document.write_bytes(GAMES)
        for address in [f"content:{self.files}/missing", "content:breaks", f"file:{self.document}", "none"]:
            self.assertEqual(self.start(VIEW, address), ["warn", "toast not_opened", "finish"])
            self.assertEqual(self.inbox(), [])

    def test_an_endless_document_is_cut_just_past_the_games_limit(self):
        self.assertEqual(self.start(VIEW, "content:/dev/zero"), SHOWN)
        [path] = self.files.glob("inbox/*.pdn")
        self.assertIn(path.stat().st_size, range((64 << 20) + 1, 65 << 20))
        path.unlink()

    def test_saving(self):
        picker = f"pick {CREATE} games.pdn android.intent.category.OPENABLE application/octet-stream"
        export = self.files / "outbox/export.pdn"
        export.parent.mkdir()
        export.write_bytes(GAMES)
        self.assertEqual(self.start(CREATE, f"content:{self.files}"), [picker, "warn", "toast not_saved", "finish"])
        export.write_bytes(GAMES)
        self.document.write_bytes(GAMES * 2)
        self.assertEqual(self.start(CREATE, f"content:{self.document}"), [picker, "toast saved", "finish"])
        self.assertTrue(self.document.read_bytes() == GAMES and not export.exists())
