"""Builds the wheel, installs it away from the checkout, and opens a game with it. The libraries are borrowed."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOMES = {"umpire": "umpire", "ui": "ui", "data": "umpire/_data"}

OPEN_THE_CONSOLE = """
import sys
from importlib.metadata import entry_points
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

(command,) = entry_points(group="console_scripts", name="umpire")
main, app = command.load(), QApplication([])
assert sys.modules[main.__module__].__file__.startswith(sys.argv[1])

def close_once_running():
    if app.thread().loopLevel():  # Timers also fire earlier, while the window comes up.
        playing = any(getattr(window, "session", None) for window in app.topLevelWidgets())
        app.closeAllWindows()
        app.exit(0 if playing else 1)

(timer := QTimer()).timeout.connect(close_once_running)
timer.start(10)
sys.exit(main(["hollywood/sentry-post"]) or main(["report", sys.argv[2], "--as", "umpire", "-o", "report.html"]))
"""


def missing_from(site: Path) -> list[Path]:
    files = ((folder, path) for folder in HOMES for path in (ROOT / folder).rglob("*.*"))
    kept = ((folder, path) for folder, path in files if path.is_file() and "__pycache__" not in path.parts)
    return [path for folder, path in kept if not (site / HOMES[folder] / path.relative_to(ROOT / folder)).is_file()]


def python(*words: str | Path, cwd: Path, **settings: str | Path) -> None:
    env = os.environ | {name: str(value) for name, value in settings.items()}
    subprocess.run([sys.executable, *words], cwd=cwd, env=env, stdout=subprocess.DEVNULL, check=True)


def check(folder: Path) -> None:
    site, home = folder / "site", folder / "home"
    python("-m", "hatchling", "build", "--target=wheel", f"--directory={folder}", cwd=ROOT)
    (wheel,) = folder.glob("*.whl")
    install = ["install", "--no-deps", "--no-index", "--no-compile", "--disable-pip-version-check"]
    python("-m", "pip", *install, f"--target={site}", wheel, cwd=folder, PIP_ROOT_USER_ACTION="ignore")
    if missing := missing_from(site):
        sys.exit(f"The wheel lacks {', '.join(map(str, missing))}")
    away = {"PYTHONPATH": site, "UMPIRE_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
    python("-c", OPEN_THE_CONSOLE, site, home / "games" / "sentry-post.umpire", cwd=folder, **away)
    if (faults := home / "faults.log").exists():
        sys.exit(faults.read_text("utf-8"))
    print(f"{wheel.name} is whole, and runs the console.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        check(Path(name).resolve())
