"""The window, and the only importer of pygame."""

import os
import sys
from importlib import import_module

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # its greeting goes to standard output

# pygame imports pkg_resources if it can. That is slow, can print a warning, and is not needed.
if "pkg_resources" not in sys.modules:
    sys.modules["pkg_resources"] = None  # type: ignore[assignment]
    try:
        import_module("pygame")
    finally:
        del sys.modules["pkg_resources"]
