"""What several pages share, and the parts of the longer ones."""
