"""Panels for fights."""
