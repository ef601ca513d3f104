"""Which words mention a person, and what the words alone say of who it is. Nothing here imports torch."""
