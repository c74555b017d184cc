"""Views of operations, scenes and clues."""
