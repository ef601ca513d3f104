"""`python -m browser.load`, the released name of `python -m benchmarks.load`."""

import sys

from benchmarks.load import main

if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
