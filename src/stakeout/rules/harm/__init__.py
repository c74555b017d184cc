"""Harm to body and mind, and its healing."""
