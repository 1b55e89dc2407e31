"""One run of the mock phone's program under qemu: its commands, its reports and its use of the processor."""

import queue
import subprocess
import threading
import time
from pathlib import Path
from typing import NamedTuple

import artifacts

# Far more than anything takes, so that a busy machine fails nothing.
PATIENCE = 600


class State(NamedTuple):
    frames: int
    wakeups: int
    asleep: int


class Process:
    def __init__(self, api_level, data, screen):
        system = artifacts.system()
        # Every line reported, other than the answers to commands.
        self.reports = []
        self._answers = queue.Queue()
        self._child = subprocess.Popen(
            ["qemu-aarch64", "-cpu", "cortex-a53", "-L", "/usr/aarch64-linux-gnu", "-E", f"LD_LIBRARY_PATH={system}",
             "-E", f"ANDROID_ROOT={system}", system / "phone", str(api_level), artifacts.MOCK / "java_api.txt",
             artifacts.library(), data, screen],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, cwd=artifacts.WORK,
        )
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        for line in self._child.stdout:
            line = line.decode(errors="replace").rstrip("\n")
            if line.startswith("ok "):
                self._answers.put(State(*map(int, line.split()[1:])))
            else:
                self.reports.append(line)
        self._answers.put(None)

    def send(self, *commands):
        """Has each command obeyed, and returns the state after the last."""
        for command in commands:
            try:
                self._child.stdin.write(command.encode() + b"\n")
                state = self._answers.get(timeout=PATIENCE)
            except BrokenPipeError:
                self._reader.join()
                state = None
            assert state, self._complaint(f"the process died (at `{command}`)")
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
            return before.asleep and all(thread[0] == "S" for thread in self._threads()) and self.send("state") == before

        self.wait_until(is_at_rest, "the app is at rest")

    def processor_ticks(self):
        return sum(int(thread[11]) + int(thread[12]) for thread in self._threads())

    def thread_count(self):
        return len(self._threads())

    def _threads(self):
        """The fields of each thread's /proc/PID/stat, from its state on."""
        while True:
            try:
                tasks = Path(f"/proc/{self._child.pid}/task").iterdir()
                return [(task / "stat").read_text().rpartition(")")[2].split() for task in tasks]
            except (FileNotFoundError, ProcessLookupError):
                assert self._child.poll() is None, self._complaint("the process died")

    def kill(self):
        self._child.kill()
        self._child.wait()
        self._reader.join()
        self._child.stdin.close()
        self._child.stdout.close()

    def _complaint(self, text):
        return "\n    ".join([f"{text}. Its last reports:", *self.reports[-12:]])
