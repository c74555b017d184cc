import json
from base64 import b64decode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stakeout import CampaignFileError, Refusal, Table, demos
from stakeout.exchange.campaigns.restoring import Restored
from stakeout.exchange.campaigns.writing import campaign_export
from stakeout.exchange.loading import read_export
from stakeout.store.pictures import read_picture
from tests.exchange.bringing import FILES, Imported, refusal_of, sheets
from tests.fixtures import campaigns
from tests.playing import Game

PIXEL = b64decode("R0lGODlhAQABAAAAACH5BAEAAAAALAAAAAABAAEAAAIBAAA=")
CAST = ["Vera", "=Émile 狼", "Karl"]


def export_of(table):
    return b"".join(campaign_export(table))


def restored(content):
    return Restored(read_export(content))


def cast(game="nba"):
    game = Game(game)
    ratings = {"Athletics": 8, "Shooting": 9, "Medic": 5, "Health": 9, "Notice": 2}
    game.agent(CAST[0], ratings)
    game.agent(CAST[1], ratings, notes="<b>owes</b>\nmoney")
    game.opponent(CAST[2], ratings, alias="A stranger")
    return game


def command(do, **fields):
    return st.fixed_dictionaries({"do": st.just(do), **fields}, optional={"id": st.text("abc", min_size=1, max_size=3)})


who, few = st.sampled_from(CAST), st.integers(1, 3)
commands = st.one_of(
    command("test", who=who, ability=st.just("Athletics"), spend=few, secret=st.booleans()),
    command("test.call", who=who, ability=st.just("Athletics"), difficulty=few),
    command("attack", who=who, target=who, weapon=st.just("pistol"), spend=few),
    command("harm", who=who, amount=st.integers(1, 12)),
    command("heal", who=who, target=who, points=few),
    command("amend", entry=st.integers(5, 12), difficulty=few),
    command("consciousness", who=who),
    command("fight.start", order=st.permutations(CAST)),
    command("house_rules.set", rules=st.fixed_dictionaries({"general_points": st.integers(40, 90)})),
    command("campaign.rename", name=st.text(min_size=1, max_size=9)),
    command("node.add", name=st.sampled_from(["Bank", "Lodge"]), level=few),
    command("stitch.give", target=who),
    command("character.retire", who=who),
    command("time.pass", hours=st.integers(1, 40)),
    *(command(do) for do in ("turn.next", "scene.end", "operation.end", "undo", "undo", "redo")),
)


def everything_seen(table):
    seats = [{}, *({"as": agent.name} for agent in table.sight().agents())]
    return [table.send({"do": do, **seat}) for seat in seats for do in ("table.show", "log.show")]


def assert_identical(table, copy):
    """Now, and at every step of undoing all that has happened."""
    assert export_of(copy) == export_of(table)
    assert everything_seen(copy) == everything_seen(table)
    assert copy.log.tallies == table.log.tallies
    for step in ("redo", "undo"):
        while (reply := table.send({"do": step}))["ok"]:
            assert copy.send({"do": step}) == reply
            assert copy.log.state == table.log.state
        assert copy.send({"do": step}) == reply


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(game=st.sampled_from(["nba", "timewatch"]), played=st.lists(commands, min_size=10, max_size=40))
def test_export_then_import_gives_the_same_campaign(game, played):
    table = cast(game).table
    for each in played:
        table.send(each)
    with restored(export_of(table)) as copy:
        assert_identical(table, copy.table)


@pytest.mark.parametrize("game", ["nba", "timewatch"])
def test_a_demo_restores_to_a_file_that_plays_on(game, tmp_path):
    with demos.create(game, tmp_path / "demo.stakeout") as table:
        with restored(export_of(table)) as copy:
            copy.save(tmp_path / "copy.stakeout")
        with Table.open(tmp_path / "copy.stakeout") as copy:
            assert copy.campaign_id != table.campaign_id
            assert_identical(table, copy)


@pytest.mark.parametrize("game", ["nba", "timewatch"])
def test_a_campaign_with_every_kind_of_event_restores(game):
    table = campaigns.played(game)
    with restored(export_of(table)) as copy:
        assert_identical(table, copy.table)


def test_pictures_go_with_it_and_tokens_do_not():
    game = cast()
    digest = game.table.images.add(read_picture(PIXEL))
    tokens = [game.table.director_token(), game("seat.invite", who="Vera", id="once")["token"]]
    content = export_of(game.table)
    assert not [token for token in tokens if token.partition(".")[2].encode() in content]
    with restored(content) as copy:
        assert copy.table.images.get(digest).content == PIXEL
        assert copy.table.seats() == {}


