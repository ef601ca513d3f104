"""Reader, our model for anyone's text. `reader.py` is the model; the other files feed it and look back at it."""
