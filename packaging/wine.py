"""Tries Umpire with Windows' Python and Windows' wheels, on Linux, under Wine. The first use sets that up.

python3 packaging/wine.py test [ARGS]       runs pytest
python3 packaging/wine.py umpire [ARGS]     is the command `umpire`, so with no ARGS it opens the console
python3 packaging/wine.py bundle            builds the Windows bundle and its installer in dist/windows
python3 packaging/wine.py run PROGRAM ...   runs a Windows program, such as that installer, with no Python in reach

Everything is kept in ~/.cache/umpire-wine, or in the folder that UMPIRE_WINE names.
"""

import filecmp
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO

from installer import make_installer

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PLACE = Path(os.environ.get("UMPIRE_WINE") or Path.home() / ".cache" / "umpire-wine").resolve()
PREFIX, PYTHON, POPPLER = PLACE / "prefix", PLACE / "python", PLACE / "poppler"
WINDOWS = PREFIX / "drive_c" / "windows"

PYTHON_VERSION = "3.11"
QT = {"PySide6_Essentials": "6.8.3", "shiboken6": "6.8.3"}
"""The pinned Qt does not load under Wine 8."""

COMPILER = "x86_64-w64-mingw32-gcc"
NEEDS = {
    "wine": "Debian's wine and wine64",
    COMPILER: "Debian's gcc-mingw-w64-x86-64-win32",
    "makensis": "Debian's nsis",
    "micromamba": "micromamba",
}

OVERRIDES = (
    "ucrtbase=n,b",  # Microsoft's C runtime comes before Wine's.
    "mscoree,mshtml=",  # Wine would offer to download these.
    "mountmgr.sys=",  # Every look at a file would wait for it.
    "winedbg.exe=",  # A crash would wait for a click.
    "winemenubuilder.exe=",  # It would add what is installed to this desktop's own menus.
)

# Libraries written in Rust take random bytes from a DLL that Windows 10 has and Wine 8 lacks. It is never bundled.
RANDOM_BYTES = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T size) { return RtlGenRandom(buffer, size); }
"""


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def wine(*command: str | Path, **settings: str) -> int:
    """Under Wine, Python stops with "Invalid handle" unless all three of its streams are pipes."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    env.setdefault("WINEDEBUG", "-all")
    env |= {"WINEPREFIX": str(PREFIX), "WINEDLLOVERRIDES": ";".join(OVERRIDES)}
    pipe = subprocess.PIPE
    process = subprocess.Popen(["wine", *command], env=env | settings, stdin=pipe, stdout=pipe, stderr=pipe)
    streams = (process.stdout, sys.stdout), (process.stderr, sys.stderr)
    relays = [threading.Thread(target=relay, args=pair, daemon=True) for pair in streams]
    for one in relays:
        one.start()
    status = process.wait()
    for one in relays:
        one.join(1)  # Wine's own services keep the pipes open for a while.
    return status


def relay(source: IO[bytes], target: IO[str]) -> None:
    while data := os.read(source.fileno(), 65536):
        os.write(target.fileno(), data)


def python(*words: str | Path, tools: tuple[Path, ...] = ()) -> int:
    path = ";".join(on_windows(folder / "Library" / "bin") for folder in (PYTHON, *tools))
    return wine(PYTHON / "python.exe", *words, WINEPATH=path, PYTHONPATH=on_windows(ROOT))


def fetch(package: str, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    create = ["create", "--yes", "--quiet", "--platform=win-64", "--channel=conda-forge", f"--prefix={folder}"]
    subprocess.run(["micromamba", *create, package], stdout=sys.stderr, check=True)


def make_prefix() -> None:
    library = WINDOWS / "system32" / "bcryptprimitives.dll"
    if not (PREFIX / "system.reg").exists() and (wine("wineboot", "--init") or wine("winecfg", "-v", "win10")):
        sys.exit(f"Wine could not make {PREFIX}.")
    if not library.exists():
        subprocess.run([COMPILER, "-shared", "-xc", "-", "-o", library], input=RANDOM_BYTES, text=True, check=True)


def install_python() -> None:
    """It is installed afresh whenever the pins change."""
    lines = (line for name in ("", "-test", "-bundle") for line in pins_in(f"requirements{name}.txt"))
    pins = "\n".join(sorted({f"{name}=={QT.get(name, version)}" for name, version in lines}))
    stamp = PYTHON / "pins.installed"
    if stamp.exists() and stamp.read_text("utf-8") == pins:
        return
    fetch(f"python={PYTHON_VERSION}", PYTHON)
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # It is laid out for Linux, and Wine would take it for Lib.
    wheels = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:", "--no-compile"]
    install = [sys.executable, "-m", "pip", "install", "--quiet", f"--target={PYTHON / 'Lib' / 'site-packages'}"]
    subprocess.run([*install, *wheels, *pins.split()], stdout=sys.stderr, check=True)
    stamp.write_text(pins, "utf-8")


def install_c_runtime() -> None:
    """Windows 10 has Microsoft's own, which comes with this Python. Wine's lacks functions that numpy calls."""
    ours, theirs = PYTHON / "ucrtbase.dll", WINDOWS / "system32" / "ucrtbase.dll"
    if not filecmp.cmp(ours, theirs):
        theirs.unlink()
        shutil.copy2(ours, theirs)


def pins_in(name: str) -> list[list[str]]:
    return [pin.split("==") for pin in (HERE / name).read_text("utf-8").split()]


def test(words: tuple[str, ...]) -> int:
    if not (POPPLER / "Library" / "bin" / "pdftotext.exe").exists():
        fetch("poppler", POPPLER)
    return python("-P", "-m", "pytest", *words, tools=(POPPLER,))


def bundle() -> int:
    output, texts = ROOT / "dist" / "windows", Path("/usr/share/common-licenses")
    folders = {"output": output, "work": PLACE / "work", "licence-texts": texts}
    if status := python(HERE / "bundle.py", *(f"--{name}={on_windows(path)}" for name, path in folders.items())):
        return status
    # A Wine with no 32-bit half could not run the usual 32-bit installer.
    print(f"The installer is {make_installer('makensis', output / 'Umpire', PLACE / 'work', target='amd64-unicode')}")
    return 0


def main(verb: str = "", *words: str) -> int:
    if verb not in ("test", "umpire", "bundle", "run"):
        sys.exit(__doc__)
    if missing := [package for program, package in NEEDS.items() if not shutil.which(program)]:
        sys.exit(f"Install these first: {'; '.join(missing)}.")
    PLACE.mkdir(parents=True, exist_ok=True)
    make_prefix()
    install_python()
    install_c_runtime()
    if verb == "run":
        return wine(*words)
    if verb == "umpire":
        return python(HERE / "launch.py", *words)
    os.chdir(ROOT)
    return bundle() if verb == "bundle" else test(words)


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except subprocess.CalledProcessError as error:
        sys.exit(f"Setting up stopped, because {error.cmd[0]} failed.")
