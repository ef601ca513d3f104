"""A lesson's file, its figures and its names."""
