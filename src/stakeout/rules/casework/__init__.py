"""Prepared play, for both games: operations, their scenes, clues and handouts, and the players' casebook."""
