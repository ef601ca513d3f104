"""`python -m entityscope.app.cli` is the `entityscope` command."""

import sys

from entityscope.app.cli import main

if __name__ == "__main__":
    sys.exit(main())
