"""The thriller chase as a game, and its solver."""
