"""The papers' claims as experiments: one file for each group of claims."""
