"""The log's index is kept between game sessions. Whatever happens to the campaign meanwhile, the hits are the same."""

import shutil

import pytest

from stakeout import Table
from stakeout.store.backups import folder_of
from stakeout.views.finding import log_index


@pytest.fixture
def path(tmp_path):
    with Table.create(tmp_path / "a.stakeout", game="nba", seed=1) as table:
        table.play("agent.add", name="Mara", ratings={"Athletics": 8})
        table.play("npc.add", name="Kessler", alias="the priest", ratings={"Health": 30})
        for amount in (1, 2, 3, 3):
            table.play("harm", who="Kessler", amount=amount)
        table.play("test", who="Mara", ability="Athletics", difficulty=4)
        table.play("test", who="Mara", ability="Athletics", difficulty=5, secret=True)
    shutil.copy(table.path, tmp_path / "earlier")
    found(table.path)
    return table.path


def found(path):
    with Table.open(path) as table:
        seats, words = ({}, {"as_": "Mara"}), ("kessler", "voss", "priest", "athletics", "loses 3", "hours")
        return [table.play("search", text=text, **seat)["hits"] for seat in seats for text in words]


def found_afresh(path):
    shutil.rmtree(folder_of(path) / "cache")
    return found(path)


def test_the_log_is_not_read_again(path, monkeypatch):
    read, reading = [], log_index.LogIndex._read
    monkeypatch.setattr(log_index.LogIndex, "_read", lambda *given: (read.append(given), reading(*given)))
    hits = found(path)
    assert read == []
    assert hits == found_afresh(path)
    assert read


@pytest.mark.parametrize(
    "meanwhile",
    [
        [{"do": "time.pass", "hours": 2}],
        [{"do": "character.edit", "who": "Kessler", "name": "Voss"}],
        [{"do": "undo"}] * 3,
        [{"do": "undo"}] * 4 + [{"do": "time.pass", "hours": 2}],
    ],
)
def test_it_follows_what_was_played_with_no_search(path, meanwhile):
    before = found(path)
    with Table.open(path) as table:
        assert all(table.send(each)["ok"] for each in meanwhile)
    assert before != found(path) == found_afresh(path)


def test_it_is_not_taken_up_by_a_copy_that_went_another_way(path):
    with Table.open(path) as table:
        table.play("time.pass", hours=2)
    found(path)
    shutil.copy(path.with_name("earlier"), path)
    with Table.open(path) as table:
        table.play("harm", who="Kessler", amount=4)
    assert found(path) == found_afresh(path)


@pytest.mark.parametrize("spoil", [lambda kept: kept[:-9], lambda kept: b"", lambda kept: b"9" * 30 + kept])
def test_a_spoiled_one_is_made_anew(path, spoil):
    before = found(path)
    for each in (folder_of(path) / "cache").iterdir():
        each.write_bytes(spoil(each.read_bytes()))
    assert found(path) == before
