"""What Tracker is told about each slot at each mention. Every feature has a name, and none reads a gold answer."""
