"""Every figure that the docs give for Reader."""
