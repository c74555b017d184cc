"""Views of tests and spends."""
