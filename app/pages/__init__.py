"""What each page shows, written once for every host."""
