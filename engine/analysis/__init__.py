"""Tables computed from traces."""
