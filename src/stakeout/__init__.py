"""Stakeout: a rules engine and live game table for two GUMSHOE games."""
