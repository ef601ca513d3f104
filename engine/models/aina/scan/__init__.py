"""Ways of running EntNet's recurrence that all give the same result."""
