#!/usr/bin/env python3
"""Installs Umpire into .venv on first use, and runs it. This needs only Python's standard library.

python3 run.py            opens the console
python3 run.py test       runs the tests; any more arguments go to pytest
python3 run.py bench      runs the benchmark
python3 run.py bundle     builds the desktop bundle in dist/
python3 run.py ARGS       is the command `umpire ARGS`
"""

from __future__ import annotations

import ctypes
import importlib.util
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NO_NETWORK = re.compile(r"connection broken|Could not fetch URL|Max retries exceeded|timed out|HTTP error \d+", re.I)

DRAW_NOTHING = {"list", "rules", "odds", "roll", "check", "simulate", "show", "-h", "--help", "--version"}

# What is run here and not by `umpire`: the pins that each adds, and Python's arguments.
OWN = {
    "test": ("requirements-test", ["-P", "-m", "pytest", "-n", "auto", "--dist", "worksteal"]),
    "bench": ("requirements-test", ["-P", "-m", "tests.benchmarks"]),
    "bundle": ("requirements-bundle", ["packaging/bundle.py"]),
}

# What Qt loads on Linux, each with its Debian package: to draw at all, and then to open a window.
DRAWING = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}
WINDOWS_ON_X = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
# Any font will do for play. The tests check that text fits, so they need these.
FONTS = {"Inter": ("fonts-inter", "rsms-inter-fonts"), "DejaVuSans": ("fonts-dejavu-core", "dejavu-sans-fonts")}
# What the tests run, by Debian package, each with the names that its program may have.
TEST_PROGRAMS = {
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "poppler-utils": ("pdftotext",),
}


def say(message: str) -> None:
    """Standard output belongs to the command, whose JSON a program may be reading."""
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run([str(word) for word in command], stdout=sys.stderr, check=False).returncode == 0
    except OSError as error:
        say(f"{command[0]}: {error.strerror}")
        return False


