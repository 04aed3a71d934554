"""Child processes, for the faults that a test must not bring upon its own."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run_module(name, *args):
    """What the module printed. It must end well."""
    command = [sys.executable, "-m", f"tests.faults.{name}", *map(str, args)]
    env = os.environ | {"OPENBLAS_NUM_THREADS": "1", "UMPIRE_DEBUG": "1"}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[-4000:]
    return done.stdout
