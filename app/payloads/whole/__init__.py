"""The components of a whole text, as plain JSON."""
