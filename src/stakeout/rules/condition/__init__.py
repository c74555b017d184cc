"""How a character stands: pools, wounds, the mind and damage."""
