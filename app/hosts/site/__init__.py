"""The static site: every page that needs no engine, worked out ahead, in a folder."""
