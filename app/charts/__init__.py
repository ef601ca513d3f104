"""Figures drawn from finished tables."""
