"""What trains or runs many models to make a shipped figure."""
