"""Panels for Stitches, stunning and time travel."""
