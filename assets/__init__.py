"""The cast, word vectors, published figures and our own scenes."""
