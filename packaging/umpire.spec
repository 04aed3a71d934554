# PyInstaller's recipe, which bundle.py runs. It makes a folder and not one file, so that Qt can be replaced.

import os
import sys
from pathlib import Path

HERE = Path(SPECPATH)
ROOT, WORK = HERE.parent, Path(os.environ["UMPIRE_WORK"])
sys.path[:0] = [str(HERE), str(ROOT)]

from licences import add_system_texts

from umpire import __version__

# Qt offers its virtual keyboard under the GPL alone. The rest would be megabytes that the console never loads.
UNUSED_QT = ("virtualkeyboard", "qt6quick", "qt6qml", "qt6pdf", "qpdf", "qgtk3", "translations", "opengl32sw")
# On Linux these must be the ones that the machine's own graphics driver and fonts were made for.
THE_MACHINES_OWN = ("libstdc++", "libgcc_s", "libfontconfig", "libfreetype", "libxkbcommon.so", "libxkbcommon-x11")

own = [path for package in ("ui", "umpire") for path in (ROOT / package).rglob("*.*") if "__pycache__" not in path.parts]
# Games are imported by name, so every module is listed.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for path in own if path.suffix == ".py"
]
datas = [(str(path), str(path.parent.relative_to(ROOT))) for path in own if path.suffix != ".py"]

analysis = Analysis(
    [str(HERE / "launch.py")],
    pathex=[str(ROOT)],
    hiddenimports=modules,
    datas=[*datas, (str(ROOT / "data"), "umpire/_data")],
    excludes=["hypothesis", "mypy", "pydantic.mypy", "pydantic.v1", "pytest", "rich", "setuptools", "tkinter", "readline"],
)


def wanted(entry):
    name = entry[0].lower()
    left_to_the_machine = sys.platform == "linux" and name.startswith(THE_MACHINES_OWN)
    return not any(word in name for word in UNUSED_QT) and not left_to_the_machine


def needed(entries):
    """Drops the system's libraries that only a dropped plug-in asked for."""
    if sys.platform != "linux":
        return entries
    from PyInstaller.depend.bindepend import get_imports

    borrowed = [entry for entry in entries if entry[1].startswith(("/usr/lib", "/lib")) and ".cpython" not in entry[0]]
    kept = [entry for entry in entries if entry not in borrowed or "libpython" in entry[0]]
    used = {name for entry in kept if entry[2] != "SYMLINK" for name, _ in get_imports(entry[1])}
    return kept + [entry for entry in borrowed if entry[0] in used and entry not in kept]


def described():
    """What Windows calls the program, as when its firewall asks about it."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    words = {"FileDescription": "Umpire", "ProductName": "Umpire", "ProductVersion": __version__}
    table = info.StringTable("080904B0", [info.StringStruct(*pair) for pair in words.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0809, 0x04B0])])  # British English, in Unicode.
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


binaries = needed(list(filter(wanted, analysis.binaries)))
add_system_texts(WORK / "licences", [source for _, source, _ in binaries])

icon = {"win32": str(WORK / "umpire.ico"), "darwin": str(WORK / "umpire.icns")}.get(sys.platform)
# On Windows a program either brings a terminal or cannot print in one, so there are two, as with python and pythonw.
in_a_terminal = {"umpire": True, "umpirew": False} if sys.platform == "win32" else {"umpire": False}
code, version = PYZ(analysis.pure), described() if sys.platform == "win32" else None
programs = [
    EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, version=version)
    for name, console in in_a_terminal.items()
]
licences = Tree(str(WORK / "licences"), "licences")
folder = COLLECT(*programs, binaries, list(filter(wanted, analysis.datas)), licences, name="Umpire")

if sys.platform == "darwin":
    GAME = "org.umpire.game"
    BUNDLE(
        folder,
        name="Umpire.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.umpire.console",
        info_plist={
            "NSLocalNetworkUsageDescription": "Players' phones join the game over the local network.",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": "Umpire game", "CFBundleTypeRole": "Editor", "LSItemContentTypes": [GAME]}
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": GAME,
                    "UTTypeDescription": "Umpire game",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["umpire", "umpirepack"]},
                }
            ],
        },
    )
