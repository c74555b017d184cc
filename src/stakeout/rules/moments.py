"""The moments of a campaign that any subject may take part in."""

from stakeout.rules.characters.character import Character
from stakeout.rules.hooks import Hook
from stakeout.rules.play import Play
from stakeout.rules.rolls.roll import Roll

agent_joins: Hook[[Play, Character]] = Hook()
character_leaves: Hook[[Play, Character]] = Hook()
scene_ends: Hook[[Play]] = Hook()
session_ends: Hook[[Play]] = Hook()
operation_ends: Hook[[Play]] = Hook()
roll_made: Hook[[Play, Roll]] = Hook()
roll_amended: Hook[[Play, Roll, Roll]] = Hook()
"""Takes the roll as it was, then as it is."""
