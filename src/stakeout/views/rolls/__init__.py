"""Views of rolls and the log."""
