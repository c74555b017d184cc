"""Panels for the game clock."""
