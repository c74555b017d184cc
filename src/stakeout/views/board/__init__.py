"""The team's board."""
