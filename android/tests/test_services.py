"""Each of the device's services, on the oldest Android and on the newest. src/platform/android/trial.rs calls them."""

from dataclasses import replace

from phone import PhoneTest

TEXT = "1. 11-15 23-19 {Très bien 👑}"
FILE_ACTIVITY = "activity org.checkers.app.FileActivity android.intent.extra.TITLE"


class Services:
    light_bars: str
    dark_bars: str

    def setUp(self):
        super().setUp()
        self.launch()
        self.process.settle()

    def trial(self, name):
        """Has the app try a service, and returns what it logged."""
        for value in "nothing", name:
            self.process.send(f"setprop debug.checkers.try {value}", "unfocus", "focus")
            self.process.settle()
        return [line.removeprefix("log W Checkers: ") for line in self.take("log W")]

    def test_services(self):
        # They share a launch, which is slow under emulation.
        for check in self.bars, self.clipboard, self.sharing, self.files, self.cues, self.failures, self.panic:
            check()

    def bars(self):
        self.assertEqual(self.take("java setSystem")[-1], self.light_bars)
        self.change_display(replace(self.display, night=True))
        self.process.settle()
        self.assertEqual(self.take("java setSystem"), [self.dark_bars])

    def clipboard(self):
        self.assertEqual(self.trial("paste"), ["paste: None"])
        self.assertEqual(self.trial("copy"), ["copy: true"])
        self.assertEqual(self.trial("copy-huge"), ["copy-huge: false"])
        self.assertEqual(self.trial("paste"), [f'paste: Some("{TEXT}")'])

    def sharing(self):
        self.assertEqual(self.trial("share"), ["share: true"])
        self.assertEqual(self.trial("share-huge"), ["share-huge: false"])
        [started] = self.take("java startActivity")
        self.assertIn("chooser android.intent.action.SEND text/plain android.intent.extra.TEXT 1. 11-15", started)

    def files(self):
        self.assertEqual(self.trial("pick") + self.trial("save"), [])
        self.assertEqual(self.take("java startActivity"), [
            f"java startActivity android.intent.action.OPEN_DOCUMENT {FILE_ACTIVITY} ",
            f"java startActivity android.intent.action.CREATE_DOCUMENT {FILE_ACTIVITY} trial.pdn",
        ])
        self.assertEqual((self.data / "outbox/export.pdn").read_text(), TEXT * 100_000)

    def cues(self):
        self.trial("cues")
        self.assertEqual([int(line.split()[1]) > 8000 for line in self.take("sound")], [True, True])
        # CONFIRM, 16, came with API 30.
        feedback = [int(line.split()[2]) for line in self.take("java performHapticFeedback")]
        self.assertEqual(feedback, [1, 16 if self.api_level >= 30 else 0])
        self.process.send("unplug-audio")
        self.assertEqual(self.trial("cues"), [])
        self.assertEqual(self.take("sound"), ["sound unavailable"] * 2)

    def failures(self):
        for method, trial, warning in [
            ("setPrimaryClip", "copy", "cannot copy"),
            ("getItemAt", "paste", "cannot paste"),
            ("startActivity", "share", "cannot share"),
            ("performHapticFeedback", "cues", "cannot vibrate"),
        ]:
            self.process.send(f"throw-from {method}")
            self.assertRegex("\n".join(self.trial(trial)), f"{warning}: .*{method}")
        self.process.send("throw-from getRootWindowInsets", "redraw")
        self.assertEqual(len(self.look().pieces()[0]), 12)
        self.assertRegex(self.take("log W")[0], "cannot measure the window")
        self.process.send("throw-from nothing")

    def panic(self):
        with self.assertRaisesRegex(AssertionError, "died"):
            self.trial("panic")
        self.assertRegex(self.take("log F")[0], "Checkers: panicked at .*trial.rs.* a trial panic")
        # That is qemu's word on the abort.
        self.take("log I RustStdoutStderr: qemu")


class Services26(Services, PhoneTest):
    api_level, light_bars, dark_bars = 26, "java setSystemUiVisibility 8208", "java setSystemUiVisibility 0"


class Services35(Services, PhoneTest):
    api_level, light_bars, dark_bars = 35, "java setSystemBarsAppearance 24 24", "java setSystemBarsAppearance 0 24"


class Strictness(PhoneTest):
    api_level = 26

    def test_the_mock_refuses_a_call_that_its_android_is_too_old_for(self):
        self.boot()
        self.process.send("setprop ro.build.version.sdk 35")
        with self.assertRaisesRegex(AssertionError, "died"):
            self.launch()
            self.process.settle()
        self.assertRegex(self.take("fault")[0], "needs API 30")


class Inbox(PhoneTest):
    """A running NativeActivity is told nothing of a file but that it resumes."""

    def deliver(self, name, move):
        (self.data / "inbox").mkdir(exist_ok=True)
        (self.data / "inbox" / name).write_text(f'[Event "{name}"]\n1. {move} 22-17 *\n')

    def wait_for(self, move):
        self.process.wait_until(lambda: [move, "22-17"] in [game["moves"] for game in self.games()], "it is imported")
        self.process.settle()

    def test_whole_files_are_imported_at_launch_and_on_resume(self):
        self.deliver("1.pdn", "9-13")
        self.deliver("2.part", "10-14")
        self.launch()
        self.wait_for("9-13")
        self.leave()
        self.deliver("3.pdn", "11-16")
        self.come_back()
        self.wait_for("11-16")
        self.look("imported")
        self.assertEqual([path.name for path in (self.data / "inbox").iterdir()], ["2.part"])
