"""Plain text, told apart by how it is laid out: scripts, plays, chats and prose."""
