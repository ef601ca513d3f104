"""The parts of the app that run in the browser, and their adapters."""
