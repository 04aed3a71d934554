"""Where the bundle starts."""

import os
import sys

from ui.cli import main

if __name__ == "__main__":
    if sys.platform == "linux":
        # A PDF viewer that the console opens must not load the bundle's libraries. Our own workers set this up anew.
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    sys.exit(main())
