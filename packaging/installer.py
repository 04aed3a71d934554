"""Packs a Windows bundle into its installer, with NSIS, which runs on Linux as well."""

import subprocess
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent


def make_installer(makensis: str, bundle: Path, work: Path, *, target: str = "") -> Path:
    """`work` is where the bundle was built, and holds its icon."""
    version = tomllib.loads((HERE.parent / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    output = bundle.with_name(f"Umpire-{version}-setup.exe")
    values = {"VERSION": version, "BUNDLE": bundle, "OUTPUT": output, "ICON": work / "umpire.ico", "TARGET": target}
    defined = [f"-D{name}={value}" for name, value in values.items() if value]
    subprocess.run([makensis, "-V2", "-WX", *defined, HERE / "desktop" / "installer.nsi"], check=True)
    return output
