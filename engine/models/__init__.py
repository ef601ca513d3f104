"""The models, what a run of one records, and how they are stored."""
