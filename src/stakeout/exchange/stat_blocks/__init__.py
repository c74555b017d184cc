"""Opponents as books and blogs print them."""
