"""The `parse` command, with every verb and kind of slot that a typed line may hold."""

from stakeout.rules.kernel.command import Command, Text, command
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.views import View
from stakeout.views.finding import slots, story_verbs, verbs  # noqa: F401
from stakeout.views.finding.typed import MOST_MEANINGS, meanings


class Parse(Command):
    text: Text


@command("parse", query=True, players="text", roles=("player",))
def parse(play: Play, order: Parse) -> View:
    """The `command` that a typed line means, with names in full, and what it `says` in words. Nothing is played."""
    found = meanings(play, order.text)
    example = (
        "“mara attacks kessler 2”, “call sense trouble 5”" if play.seat.directs else "“athletics 2”, “spend 1 law”"
    )
    require(found, f"That line is not understood. Try one like {example} or “note the priest lied”.", "invalid")
    options = [f"“{each['says']}”" for each in found[:MOST_MEANINGS]] + ["more"] * (len(found) > MOST_MEANINGS)
    require(len(found) == 1, f"That could mean {listed(options, 'or')}. Type a little more.", "invalid")
    return found[0]
