"""The Director's own games: where they are kept, the form that makes one, and lists of abilities to start from."""
