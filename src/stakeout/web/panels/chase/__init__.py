"""Panels for chases."""
