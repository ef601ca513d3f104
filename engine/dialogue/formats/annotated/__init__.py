"""Files that bring their own words, mentions and answers."""
