"""The baseline that only counts."""
