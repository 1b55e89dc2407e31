"""The APK under test, and what is unpacked or compiled from it. android/check says where things are."""

import functools
import os
import platform
import shutil
import subprocess
import zipfile
from pathlib import Path

APK = Path(os.environ["MOCK_APK"])
WORK = Path(os.environ["MOCK_WORK"])
ABI = os.environ["MOCK_ABI"]
ANDROID = Path(__file__).resolve().parents[1]
MOCK = ANDROID / "mock"
SCREENSHOTS = APK.parent / "screenshots"
PROCESSOR = {"arm64-v8a": "aarch64", "x86_64": "x86_64"}[ABI]
# What runs the library's code, if this machine cannot.
EMULATOR = [] if PROCESSOR == platform.machine() else [f"qemu-{PROCESSOR}", "-L", f"/usr/{PROCESSOR}-linux-gnu"]
if EMULATOR and PROCESSOR == "aarch64":
    EMULATOR += ["-cpu", "cortex-a53"]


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
        return Path(apk.extract(f"lib/{ABI}/libcheckers.so", fresh("apk")))


@functools.cache
def system():
    """A folder with the mock phone's program, a font, and Android's libraries, which leave their work to it."""
    folder = fresh("system")
    jni = Path(shutil.which("javac")).resolve().parents[1] / "include"
    gcc = f"{PROCESSOR}-linux-gnu-gcc"
    run(gcc, "-O2", "-Wall", "-Werror", "-rdynamic", f"-I{jni}", f"-I{jni}/linux", *MOCK.glob("*.c"),
        "-Wl,--no-as-needed", "-lm", "-o", folder / "phone")
    for symbols in (ANDROID / "symbols").glob("*.txt"):
        run(gcc, "-shared", "-nostdlib", "-xc", os.devnull, "-o", folder / f"{symbols.stem}.so")
    (folder / "fonts").mkdir()
    shutil.copy("/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-Regular.ttf", folder / "fonts")
    return folder


@functools.cache
def classes():
    """A folder with the stand-ins for Android's classes, and with the APK's dex as app.jar, translated for a JVM."""
    folder = fresh("classes")
    # Debian installs it for the system's own Python.
    run("env", "PYTHON=/usr/bin/python3", "enjarify", "--fast", APK, "-o", folder / "app.jar")
    run("javac", "-d", folder, *MOCK.glob("java/**/*.java"))
    return folder
