"""The corpora that the product knows: their casts, their splits and their download."""
