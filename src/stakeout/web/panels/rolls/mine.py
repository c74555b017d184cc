"""The result of a player's own roll, large, at the top of their screen."""

from stakeout.views.rolls.mine import my_roll_view
from stakeout.web.panel import Panel, Region

PANEL = Panel(regions=[Region("my-roll", "phone.now", "log/mine.html", my_roll_view, order=13)])
