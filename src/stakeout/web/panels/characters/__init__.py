"""Panels for agents and opponents."""
