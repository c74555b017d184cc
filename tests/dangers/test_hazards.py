"""Hazards, and the grenade."""

import pytest

from stakeout import Table
from stakeout.exchange.exporting import exported
from stakeout.exchange.files import read_file
from stakeout.exchange.importing import bring_in
from tests.playing import Game


@pytest.mark.parametrize(
    ("name", "modifier", "lost"),
    [
        *[("mild_shock", 0, 1), ("moderate_shock", 0, 2), ("Extreme Shock", 0, 8), ("toxin", 3, 7), ("toxin", -2, 2)],
        *[("minor_fire", 0, 1), ("partial_fire", 0, 3), ("extensive_fire", 0, 5), ("fall", 2, 5), ("grenade", 0, 3)],
    ],
)
def test_armor_counts_against_fire_falls_and_blasts_only(game, name, modifier, lost):
    game("character.edit", who="Mara", armor=1)
    game.hazard(name, modifier=modifier, dice=[4])
    assert (12 - game.health(), game.tags()) == (lost, [name] * name.endswith("fire"))
    game("undo")
    assert (game.health(), game.tags()) == (12, [])


def test_what_does_not_fit_a_hazard_is_refused(game):
    for wrong in ({"preset": "toxin", "modifier": 17}, {"preset": "toxin", "modifier": -3}, {"delay": 5}):
        game.refused("invalid", "harm", who="Mara", **wrong)
    game.refused("invalid", "harm", who="Mara", preset="mild_shock", modifier=1)
    game.refused("invalid", "harm", who="Mara", preset="fall", amount=2)
    assert "Did you mean" in game.refused("unknown_name", "harm", who="Mara", preset="grenad")


def test_a_fire_burns_each_turn_until_it_is_put_out(game):
    game("fight.start", order=["Doc", "Mara", "Orsk"])
    roll = game.hazard("partial_fire", "Mara", "Orsk", dice=[1, 5])
    game("turn.next", dice=[3])
    game("amend", roll=roll["roll"], who="Mara", damage=0)
    assert (game.health(), game.health("Orsk")) == (9, 15)
    game("condition.escape", who="Mara", name="partial fire", dice=[4], as_="Mara")
    game.turns(3)
    assert (game.health(), game.tags()) == (9, [])
    assert "The porter suffers from partial fire" in game.told()
    assert "Orsk" not in game.told()


def test_a_moderate_shock_takes_four_turns_and_three_can_be_bought_back(game):
    game("fight.start", order=["Doc", "Mara"])
    game.hazard("moderate_shock")
    assert game.turns(5) == ["Doc"] * 4 + ["Mara"]
    game.turns(1)
    game.hazard("moderate_shock")
    for _ in range(3):
        game("condition.escape", who="Mara", name="moderate_shock", as_="Mara")
    game("pool.set", who="Mara", ability="Athletics", to=game.pool("Mara", "Athletics") + 3)
    assert "first turn" in game.refused("not_allowed", "condition.escape", who="Mara", name="moderate_shock")
    assert (game.pool("Mara", "Athletics"), game.turns(2)) == (6, ["Doc", "Mara"])
    game.hazard("moderate_shock")
    game.turns(4)
    game("condition.escape", who="Mara", name="moderate_shock")
    assert (game.tags(), game.turns(1)) == ([], ["Mara"])


def test_suffocation_goes_by_the_clock_and_stops_at_death(game):
    game.hazard("suffocation")
    game("time.pass", minutes=2)
    assert game.pool("Mara", "Athletics") == 12
    game("time.pass", minutes=1)
    assert game.log()[-1].count("loses") == 1
    assert (game.pool("Mara", "Athletics"), game.health()) == (6, 12)
    game("time.pass", hours=5)
    assert game.health() == -12


