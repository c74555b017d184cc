"""Views of chases."""
