"""The real program, which prints a line and ends as soon as its first frame is on the screen."""

import os
import sys
from importlib import import_module

from mazeviz.cli import main

if __name__ == "__main__":
    display = import_module("mazeviz.ui.display").Display
    show = display.show_frame
    display.show_frame = lambda self: (show(self), print(flush=True), os._exit(0))
    main(sys.argv[1:])
