"""The shape of each command's result. At run time they are plain dictionaries.

A key that is not required is one that some seats are not told, or that only some outcomes have. What is typed
`Details` is drawn on Stakeout's own screens, and is not promised.
"""

# ruff: noqa: F403
from stakeout.results.odds import *
from stakeout.results.played import *
from stakeout.results.queries import *
from stakeout.results.things import *
