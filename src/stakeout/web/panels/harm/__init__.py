"""Panels for harm and healing."""
