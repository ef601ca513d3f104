"""The address, a visitor's work, shared caches and background jobs."""
