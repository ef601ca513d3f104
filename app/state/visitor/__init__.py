"""What belongs to one visitor: the address, their work and their browser's copy of it."""
