"""Tracker, our model with one small rule for every slot."""
