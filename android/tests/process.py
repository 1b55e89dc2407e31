"""One process of the app: its commands, its reports and its use of the processor.

It is really two, which live and die together: a JVM that runs the activity, and a program that runs the library.
"""

import os
import queue
import subprocess
import threading
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import artifacts

# Far more than anything takes, so that a busy machine fails nothing.
PATIENCE = 600


class State(NamedTuple):
    frames: int
    wakeups: int
    asleep: int
    java_calls: int


def command(*words):
    """A command whose words may hold anything."""
    return " ".join(quote(str(word), safe="") for word in words)


def _die_together(first, second):
    first.wait()
    second.kill()


class Process:
    def __init__(self, api_level, folder, system, claimed_api_level=None):
        classes, data = artifacts.classes(), folder / "files"
        # Every line reported, other than the answers to commands.
        self.reports = []
        self._answers = queue.Queue()
        # They share a pipe, so that their reports come in order.
        reading, writing = os.pipe()
        (folder / "link").unlink(missing_ok=True)
        self._java = subprocess.Popen(
            ["java", "-Xverify:all", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", f"-Dapi={api_level}",
             f"-Dclaimed-api={claimed_api_level or api_level}", f"-Dfiles={data}", "-cp", f"{classes}:{classes}/app.jar",
             "mock.Device", classes / "app.jar", "org.checkers.app.GameActivity"],
            stdin=subprocess.PIPE, stdout=writing, bufsize=0, cwd=folder, env={**os.environ, "LC_ALL": "C.UTF-8"},
        )
        self._output = open(reading, errors="replace", encoding="utf-8")
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self._wait_for_link(folder / "link")
        self._child = subprocess.Popen(
            [*artifacts.EMULATOR, artifacts.system() / "phone", str(api_level), artifacts.MOCK / "java_api.txt",
             artifacts.library(), data, folder / "screen"],
            stdin=subprocess.DEVNULL, stdout=writing, cwd=folder,
            env={**os.environ, "LD_LIBRARY_PATH": artifacts.system(), "ANDROID_ROOT": system},
        )
        os.close(writing)
        for first, second in (self._child, self._java), (self._java, self._child):
            threading.Thread(target=_die_together, args=(first, second), daemon=True).start()

    def _wait_for_link(self, link):
        while not link.exists():
            assert self._java.poll() is None, self._complaint("the JVM did not start")
            time.sleep(0.02)

    def _read(self):
        for line in self._output:
            line = line.rstrip("\n")
            if line.startswith("ok "):
                self._answers.put(State(*map(int, line.split()[1:])))
            else:
                self.reports.append(line)
        self._answers.put(None)

    def send(self, *commands):
        """Has each command obeyed, and returns the state after the last."""
        for line in commands:
            try:
                self._java.stdin.write(line.encode() + b"\n")
                state = self._answers.get(timeout=PATIENCE)
            except BrokenPipeError:
                self._reader.join()
                state = None
            assert state, self._complaint(f"the process died (at `{line[:80]}`)")
        return state

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.send("state")
            assert time.monotonic() < deadline, self._complaint(f"gave up waiting until {what}")
            time.sleep(0.05)

    def settle(self):
        """Waits until every thread sleeps, with no frame or timer due."""

        def is_at_rest():
            before = self.send("state")
            time.sleep(0.05)
            threads = self._threads(self._child) + self._threads(self._java)
            return before.asleep and all(thread[0] == "S" for thread in threads) and self.send("state") == before

        self.wait_until(is_at_rest, "the app is at rest")

    def processor_ticks(self):
        return sum(int(thread[11]) + int(thread[12]) for thread in self._threads(self._child))

    def thread_count(self):
        return len(self._threads(self._child))

    def _threads(self, process):
        """The fields of each thread's /proc/PID/stat, from its state on."""
        while True:
            try:
                tasks = Path(f"/proc/{process.pid}/task").iterdir()
                return [(task / "stat").read_text().rpartition(")")[2].split() for task in tasks]
            except (FileNotFoundError, ProcessLookupError):
                assert process.poll() is None, self._complaint("the process died")

    def kill(self):
        self._child.kill()
        self._java.wait()
        self._reader.join()
        self._java.stdin.close()
        self._output.close()

    def _complaint(self, text):
        return "\n    ".join([f"{text}. Its last reports:", *self.reports[-12:]])
