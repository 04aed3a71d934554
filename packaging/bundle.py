"""Builds the desktop bundle for the system that it runs on. `python3 run.py bundle` installs what it needs first."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from installer import make_installer
from licences import gather
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

HERE = Path(__file__).resolve().parent
ICON = HERE.parent / "ui" / "art" / "icon.svg"
BESIDE = {"linux": ("add-to-desktop.sh", "umpire.desktop.in", "umpire.xml"), "win32": ("terminal.cmd",)}


def draw_icon(path: Path) -> None:
    reader = QImageReader(str(ICON))
    reader.setScaledSize(QSize(256, 256))
    if not reader.read().save(str(path)):
        sys.exit(f"Qt could not write {path}.")


def build(output: Path, work: Path, texts: Path | None) -> Path:
    work.mkdir(parents=True, exist_ok=True)
    gather(work / "licences", texts)
    for kind in ("ico", "icns"):
        draw_icon(work / f"umpire.{kind}")
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", f"--distpath={output}", f"--workpath={work}"]
    subprocess.run([*command, HERE / "umpire.spec"], env=os.environ | {"UMPIRE_WORK": str(work)}, check=True)
    if sys.platform == "darwin":
        return output / "Umpire.app"
    bundle = output / "Umpire"
    shutil.move(bundle / "_internal" / "licences", bundle)
    if sys.platform == "linux":
        shutil.copy(ICON, bundle / "umpire.svg")
    for name in BESIDE.get(sys.platform, ()):
        shutil.copy(HERE / "desktop" / name, bundle)
    return bundle


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py bundle", description=__doc__)
    parser.add_argument("--output", type=Path, default=HERE.parent / "dist", help="dist/ unless given")
    parser.add_argument("--work", type=Path, default=HERE.parent / "build", help="build/ unless given")
    parser.add_argument("--licence-texts", type=Path, metavar="FOLDER", help="holds the GNU LGPL 3 and GPL 3")
    args = parser.parse_args()
    made = build(args.output.resolve(), args.work.resolve(), args.licence_texts)
    print(f"The bundle is {made}")
    if sys.platform == "win32" and (makensis := shutil.which("makensis")):
        print(f"The installer is {make_installer(makensis, made, args.work.resolve())}")
