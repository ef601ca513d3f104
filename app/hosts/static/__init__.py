"""Pages that are worked out ahead, for the site, the offline page and the notebook. `web/hosts/static/` draws them."""
