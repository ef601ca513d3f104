"""Checkpoints, and the tensor files that they are made of."""
