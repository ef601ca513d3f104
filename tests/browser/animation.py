"""`python -m browser.animation`, the released name of `python -m benchmarks.animation`."""

from benchmarks.animation import main

if __name__ == "__main__":
    main()
