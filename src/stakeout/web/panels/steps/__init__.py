"""Stat blocks, the editor of steps, and the library."""
