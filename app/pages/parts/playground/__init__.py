"""The parts of the Playground."""
