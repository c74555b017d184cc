"""The table in a browser: the server, its guards, and screens rendered from each seat's view."""
