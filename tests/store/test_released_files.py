"""What was stored with a release opens whole."""

import json
import shutil

import pytest

from stakeout import Table
from stakeout.rules.kernel.seat import DISPLAY, Seat
from stakeout.store.database import FORMAT_VERSION
from stakeout.views.core.telling import SENTENCES
from tests.fixtures.campaigns import FIXTURES, GAMES, played, records_of

FILES = sorted(FIXTURES.glob("format-*/*.stakeout"))


def holds(actual, stored):
    """Whether everything stored is still there. A later release may add fields."""
    if isinstance(stored, dict):
        return all(key in actual and holds(actual[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(actual) == len(stored) and all(map(holds, actual, stored))
    return actual == stored


def kinds_of_event(table):
    return {event.kind for line in table.log.lines() for event in line.entry.events}


def opened(file, folder):
    return Table.open(shutil.copy(file, folder / f"{file.parent.name}-{file.name}"))


def test_every_format_version_has_a_fixture_for_each_game():
    wanted = {f"format-{version}/{game}.stakeout" for version in range(1, FORMAT_VERSION + 1) for game in GAMES}
    assert wanted <= {f"{file.parent.name}/{file.name}" for file in FILES}


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}-{file.stem}")
def test_a_released_campaign_opens_whole_and_can_be_read_undone_and_played_on(file, tmp_path):
    stored = json.loads(file.with_suffix(".json").read_text())
    with opened(file, tmp_path) as table:
        assert table.log.length == stored["lines"]
        assert holds(records_of(table), stored["records"])
        entries, last_name = table.play("log.show", limit=10_000)["entries"], table.sight().campaign.name
        for seat in (DISPLAY, Seat("player", "agent1")):
            assert table.send({"do": "log.show", "limit": 10_000}, seat)["result"]["entries"]
        table.play("operation.end")
        while table.send({"do": "undo"})["ok"]:
            pass
        # The log calls the campaign by its present name, and the renaming has been undone.
        text = entries[0]["text"].replace(last_name, table.sight().campaign.name)
        opening = entries[0] | {"text": text, "lines": [text]}
        assert (table.play("table.show")["agents"], table.play("log.show")["entries"]) == ([], [opening])


def test_the_fixture_campaigns_hold_every_kind_of_event(tmp_path):
    kinds = set()
    for file in FILES:
        with opened(file, tmp_path) as table:
            kinds |= kinds_of_event(table)
    assert kinds == set(SENTENCES)


def test_the_scripts_still_make_every_kind_of_event():
    assert set().union(*(kinds_of_event(played(game)) for game in GAMES)) == set(SENTENCES)
