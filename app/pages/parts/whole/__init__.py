"""The parts of the Whole texts page."""
