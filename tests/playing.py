"""A short way to write play in tests."""

import pytest

from stakeout import Refusal, Table


class Game:
    """`game("attack", who=...)` plays a command. Write `as_` for the field `as`."""

    def __init__(self, game="nba", **house_rules):
        self.table = Table.create(game=game, house_rules=house_rules, seed=1)

    def __call__(self, do, **fields):
        return self.table.play(do, **fields)

    def agent(self, name, ratings=None, **fields):
        return self("agent.add", name=name, ratings=ratings or {}, **fields)

    def opponent(self, name, ratings=None, **fields):
        return self("npc.add", name=name, ratings=ratings or {}, **fields)

    def show(self, who, **fields):
        return self("show", who=who, **fields)

    def pool(self, who, ability):
        return self.show(who)["pools"][ability]

    def log(self, **fields):
        return [entry["text"] for entry in self("log.show", **fields)["entries"]]

    def refused(self, code, do, **fields):
        """Check that the command gets this refusal and changes nothing. Returns its message."""
        before = self.table.sight().state
        with pytest.raises(Refusal) as refusal:
            self(do, **fields)
        assert refusal.value.code == code, refusal.value.message
        assert self.table.sight().state is before
        return refusal.value.message