def make_venv() -> bool:
    """Whether it had to be made."""
    if PYTHON.exists() and (any(VENV.glob("*.installed")) or any(PYTHON.parent.glob("pip*"))):
        return False
    if importlib.util.find_spec("ensurepip") is None:
        install_packages([f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"], [])
    say(f"Setting Umpire up in {VENV}. This happens once.")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"{VENV} could not be made. Check that its folder can be written to.")
    return True


class NotInstalled(Exception):
    """It says why."""


def pip_install(wanted: list[str]) -> str:
    """What pip said, if it failed. Nothing is compiled, since that takes tools which few laptops have."""
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary=:all:"]
    try:
        done = subprocess.run([*command, *wanted], capture_output=True, text=True, errors="replace", check=False)
    except OSError as error:
        return f"{PYTHON}: {error.strerror}"
    return (done.stderr.strip() or f"pip stopped with status {done.returncode}") if done.returncode else ""


def ranges(names: list[str]) -> list[str]:
    """What pyproject.toml allows in place of these files of pins."""
    import tomllib  # An older Python must get as far as being told that it is too old.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [project["optional-dependencies"][name.partition("-")[2]] for name in names if "-" in name]
    return [one for group in (project["dependencies"], *extras) for one in group]


def not_built(complaint: str) -> str:
    """The library that has no build for this machine. pip says the same when it cannot reach any at all."""
    found = re.search(r"No matching distribution found for ([^\s;]+)", complaint)
    return found[1] if found and not NO_NETWORK.search(complaint) else ""


def this_machine() -> str:
    mac, libc = platform.mac_ver()[0], " ".join(platform.libc_ver()).strip()
    system = f"macOS {mac}" if mac else platform.system() + f" with {libc}" * bool(libc)
    return f"Python {platform.python_version()} on {system} ({platform.machine()})"


def cause_of(complaint: str) -> str:
    if lacking := not_built(complaint):
        return f"{lacking} is not built for {this_machine()}. docs/install.md says which Python each system needs."
    if "No space left" in complaint or "not enough space" in complaint:
        return f"the disk that holds {VENV} is full."
    if "CERTIFICATE_VERIFY_FAILED" in complaint:
        return "the download's certificate could not be verified. Check this computer's date, and any proxy."
    if NO_NETWORK.search(complaint):
        return "they could not be downloaded. Check the network connection, and run this again."
    return "pip said:\n" + "\n".join(complaint.splitlines()[-12:])


def install_pins(names: list[str]) -> None:
    """Installs each file of pinned versions that is new, or has changed since it was installed."""
    pins = {name: (ROOT / "packaging" / f"{name}.txt").read_bytes() for name in names}
    stamps = {name: VENV / f"{name}.installed" for name in names}
    if all(stamp.exists() and stamp.read_bytes() == pins[name] for name, stamp in stamps.items()):
        return
    say("Installing the libraries that Umpire uses...")
    files = [f"--requirement={ROOT / 'packaging' / name}.txt" for name in names]
    complaint = pip_install(files)
    if complaint and (lacking := not_built(complaint)):
        say(f"{lacking} is not built for {this_machine()}. Taking the newest versions that are...")
        complaint = pip_install(ranges(names))
    if complaint:
        raise NotInstalled(cause_of(complaint))
    for name, stamp in stamps.items():
        stamp.write_bytes(pins[name])


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_fonts(family: str = "") -> bool:
    folders = ("/usr/share/fonts", "/usr/local/share/fonts")
    return any(any(Path(folder).rglob(f"{family}*.[ot]t[fc]")) for folder in folders)


def install_system_libraries(*, for_tests: bool = False, for_bundle: bool = False) -> None:
    wanted = {**DRAWING, **(WINDOWS_ON_X if for_bundle or os.environ.get("DISPLAY") else {})}
    missing = [library for library in wanted if not loads(library)]
    debian, rpm = [wanted[library] for library in missing], [f"{library}()(64bit)" for library in missing]
    for family, (on_debian, on_fedora) in FONTS.items():
        if not has_fonts(family if for_tests else ""):
            debian.append(on_debian)
            rpm.append(on_fedora)
    programs = [name for name, ways in TEST_PROGRAMS.items() if for_tests and not any(map(shutil.which, ways))]
    programs += ["binutils"] * (for_bundle and not shutil.which("objdump"))
    debian, rpm = debian + programs, rpm + programs
    if debian:
        install_packages(debian, rpm)


def install_packages(debian: list[str], rpm: list[str]) -> None:
    """Names the packages and installs them, asking first unless this is root with no terminal."""
    say(f"Umpire needs these system packages, by their Debian names: {' '.join(debian)}")
    root, terminal = os.geteuid() == 0, sys.stdin is not None and sys.stdin.isatty()
    if shutil.which("apt-get"):
        install = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "--no-install-recommends"]
        commands = [["apt-get", "update"], [*install, *debian]]
    else:
        commands = [["dnf", "install", "-y", *rpm]] if rpm and shutil.which("dnf") else []
    if commands and (agrees("Install them now? [Y/n]") if terminal else root):
        results = [succeeds(*([] if root else ["sudo"]), *command) for command in commands]
        if results[-1]:
            return
    say("They are not installed. If what follows fails, install them with your system's package manager.")


def agrees(question: str) -> bool:
    say(question)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")


def main(argv: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Umpire needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    first = next((word for word in argv if word != "--json"), "")
    own = OWN.get(argv[0] if argv else "")
    fresh = make_venv()
    try:
        install_pins(["requirements", own[0]] if own else ["requirements"])
    except NotInstalled as cause:
        if fresh:  # It would bind the next try to this Python.
            shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(f"The libraries could not be installed: {cause}")
    if sys.platform.startswith("linux") and first not in DRAW_NOTHING:
        install_system_libraries(for_tests=first == "test", for_bundle=first == "bundle")
    if own:
        os.chdir(ROOT)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Each process that they start would compile all afresh.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, (str(ROOT), os.environ.get("PYTHONPATH"))))
    # -P: a folder named `ui` where the user happens to be is not ours.
    command = [str(PYTHON), *([*own[1], *argv[1:]] if own else ["-P", "-m", "ui", *argv])]
    if os.name == "posix":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
