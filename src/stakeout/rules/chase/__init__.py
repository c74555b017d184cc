"""Chases: the thriller chase with its Lead, sealed bids and moves, and simple chases and other full contests."""
