"""A roll from a format 1 campaign is corrected as a new one is, through the deeds that the migration works out."""

import shutil

import pytest

from stakeout import Table
from tests.fixtures.campaigns import FIXTURES

FIRST_SPEND, FIRST_WOUND, SECOND_WOUND = 4, 7, 9


@pytest.fixture
def table(tmp_path):
    """Petra spent 6, refreshed and spent 5; lost 6, was healed, lost 12 (corrected to 17), bled and was admitted."""
    with Table.open(shutil.copy(FIXTURES / "format-1" / "corrections" / "long-night.stakeout", tmp_path)) as table:
        yield table


def test_points_that_have_come_back_are_not_given_twice(table):
    table.play("amend", entry=FIRST_SPEND, spend=2)
    table.play("amend", entry=FIRST_WOUND, damage=2)
    pools = table.play("show", who="Petra")["pools"]
    assert (pools["Shooting"], pools["Health"]) == (7, -9)


def test_what_an_old_wound_caused_goes_with_it(table):
    table.play("amend", entry=SECOND_WOUND, damage=3)
    petra = table.play("show", who="Petra")
    assert (petra["pools"]["Health"], petra["conditions"], petra["hospital_minutes"]) == (7, [], None)
    assert table.play("show", who="Osei")["pools"]["Medic"] == 9


@pytest.mark.parametrize("game", ["nba", "timewatch"])
def test_a_correction_that_changes_nothing_moves_no_pool(game, tmp_path):
    with Table.open(shutil.copy(FIXTURES / "format-1" / f"{game}.stakeout", tmp_path)) as table:
        rolls = [roll for entry in table.play("log.show", limit=999)["entries"] for roll in entry["rolls"]]
        tests = [roll for roll in rolls if roll.get("die") and not roll["waiting"]][::3]
        before = {who.name: who.pools for who in table.sight().known()}
        for roll in tests:
            table.play("amend", roll=roll["roll"], modifier=0)
        assert (len(tests) > 0, {who.name: who.pools for who in table.sight().known()}) == (True, before)