def test_a_restore_never_overwrites(tmp_path):
    (tmp_path / "taken").write_text("mine")
    with restored(export_of(cast().table)) as copy, pytest.raises(CampaignFileError, match="never overwritten"):
        copy.save(tmp_path / "taken")
    assert (tmp_path / "taken").read_text() == "mine"


def played_export():
    game = cast()
    game.table.images.add(read_picture(PIXEL))
    game("test", who="Vera", ability="Athletics", spend=2)
    game("harm", who="Vera", amount=10)
    game("undo")
    return json.loads(export_of(game.table))


def changed(export, path, value):
    *steps, last = path
    holder = export
    for step in steps:
        holder = holder[step]
    if value is ...:
        del holder[last]
    else:
        holder[last] = value
    return json.dumps(export).encode()


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        (["version"], 99, "newer Stakeout"),
        (["log"], [], "the log is empty"),
        (["log", 2], ..., "line 3 of the log: it is numbered 4"),
        (["log", -1], ..., "not what the log adds up to"),
        (["log", -1, "target"], 2, "line 2 is not the one to undo"),
        (["log", 1, "tallies"], {"agent": 0}, "never issued"),
        (["log", 1, "entry", "at"], "Tuesday", "line 2"),
        (["log", 1, "entry", "events", 0, "kind"], "ascended", "“ascended” is unknown"),
        (["log", 1, "entry", "events", 0, "cast"], {}, "needs “who”"),
        (["log", 1, "entry", "changes", 0, "now", "ratings"], "high", "“ratings”"),
        (["log", 4, "entry", "changes", 1, "was", "pools"], {"Athletics": 1}, "was not as the line says"),
        (["log", 0, "entry", "changes", 0, "now", "game"], "chess", "its game must be"),
        (["log", 0, "entry", "changes", 0, "now", "house_rules"], {"head_shot": 99}, "“Head shot” takes"),
        (["log", 4, "entry", "events", 0, "roll", "kind"], "wish", "“wish” is unknown"),
        (["log", 1, "entry", "number"], "2", "valid integer"),
        (["state", "character", 0, "name"], "Edited", "character records are not what the log adds up to"),
        (["images", 0, "base64"], "AAAA", "image 1"),
        (["images", 0, "media_type"], "text/html", "image 1"),
    ],
)
def test_an_inconsistent_export_is_refused_with_the_place_and_the_cause(path, value, said):
    with pytest.raises(Refusal) as refusal:
        restored(changed(played_export(), path, value))
    assert said in refusal.value.message


def places(value, path=()):
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [place for key, inner in inside for place in [(*path, key), *places(inner, (*path, key))]]


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(data=st.data(), value=st.sampled_from([..., None, -1, 10**30, "agent9", "", [], {}, [[]], True]))
def test_an_export_with_any_one_value_spoiled_is_refused_or_plays_on(data, value):
    export = played_export()
    content = changed(export, data.draw(st.sampled_from(places(export["log"], ("log",)))), value)
    try:
        table = restored(content).table
    except Refusal as refusal:
        assert refusal.message.startswith("Nothing was restored")
        return
    table.send({"do": "amend", "entry": 5, "difficulty": 9})
    table.send({"do": "redo"})
    table.play("agent.add", name="Newcomer")
    while table.send({"do": "undo"})["ok"]:
        assert all(reply["ok"] for reply in everything_seen(table))


def test_imported_into_a_campaign_under_way_it_adds_the_characters_with_what_they_need():
    source = Imported((FILES / "foundry-agent.json").read_bytes())
    powers = [{"name": "Mist", "cost": 2}]
    source.opponent("Baron", {"Aberrance": 9}, kind="monster", monster={"banes": {"silver": 2}, "powers": powers})
    source.opponent("Guard", kind="mook", weapons=["smg"], attack_pattern=[2, 1], armor="light")
    assert sheets(Imported(export_of(source.table))) == sheets(source)


def test_characters_do_not_cross_from_one_game_to_the_other():
    assert "a campaign of TimeWatch" in refusal_of(export_of(cast("timewatch").table))


def test_a_restore_tells_how_far_it_has_got():
    game, steps = cast(), []
    for _ in range(300):
        game.table.play("time.pass", hours=1)
    with Restored(read_export(export_of(game.table)), lambda *step: steps.append(step)):
        lines = game.table.log.length
        assert steps == [(0, lines), (100, lines), (200, lines), (300, lines), (lines, lines)]
