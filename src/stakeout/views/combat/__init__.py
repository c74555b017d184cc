"""Views of fights."""
