"""The game clock, refreshes, and the ends of scenes, game sessions and operations."""
