"""What training says of a known cast, and who of it might be meant in a scene. Tracker, Reader and Rules read it."""
