"""bAbI stories, and the EntNet of Henaff et al. (2017) that reads them."""
