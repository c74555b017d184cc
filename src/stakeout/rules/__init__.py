"""State, commands, events and the pure functions between them. No I/O and no clock; dice are passed in."""
