"""Runs the tests with the oldest version of each library that pyproject.toml allows. Any arguments go to pytest.

The libraries are kept in build/oldest, or in the folder that UMPIRE_OLDEST names.
"""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
VENV = Path(os.environ.get("UMPIRE_OLDEST") or ROOT / "build" / "oldest").resolve()
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install() -> None:
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    oldest = [one.replace(">=", "==", 1) for one in needed]
    if not PYTHON.exists():
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    subprocess.run([*pip, *oldest, f"--requirement={HERE / 'requirements-test.txt'}"], check=True)


if __name__ == "__main__":
    try:
        install()
    except subprocess.CalledProcessError:
        sys.exit("The oldest libraries could not be installed. They may have no wheels for a Python newer than 3.11.")
    sys.exit(subprocess.call([PYTHON, "-P", "-m", "pytest", *sys.argv[1:]], cwd=ROOT))
