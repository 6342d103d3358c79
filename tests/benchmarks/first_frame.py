"""The real program, which prints a line and ends as soon as its first frame is on the screen."""

import os
import sys
from importlib import import_module

from mazeviz.cli import main

if __name__ == "__main__":
    import_module("mazeviz.ui")  # which imports pygame as the program does
    pygame = import_module("pygame")
    flip = pygame.display.flip
    pygame.display.flip = lambda: (flip(), print(flush=True), os._exit(0))
    main(sys.argv[1:])
