"""Views of harm and healing."""
