"""The real program, which prints a line and ends as soon as its first frame is on the screen."""

import os
import sys

import pygame

from mazeviz.cli import main

if __name__ == "__main__":
    flip = pygame.display.flip
    pygame.display.flip = lambda: (flip(), print(flush=True), os._exit(0))
    main(sys.argv[1:])
