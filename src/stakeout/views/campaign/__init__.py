"""Views of the campaign as a whole."""
