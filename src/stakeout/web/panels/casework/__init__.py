"""Panels for operations, scenes and clues."""
