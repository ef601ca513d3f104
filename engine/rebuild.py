"""`python -m entityscope.engine.rebuild [PART ...]` rebuilds what is shipped precomputed."""

import sys

from entityscope.engine.studies.rebuild import main

if __name__ == "__main__":
    main(sys.argv[1:])
