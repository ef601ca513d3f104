"""Finished parts of pages, which the lesson shows too."""
