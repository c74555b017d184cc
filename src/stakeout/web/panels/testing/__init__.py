"""Panels for tests and spends."""