def test_a_delayed_toxin_is_a_tag_until_it_strikes_or_is_removed(game):
    game.hazard("toxin", "Mara", "Doc", modifier=2, delay=10)
    game.hazard("toxin", delay=20, secret=True)
    assert (game.tags("Doc", as_="Doc"), game.health()) == (["toxin"], 12)
    game("condition", who="Doc", remove=["toxin"])
    game("time.pass", minutes=9)
    game("time.pass", minutes=1, dice=[3])
    assert (game.health(), game.health("Doc"), game.tags(), game.tags(as_="Mara")) == (7, 8, ["toxin"], [])
    game("seat.dice", real=True)
    game("time.pass", minutes=10)
    game("time.pass", minutes=10)
    assert game.show("Mara")["pending"] == ["damage"]
    game("die", who="Mara", dice=[2])
    assert (game.health(), game.tags()) == (5, [])


def test_a_test_to_avoid_it_can_be_corrected_either_way(game):
    game("condition", who="Doc", add=["unconscious"])
    game.hazard("extensive_fire", "Mara", "Doc", avoid="Athletics", difficulty=5, dice=[1])
    assert (game.health("Doc"), game.health()) == (5, 12)
    roll = game("test", who="Mara", ability="Athletics", dice=[4, 2], as_="Mara")
    assert (game.health(), game.tags()) == (8, ["extensive_fire"])
    game("amend", roll=roll["roll"], modifier=1)
    assert (game.health(), game.tags()) == (12, [])


def test_the_directors_own_are_kept_in_a_file_and_a_hidden_one_stays_hidden(game):
    hazards = {"Acid": {"does": [{"harm": 2}, {"condition": "Marked"}]}, "Marked": {"does": [{"harm": 1}]}}
    game("house_rules.set", rules={"hazards": hazards, "conditions": {"Marked": {"hidden": True}}})
    game.hazard("acid")
    game.hazard("marked")
    game.hazard("marked", delay=3)
    assert game.health() == 9
    assert "Acid" in game.told()
    assert "Marked" not in game.told()
    twin = Table.create(game="nba")
    bring_in(twin, read_file(twin.sight(), b"".join(exported(game.table, "toml"))))
    assert twin.sight().rules.harm.hazards == game.table.sight().rules.harm.hazards


def test_a_grenade_is_an_action_and_the_director_says_who_is_near(game):
    game("fight.start", order=["Mara", "Orsk", "Doc"])
    game.refused("not_allowed", "grenade", who="Mara", range="long")
    assert game("grenade", who="Mara", range="near", spend=1, dice=[3], as_="Mara")["success"] is False
    game.refused("not_allowed", "grenade", who="Mara", as_="Mara")
    game("grenade.blast", who="Mara", near={"Orsk": 6, "Doc": -2}, dice=[2, 5])
    assert (game.health("Orsk"), game.health("Doc")) == (12, 5)
    game.refused("not_allowed", "grenade.blast", who="Mara")


@pytest.mark.parametrize(
    ("search", "title"),
    {
        "grenade": "Throw a grenade",
        "fire": "Fire",
        "poison": "Poison",
        "drowning": "Suffocation",
        "disarm": "Disarm",
        "grab": "Grab",
        "Stability loss": "Stability losses",
        "mental illness": "Disorders",
        "flashback": "Flashback",
        "ambush": "Sneaking and noticing",
        "cherries": "A rating of 8",
    }.items(),
)
def test_the_lookup_has_it(game, search, title):
    assert game("rules.show", search=search, as_="Mara")["rules"][0]["title"] == title


def test_suffocation_takes_a_point_at_a_time(game):
    game("pool.set", who="Mara", ability="Health", to=9)
    game.opponent("Thug", {"Health": 3}, kind="mook")
    game.hazard("suffocation", "Mara", "Thug")
    game("time.pass", minutes=20)
    assert (game.health(), game.health("Thug")) == (-12, 0)


