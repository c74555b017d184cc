"""A live screen redraws only what a command has touched, and must still show what a screen opened afresh would."""

import os
from itertools import product

import pytest

from stakeout import Table
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.seat import DIRECTOR, DISPLAY, Seat
from stakeout.rules.kernel.sight import Sight
from stakeout.views.core import remembering
from stakeout.views.core.remembering import remembered
from stakeout.views.rolls import log
from stakeout.web.catalogue import catalogue
from stakeout.web.difference import difference
from stakeout.web.drawing import draw_regions
from stakeout.web.network import Network
from stakeout.web.panel import SCREEN_OF_ROLE
from stakeout.web.panels.rolls.log import _entries, recent
from stakeout.web.visit import Visit
from tests.following import assembled
from tests.properties.random_play import RandomPlay, cast

SEEDS = range(int(os.environ.get("STAKEOUT_SEEDS", 1)))
SEATS = (DIRECTOR, Seat("player", "agent1"), Seat("player", "agent2"), DISPLAY)


def screens(table, memories, forget=lambda: None):
    drawn = {}
    for seat in SEATS:
        forget()
        visit = Visit(table, seat, "token", Network(0))
        for page in catalogue().pages_of(SCREEN_OF_ROLE[seat.role]):
            if page.when(visit.sight):
                regions = [region for region in catalogue().regions_of(page) if not region.slow]
                kept = memories.setdefault((seat, page.name), {})
                drawn[seat, page.name] = draw_regions(regions, visit, {"page": page.name}, kept)
    return drawn


def follow(had, regions):
    """What a screen holds once it has been sent the differences."""
    return {name: assembled(had.get(name, ""), difference(had.get(name, ""), it)) for name, it in regions.items()}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["nba", "timewatch"])
def test_a_live_screen_is_never_stale(game, seed, monkeypatch):
    table = Table.create(game=game, seed=seed, mode="mirror" if game == "nba" else None)
    for command in cast(game):
        table.play(command.pop("do"), **command)
    play, memories, compared, held = RandomPlay(table, seed), {}, 0, {}
    while compared < 50:
        seat, command = play.next()
        length = table.log.length
        table.send({"do": "undo"} if compared % 10 == 9 else command, DIRECTOR if compared % 10 == 9 else seat)
        if table.log.length > length:
            live = screens(table, memories)
            held = {key: follow(held.get(key, {}), regions) for key, regions in live.items()}
            table.log.refresh()
            with monkeypatch.context() as forgetting:
                forgetting.setattr(remembering.Memory, "stands", lambda *_: False)
                forgetting.setattr(log, "_told", {})
                assert held == screens(table, {}, log._told.clear), command
            for sight, lines in product(map(table.sight, SEATS[1:]), (1, 20)):
                assert recent(sight, lines)["entries"] == _entries(sight, lines)
            compared += 1


def test_a_view_is_worked_out_again_only_when_what_it_read_has_changed():
    table, asked = Table.create(game="nba"), []
    for name in ("Petra", "Osei"):
        table.play("agent.add", name=name, ratings={"Health": 8})

    @remembered
    def health(sight: Sight, agent_id: str):
        asked.append(agent_id)
        return sight.get(Character, agent_id).health

    assert health(table.sight(), "agent1") == 8
    table.play("harm", who="Osei", amount=2)
    assert (health(table.sight(), "agent1"), len(asked)) == (8, 1)
    table.play("harm", who="Petra", amount=3)
    assert (health(table.sight(), "agent1"), len(asked)) == (5, 2)
