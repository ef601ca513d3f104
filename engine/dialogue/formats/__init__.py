"""One reader or writer a format, and the table that picks among them."""
