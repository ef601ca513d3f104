"""Recipes, the training loop and word vectors."""
