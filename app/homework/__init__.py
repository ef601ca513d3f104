"""What a lesson asks that can be marked, the files in which students answer, and their marking."""
