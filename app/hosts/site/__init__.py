"""The static site: the app's views, with their payloads worked out ahead. `web/site.js` is its other half."""
