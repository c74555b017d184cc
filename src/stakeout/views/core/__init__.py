"""Views of what every subject shares."""
