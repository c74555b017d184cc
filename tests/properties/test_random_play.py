"""Whatever is played, the books balance."""

import os

import pytest

from stakeout import Table
from stakeout.exchange.campaigns.restoring import Restored
from stakeout.exchange.campaigns.writing import campaign_export
from stakeout.exchange.loading import read_export
from stakeout.rules.condition.assets import Asset
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import VERBS
from stakeout.rules.kernel.seat import DISPLAY, Seat
from stakeout.rules.kernel.state import EMPTY
from tests.properties.random_play import RandomPlay, cast

SEEDS = range(int(os.environ.get("STAKEOUT_SEEDS", 4)))
STEPS = 400


def ordered(state):
    return {kind: list(records.values()) for kind, records in state.tables.items()}


def thresholds_in(result):
    if isinstance(result, dict):
        if "hit_threshold" in result and "breakdown" in result:
            yield result
        result = list(result.values())
    for each in result if isinstance(result, list) else ():
        yield from thresholds_in(each)


def check_floors(sight):
    """Only harm takes Health or Stability past −11; no other pool, contact or hand of Stitches is ever negative."""
    deep = ("Health", sight.rules.mind.ability)
    for who in sight.all(Character):
        assert all(pool >= 0 for ability, pool in who.pools.items() if ability not in deep)
        assert who.stitches >= 0
    assert all(asset.pool >= 0 for asset in sight.all(Asset))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["nba", "timewatch"])
def test_random_play(game, seed):
    table = Table.create(game=game, seed=seed, mode="mirror" if game == "nba" else None)
    for command in cast(game):
        table.play(command.pop("do"), **command)
    play, accepted = RandomPlay(table, seed), 0
    for _ in range(STEPS):
        seat, command = play.next()
        before, length, to_undo = table.log.state, table.log.length, table.log.now.to_undo()
        reply = table.send(command, seat)
        if not reply["ok"]:
            assert reply["error"]["message"]
            assert (table.log.state is before, table.log.length) == (True, length), command
            continue
        accepted += 1
        check_floors(table.sight())
        for attack in thresholds_in(reply["result"]):
            assert sum(part["value"] for part in attack["breakdown"]) == attack["hit_threshold"]
        for onlooker in (DISPLAY, Seat("player", "agent1")):
            assert table.send({"do": "table.show"}, onlooker)["ok"]
            assert table.send({"do": "log.show", "limit": 2}, onlooker)["ok"]
        if table.log.length > length:
            after, aside = table.log.state, VERBS[command["do"]].aside
            undone = table.play("undo")["entry"]
            assert undone == to_undo.number if aside else ordered(table.log.state) == ordered(before), command
            table.play("redo")
            assert ordered(table.log.state) == ordered(after), command
    assert accepted > STEPS // 6

    replayed = EMPTY
    for line in table.log.lines():
        if line.kind in ("play", "aside"):
            replayed = changes.apply(replayed, line.entry.changes)
    assert ordered(replayed) == ordered(table.log.state)

    with Restored(read_export(b"".join(campaign_export(table)))) as restored:
        assert ordered(restored.table.log.state) == ordered(table.log.state)
