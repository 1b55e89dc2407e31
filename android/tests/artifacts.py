"""The APK under test, and what is unpacked or compiled from it. android/check says where things are."""

import functools
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

APK = Path(os.environ["MOCK_APK"])
WORK = Path(os.environ["MOCK_WORK"])
ANDROID = Path(__file__).resolve().parents[1]
MOCK = ANDROID / "mock"
SCREENSHOTS = APK.parent / "screenshots"


def run(*command):
    """Runs a command and returns its output."""
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def fresh(name):
    """An empty folder."""
    shutil.rmtree(WORK / name, ignore_errors=True)
    (WORK / name).mkdir(parents=True)
    return WORK / name


@functools.cache
def library():
    with zipfile.ZipFile(APK) as apk:
        return Path(apk.extract("lib/arm64-v8a/libcheckers.so", fresh("apk")))


@functools.cache
def system():
    """A folder with the mock phone's program, a font, and Android's libraries, which leave their work to it."""
    folder = fresh("system")
    jni = Path(shutil.which("javac")).resolve().parents[1] / "include"
    gcc = "aarch64-linux-gnu-gcc"
    run(gcc, "-O2", "-Wall", "-Werror", "-rdynamic", f"-I{jni}", f"-I{jni}/linux", *MOCK.glob("*.c"),
        "-Wl,--no-as-needed", "-lm", "-o", folder / "phone")
    for symbols in (ANDROID / "symbols").glob("*.txt"):
        run(gcc, "-shared", "-nostdlib", "-xc", os.devnull, "-o", folder / f"{symbols.stem}.so")
    (folder / "fonts").mkdir()
    shutil.copy("/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-Regular.ttf", folder / "fonts")
    return folder
