"""Each of the device's services, on the oldest Android and on the newest. crates/platform/src/android/trial.rs calls them."""

from dataclasses import replace

from phone import VOLUME_UP, PhoneTest
from process import command

TEXT = "1. 11-15 23-19 {Très bien 👑}"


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
        for check in (self.bars, self.going_back, self.clipboard, self.sharing, self.typing, self.cues, self.failures,
                      self.panic):
            check()

    def bars(self):
        self.assertEqual(self.take("java setSystemUi", "java setSystemBars")[-1], self.light_bars)
        self.change_display(replace(self.display, night=True))
        self.process.settle()
        self.assertEqual(self.take("java setSystemUi", "java setSystemBars"), [self.dark_bars])

    def going_back(self):
        play = self.look()
        self.tap_label("More")
        self.assertGreater(len(self.look("menu").differences(play)), 100_000)
        self.assertFalse(self.back())
        self.assert_same(self.look(), play)
        self.assertTrue(self.back())
        self.assertFalse(self.press(VOLUME_UP))

    def clipboard(self):
        self.assertEqual(self.trial("paste"), ["paste: None"])
        self.assertEqual(self.trial("copy"), ["copy: true"])
        self.assertEqual(self.trial("copy-huge"), ["copy-huge: false"])
        self.assertEqual(self.trial("paste"), [f'paste: Some("{TEXT}")'])

    def sharing(self):
        self.assertEqual(self.trial("share"), ["share: true"])
        self.assertEqual(self.trial("share-huge"), ["share-huge: false"])
        [started] = self.take("java startActivity")
        self.assertIn("chooser android.intent.action.SEND text/plain [1. 11-15", started)

    def typing(self):
        def answer(*steps):
            self.process.send(*(command("dialog", *step) for step in steps))
            self.process.settle()
            return [line.removeprefix("log W Checkers: typed: ") for line in self.take("log W")]

        self.trial("line")
        # By now the app is dark, and so is Theme_DeviceDefault_Dialog_Alert.
        self.assertEqual(self.take("java showDialog"), [f"java showDialog Trial 10302d1 {TEXT}"])
        self.assertEqual(answer(["type", "李 Zoë 👑"], ["touch-outside"], ["enter"]), ['"李 Zoë 👑"'])
        self.trial("paragraph")
        self.assertEqual(answer(["enter"], ["type", "7 more"], ["ok"]), [f'"{TEXT}\\n7 more"'])
        self.trial("line")
        self.assertEqual(answer(["type", "no"], ["cancel"]), [])
        # A second question replaces the first, and an empty answer is an answer.
        self.trial("paragraph")
        self.trial("line")
        self.assertEqual(answer(["type"], ["ok"]), ['""'])
        # The mock fails if the dialog outlives its activity.
        self.trial("line")
        self.process.send("setprop debug.checkers.try nothing")
        self.destroy()
        self.launch()

    def cues(self):
        self.trial("cues")
        self.assertEqual([int(line.split()[1]) > 8000 for line in self.take("sound")], [True, True])
        # CONFIRM, 16, came with API 30.
        feedback = [int(line.split()[2]) for line in self.take("java performHapticFeedback")]
        self.assertEqual(feedback, [1, 16 if self.api_level >= 30 else 0])
        self.assertEqual(len(self.take("java openTrack")), 1)
        self.process.send("unplug-audio")
        self.assertEqual((self.trial("cues"), self.take("sound")), ([], []))
        self.process.send("plug-audio")
        self.trial("cues")
        self.assertEqual(len(self.take("sound")), 2)

    def failures(self):
        for method, trial, warning in [
            ("setPrimaryClip", "copy", "cannot copy"),
            ("getItemAt", "paste", "cannot paste"),
            ("startActivity", "share", "cannot share"),
            ("performHapticFeedback", "cues", "cannot vibrate"),
        ]:
            self.process.send(f"throw-from {method}")
            self.assertRegex("\n".join(self.trial(trial)), f"{warning}: .*{method}")
        self.process.send("throw-from nothing")

    def panic(self):
        with self.assertRaisesRegex(AssertionError, "died"):
            self.trial("panic")
        self.assertRegex(self.take("log F")[0], "Checkers: panicked at .*trial.rs.* a trial panic")
        # That is qemu's word on the abort.
        self.take("log I RustStdoutStderr: qemu")


class Services26(Services, PhoneTest):
    api_level, light_bars, dark_bars = 26, "java setSystemUiVisibility 8208", "java setSystemUiVisibility 0"


class Services36(Services, PhoneTest):
    api_level, light_bars, dark_bars = 36, "java setSystemBarsAppearance 24 24", "java setSystemBarsAppearance 0 24"


class Strictness(PhoneTest):
    api_level = 26

    def test_the_mock_refuses_a_call_that_its_android_is_too_old_for(self):
        self.boot(claimed_api_level=30)
        with self.assertRaisesRegex(AssertionError, "died"):
            self.launch()
            self.process.settle()
        self.assertRegex(self.take("fault")[0], "needs API 30")
