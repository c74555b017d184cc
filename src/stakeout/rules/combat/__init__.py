"""Fights: turns, the attack pipeline, and the options that plug into it."""
