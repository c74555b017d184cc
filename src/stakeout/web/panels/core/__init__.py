"""Panels for what every subject shares."""
