"""The moments of a campaign that any subject may take part in."""

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.hooks import Hook
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.roll import Roll

agent_joins: Hook[[Play, Character]] = Hook("agent_joins")
character_leaves: Hook[[Play, Character]] = Hook("character_leaves")
agent_goes_away: Hook[[Play, Character]] = Hook("agent_goes_away")
scene_ends: Hook[[Play]] = Hook("scene_ends")
session_ends: Hook[[Play]] = Hook("session_ends")
operation_ends: Hook[[Play]] = Hook("operation_ends")
play_moves_on: Hook[[Play]] = Hook("play_moves_on")
"""After every command. Whatever waits on someone who is gone, or on something that will not happen, lets go."""
time_passes: Hook[[Play, int, list[str]]] = Hook("time_passes")
"""Takes the minutes, and the ids of those for whom they pass, or none for everyone."""
next_due: Hook[[Play, list[tuple[str, int]]]] = Hook("next_due")
"""Add to the list whatever the game clock will bring: on whom it falls, and in how many minutes."""
roll_made: Hook[[Play, Roll]] = Hook("roll_made")
roll_amended: Hook[[Play, Roll, Roll]] = Hook("roll_amended")
"""Takes the roll as it was, then as it is."""
