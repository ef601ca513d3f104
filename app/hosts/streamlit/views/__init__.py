"""One file a page: choose, call the engine, draw."""
