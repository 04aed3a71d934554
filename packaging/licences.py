"""Gathers, from what is installed, the licences of everything that goes into a bundle."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, version
from pathlib import Path

PINS = Path(__file__).with_name("requirements.txt")
LEGAL = re.compile(r"licen[cs]e|copying|notice|authors|\.spdx$", re.IGNORECASE)
SYSTEM_TEXTS = (Path("/usr/share/common-licenses"), Path("/usr/share/licenses"))
GNU_TITLES = {"LGPL-3.0.txt": "GNU LESSER GENERAL PUBLIC LICENSE", "GPL-3.0.txt": "GNU GENERAL PUBLIC LICENSE"}

NOTICE = """\
Umpire uses Qt and Qt for Python (PySide6 and Shiboken6) {qt}, copyright The Qt Company Ltd. and other contributors,
under the GNU Lesser General Public License, version 3. Its text is in LGPL-3.0.txt, and that of the GNU General Public
License, which it builds on, in GPL-3.0.txt. The .spdx files list the third-party code within Qt.

Those libraries are unmodified, and are loaded from the separate files in this bundle's PySide6 and shiboken6 folders.
You may replace them with your own builds, and may reverse-engineer Umpire to debug such changes. The same holds for
GEOS, which Shapely uses under version 2.1 of that licence, and for libheif and libde265, which read HEIC pictures
under version 3.

Their source code is at:
    https://download.qt.io/official_releases/qt/
    https://download.qt.io/official_releases/QtForPython/
    https://libgeos.org/
    https://github.com/strukturag/libheif
    https://github.com/strukturag/libde265

The folders here hold the licences of Python, of the system's libraries that were bundled, and of:
{libraries}
"""


def gather(folder: Path, texts: Path | None) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, title in GNU_TITLES.items():
        shutil.copyfile(_gnu_text(title, [texts] if texts else SYSTEM_TEXTS), folder / name)
    names = [pin.partition("==")[0] for pin in PINS.read_text("utf-8").split()]
    libraries = [distribution(name) for name in (*names, "pyinstaller")]
    for library in libraries:
        _copy_texts(library, folder / library.name)
    pythons = (Path(home, "LICENSE.txt") for home in (sysconfig.get_path("stdlib"), sys.base_prefix))
    for path in filter(Path.is_file, pythons):
        _copy(path, folder / "Python" / path.name)
    _copy_condas_texts(folder / "system")
    listed = "\n".join(f"    {one.name} {one.version}" for one in libraries)
    (folder / "README.txt").write_text(NOTICE.format(qt=version("shiboken6"), libraries=listed), "utf-8")


def add_system_texts(folder: Path, binaries: Iterable[str]) -> None:
    """On Linux a bundle also takes libraries from the system. Debian's kin say which package each is from."""
    names = [f"*/{Path(one).name}" for one in binaries if one.startswith(("/usr/lib", "/lib"))]
    if names and shutil.which("dpkg-query"):
        owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True, check=False).stdout
        for package in {line.partition(":")[0] for line in owners.splitlines()}:
            if (text := Path("/usr/share/doc", package, "copyright")).is_file():
                _copy(text, folder / "system" / f"{package}.txt")


def _copy_condas_texts(folder: Path) -> None:
    """A Python from conda has SQLite, OpenSSL and the C runtime as packages, whose texts stay in conda's cache."""
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_text("utf-8"))
        if (texts := Path(package["extracted_package_dir"], "info", "licenses")).is_dir():
            shutil.copytree(texts, folder / package["name"])


def _gnu_text(title: str, folders: Iterable[Path]) -> Path:
    """Qt's own wheels do not hold these texts."""
    for path in (path for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()):
        if " ".join(path.read_text("utf-8", "replace")[:300].split()).startswith(f"{title} Version 3"):
            return path
    sys.exit(f"Qt may not be passed on without the {title}, version 3. Name its folder with --licence-texts.")


def _copy_texts(library: Distribution, folder: Path) -> None:
    """A library that ships no text has its licence named in its metadata."""
    described = [file for file in library.files or () if file.parts[0].endswith(".dist-info")]
    texts = [file for file in described if LEGAL.search("/".join(file.parts[1:]))]
    for file in texts or [file for file in described if file.name == "METADATA"]:
        _copy(Path(file.locate()), folder.joinpath(*file.parts[1:]))


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
