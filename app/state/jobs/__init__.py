"""Heavy work, done in turn in the background."""