def test_rounds_pass_until_someone_comes_out_of_a_shock(game):
    game("fight.start", order=["Orsk", "Mara"])
    game.hazard("moderate_shock", "Mara", "Orsk")
    fight = game("turn.next")
    assert (fight["round"], fight["turn"]) == (5, "Mara")


@pytest.mark.parametrize("spans", [[120], [59, 61], [60, 30, 30]])
def test_a_victim_bleeds_from_the_minute_that_a_toxin_strikes(game, spans):
    game.hazard("toxin", modifier=16, delay=60)
    entries = [game("time.pass", minutes=minutes, dice=[2])["entry"] for minutes in spans]
    assert game.health() == -8
    game("amend", entry=entries[spans[0] < 60], damage=3)
    assert game.health() == 9


def test_what_goes_by_the_clock_keeps_its_place_in_a_long_span(game):
    fever = {"clock": {"every": 24 * 3600, "does": [{"harm": 1}]}}
    game("house_rules.set", rules={"conditions": {"Fever": fever}})
    game("condition", who="Mara", add=["Fever"])
    game.hazard("suffocation", "Orsk", delay=5)
    game("time.pass", minutes=8)
    assert (game.pool("Orsk", "Athletics"), game.health("Orsk")) == (0, 16)
    game("time.pass", days=5, resting=True)
    assert game.health() == 11


def test_a_banes_dice_harm_in_full(game):
    sun = {"ongoing": True, "does": [{"harm": {"modifier": 1, "kind": "fire"}}]}
    mist = {"name": "Mist", "does": [{"harms": {"all": "nothing"}}]}
    nature = {"harms": {"all": "one"}, "banes": {"Sun": sun}, "powers": [mist]}
    game.opponent("Countess", {"Health": 14}, kind="monster", monster=nature)
    game("monster.expose", who="Countess", name="Sun", dice=[2])
    game("monster.power", who="Countess", name="Mist")
    game("turn.ongoing", who="Countess", dice=[4])
    game.hazard("partial_fire", "Countess", dice=[6])
    assert game.health("Countess") == 6


def test_a_players_power_does_not_reach_another_year():
    game = Game("timewatch")
    game.agent("Ada", {}, monster={"powers": [{"name": "Jolt", "does": [{"harm": 1}]}]})
    game.agent("Bo", {})
    game("trip.start", year=391, who=["Ada"], free=True)
    game("monster.power", who="Ada", name="Jolt", targets=["Bo"], as_="Ada")
    game("trip.start", year=2140, who=["Bo"], free=True)
    game.refused("not_allowed", "monster.power", who="Ada", name="Jolt", targets=["Bo"], as_="Ada")


@pytest.mark.parametrize(
    ("line", "seat", "command"),
    [
        ("harm mara fall 3", {}, {"do": "harm", "preset": "fall", "modifier": 3}),
        ("mara suffers toxin -2 in 30 minutes", {}, {"do": "harm", "preset": "toxin", "modifier": -2, "delay": 30}),
        ("mara suffers mild shock", {}, {"do": "harm", "preset": "mild shock"}),
        ("call mara grisly scene", {}, {"do": "test.call", "preset": "grisly scene"}),
        ("expose mara to mirr 2", {}, {"do": "monster.expose", "name": "Mirrors", "spend": 2}),
        ("escape fire 1", {"as_": "Mara"}, {"do": "condition.escape", "name": "minor_fire", "spend": 1}),
        ("flashback 2 I cut the line", {"as_": "Mara"}, {"do": "flashback", "spend": 2, "reason": "I cut the line"}),
    ],
)
def test_typed_lines(game, line, seat, command):
    dread = {"weaknesses": [{"name": "Mirrors", "kind": "dread"}]}
    game("character.edit", who="Mara", ratings={"Aberrance": 4}, monster=dread)
    game.hazard("minor_fire", dice=[1])
    meant = game("parse", text=line, **seat)["command"]
    assert meant == command | {"who": "Mara"}
    game(meant.pop("do"), **meant, **seat)
