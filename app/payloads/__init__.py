"""Engine results as plain JSON, for the app and its exported pages alike."""
