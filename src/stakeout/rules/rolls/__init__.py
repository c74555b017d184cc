"""Rolls: what they keep, how they are settled, who owes one, and the one way of amending them."""
