"""Actors as Foundry VTT's GUMSHOE system exports them."""
