"""Panels for rolls and the log."""
