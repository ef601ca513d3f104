"""Tables and pictures that a user takes away."""
