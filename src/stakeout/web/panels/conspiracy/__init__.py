"""Panels for the conspiracy and the agents' lives."""
