"""The three models of Aina et al. (2019)."""
