"""Panels for the campaign as a whole."""
