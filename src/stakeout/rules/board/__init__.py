"""The team's board: pins, cards and strings."""
