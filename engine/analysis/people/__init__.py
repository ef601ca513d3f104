"""Whole texts: who speaks, who is spoken to and who is spoken of, from the first scene to the last."""
