"""`python -m mazeviz` is the same program as `mazeviz`."""

import sys

from mazeviz.cli import main

if __name__ == "__main__":
    sys.exit(main())
