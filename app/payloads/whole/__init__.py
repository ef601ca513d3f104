"""The views of a whole text, as plain JSON."""
