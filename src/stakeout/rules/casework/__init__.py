"""Prepared play: operations, their scenes, clues and handouts, and the players' casebook."""
