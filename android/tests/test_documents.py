"""Files and text that other apps hand over, and files that the player picks or saves."""

from phone import PhoneTest
from process import command

TEXT = "1. 11-15 23-19 {Très bien 👑}"
# More than an intent could carry, and no multiple of the copying buffer.
GAMES = b"1. 11-15 23-19 *\n" * 200_001
LAUNCHED_FROM_HISTORY = 0x100000


class Documents(PhoneTest):
    def document(self, name, contents):
        path = self.folder / "documents" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
        return path

    def inbox(self):
        """Each file's name after its time, and its contents, oldest first."""
        self.process.settle()
        return [(path.name.lstrip("0123456789"), path.read_bytes()) for path in sorted(self.data.glob("inbox/*"))]


class Arriving(Documents):
    """The app is kept in the background, so that what arrives stays in the inbox."""

    def setUp(self):
        super().setUp()
        self.start()
        self.process.send("pause")

    def receive(self, *intent):
        self.process.send(command("new-intent", *intent))
        self.process.settle()

    def test_a_document_arrives_whole_under_its_own_name(self):
        games = self.document("Tinsley 1.5.PDN", GAMES)
        self.receive("VIEW", "data", f"content:{games}")
        self.receive("SEND", "stream", f"content:{games}", "text", "A caption")
        self.receive("VIEW", "data", f"content:{self.document('..|games|' + '王' * 70, b'1')}")
        self.receive("SEND", "text", TEXT)
        self.process.send("throw-from query")
        self.receive("VIEW", "data", f"content:{games}")
        names, contents = zip(*self.inbox())
        self.assertEqual(names, ("-Tinsley 1.5.pdn", "-Tinsley 1.5.pdn", f"-.. games {'王' * 47}.pdn", ".txt", ".pdn"))
        self.assertTrue(contents == (GAMES, GAMES, b"1", TEXT.encode(), GAMES))

    def test_a_document_that_cannot_be_read_leaves_nothing_behind(self):
        games = self.document("games.pdn", GAMES)
        addresses = [f"content:{games}.missing", "content:breaks", f"file:{games}"]
        for intent in [*(["VIEW", "data", address] for address in addresses), ["VIEW"], ["SEND"]]:
            self.receive(*intent)
            self.assertEqual((self.take("java toast"), len(self.take("log W"))), (["java toast not_opened"], 1), intent)
            self.assertEqual(self.inbox(), [])

    def test_an_endless_document_is_cut_just_past_the_games_limit(self):
        self.receive("VIEW", "data", "content:/dev/zero")
        [path] = self.data.glob("inbox/*.pdn")
        self.assertIn(path.stat().st_size, range((64 << 20) + 1, 65 << 20))
        path.unlink()


class Importing(Documents):
    def game(self, move):
        return f'[Event "Club"]\n[Black "Ann"]\n[White "Bob"]\n1. {move} 22-17 *\n'

    def address(self, move):
        return f"content:{self.document(f'{move}.pdn', self.game(move).encode())}"

    def is_stored(self, move):
        self.process.settle()
        stored = [path for folder in ("games", "collections") for path in self.data.glob(f"{folder}/**/*") if path.is_file()]
        return any(move in path.read_text() for path in stored)

    def test_at_launch_while_running_and_from_the_picker(self):
        self.launch("VIEW", "data", self.address("9-13"))
        self.assertTrue(self.is_stored("9-13"))
        self.hand_over("VIEW", "data", self.address("10-14"))
        self.assertTrue(self.is_stored("10-14"))
        self.process.send("setprop debug.checkers.try pick", "unfocus", "focus")
        self.process.settle()
        self.assertEqual(self.take("java startActivityForResult"),
                         ["java startActivityForResult android.intent.action.OPEN_DOCUMENT */* android.intent.category.OPENABLE[]"])
        self.leave()
        self.process.send("result cancel", command("result", self.address("11-16")))
        self.come_back()
        self.assertTrue(self.is_stored("11-16"))
        self.look("imported")
        self.assertEqual(self.inbox(), [])

    def test_shared_text_is_imported(self):
        self.launch("SEND", "text", self.game("12-16"))
        self.assertTrue(self.is_stored("12-16"))
        self.assertEqual(self.inbox(), [])

    def test_an_old_intent_is_not_imported_again(self):
        self.launch("VIEW", "data", self.address("9-13"), restored=True)
        self.destroy()
        self.launch("VIEW", "data", self.address("9-13"), "flags", LAUNCHED_FROM_HISTORY)
        self.assertFalse(self.is_stored("9-13"))


class Saving(Documents):
    def ask(self):
        for value in "nothing", "save":
            self.process.send(f"setprop debug.checkers.try {value}", "unfocus", "focus")
            self.process.settle()

    def save_to(self, path):
        self.ask()
        self.process.send(command("result", f"content:{path}"))
        self.process.settle()
        return self.take("java toast")

    def test_a_longer_file_is_replaced_even_on_a_drive_that_refuses_to_empty_it(self):
        self.launch()
        for name in "games.pdn", "drive/games.pdn":
            path = self.document(name, GAMES * 2)
            self.assertEqual(self.save_to(path), ["java toast saved"])
            self.assertTrue(path.read_text(encoding="utf-8") == TEXT * 100_000)
        self.assertIn("CREATE_DOCUMENT application/octet-stream android.intent.category.OPENABLE[trial.pdn]",
                      self.take("java startActivityForResult")[0])
        self.assertEqual(list(self.data.glob("outbox/*")), [])

        self.assertEqual(self.save_to(self.folder), ["java toast not_saved"])
        self.process.send("remove-picker")
        self.ask()
        self.assertEqual((self.take("java toast"), len(self.take("log W"))), (["java toast not_saved"], 2))
