"""Years, a split team, proposals, history, Timecraft, Tempus and gear."""

import pytest

from tests.playing import Game

ABLE = {"Medic": 6, "Reality Anchor": 4, "Timecraft": 2, "Athletics": 4, "Preparedness": 4, "Paradox Prevention": 1}


@pytest.fixture
def game():
    game = Game("timewatch")
    for name in ("Ada", "Bo", "Cy"):
        game.agent(name, ABLE, weapons=["pacifist"])
    game.opponent("Guard", {"Health": 9})
    game("npc.reveal", who="Guard")
    game("operation.add", name="The job")
    return game


def split(game):
    game("trip.start", year=391, who=["Ada"], free=True)
    game("trip.start", year=2140, who=["Bo", "Guard"], free=True)


def years(game):
    return [game.show(name)["year"] for name in ("Ada", "Bo", "Cy")]


def called(reply):
    return [each["who"] for each in reply["owed"]]


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("heal", {"target": "Bo", "points": 1}),
        ("anchor", {"target": "Bo", "points": 1}),
        ("help.offer", {"target": "Bo", "ability": "Athletics", "spend": 2}),
        ("threshold", {"target": "Guard"}),
    ],
)
def test_only_the_gm_and_the_untravelled_reach_across_the_years(game, do, fields):
    split(game)
    assert "2140" not in game.refused("not_allowed", do, who="Ada", as_="Ada", **fields)
    game(do, who="Cy", as_="Cy", **fields)
    game(do, who="Ada", **fields)


def test_help_that_was_offered_does_not_follow_a_friend_through_time(game):
    game("help.offer", who="Ada", target="Bo", ability="Athletics", spend=3)
    split(game)
    assert game("test", who="Bo", ability="Athletics", dice=[2])["total"] == 2


def test_every_agent_means_those_there_once_the_gm_has_turned_to_a_year(game):
    split(game)
    assert called(game("test.call", ability="Athletics")) == ["Ada", "Bo", "Cy"]
    game("trip.cut", year="391 CE")
    assert called(game("test.call", ability="Athletics")) == ["Ada", "Cy"]
    game.refused("not_allowed", "trip.cut", year=1066)
    game("scene.end")
    game("encounter.save", name="Ambush", opponents=["Guard"])
    assert game("encounter.start", name="Ambush")["order"] == ["Bo", "Cy", "Guard"]


def test_a_scene_in_another_year_makes_the_trip_for_those_not_there(game):
    split(game)
    game("character.edit", who="Cy", away=True)
    game("scene.add", name="The library", year="391 CE", where="Alexandria", cast=["Guard"])
    game("scene.begin", name="The library")
    assert years(game) == [391, 391, None]
    assert [game.show(name)["pending"] for name in ("Ada", "Bo", "Guard")] == [[], ["travel"], []]
    game("threshold", who="Ada", target="Guard", as_="Ada")
    game("undo")
    assert years(game) == [391, 2140, None]
    game("scene.begin", name="The library", who=[])
    assert years(game) == [391, 2140, None]


@pytest.mark.parametrize(
    ("typed", "year"), [("70 B.C.", -70), ("AD 391", 391), ("65,000,000 bce", -65_000_000), (-44, -44), ("", None)]
)
def test_a_scene_s_year_is_read_as_people_write_it(game, typed, year):
    game("scene.add", name="Then", year=1)
    game("scene.edit", name="Then", year=typed)
    game("scene.edit", name="Then", notes="Dusk.")
    game("scene.begin", name="Then")
    assert years(game) == [year] * 3


@pytest.mark.parametrize("typed", [0, "0 CE", "soon", "1.5", True, 10**11])
def test_what_is_no_year_is_refused(game, typed):
    assert "year" in game.refused("invalid", "scene.add", name="Then", year=typed)


def test_whoever_is_back_rejoins_the_team_with_no_test(game):
    game("session.start", here=["Ada", "Bo"])
    assert called(game("trip.start", year=70, era="BCE")) == ["Ada", "Bo"]
    game("session.start", here=["Ada", "Bo", "Cy"])
    assert (years(game), game.show("Cy")["pending"]) == ([-70] * 3, [])


def test_a_proposed_jump_takes_those_who_are_with_the_proposer(game):
    split(game)
    game("trip.ask", who="Ada", as_="Ada", year=1500)
    stale = game("table.show")["proposals"][0]["id"]
    game("trip.ask", who="Ada", as_="Ada", year="1066")
    game.refused("forbidden", "proposal.grant", who="Ada", as_="Ada")
    game.refused("not_allowed", "proposal.grant", who="Ada", proposal=stale)
    game("proposal.grant", who="Ada")
    assert years(game) == [1066, 2140, 1066]


def test_a_future_self_leaves_a_weapon_that_fires(game):
    game("fight.start", order=["Ada", "Guard"])
    game.refused("not_allowed", "attack", who="Ada", as_="Ada", target="Guard", weapon="beam")
    game("paradox.ask", who="Ada", as_="Ada", gear="beam weapon")
    (owed,) = game("proposal.grant", who="Ada")["owed"]
    assert (owed["difficulty"], owed["loss"], game.pool("Ada", "Paradox Prevention")) == (4, 4, 0)
    game("attack", who="Ada", as_="Ada", target="Guard", weapon="beam", dice=[6, 3])
    assert game.pool("Guard", "Health") == 4


def test_gear_comes_with_the_verdict_and_goes_with_a_correction(game):
    game("test.call", who="Ada", ability="Preparedness", difficulty=2)
    roll = game("test", who="Ada", as_="Ada", ability="Preparedness", gear="light", dice=[4])["roll"]
    assert game.show("Ada")["armor"] == {}
    game("amend", roll=roll, difficulty=4)
    assert game.show("Ada")["armor"] == {"bullet": 2, "blade": 1}
    game("amend", roll=roll, difficulty=5)
    assert (game.show("Ada")["armor"], game.show("Ada")["gear"]) == ({}, [])
    game.refused("not_allowed", "test", who="Ada", ability="Athletics", gear="beam")


def test_a_guest_s_standard_issue_includes_the_uniform(game):
    game("guest.invite", name="Dee")
    game("agent.propose", guest="Dee", name="Dax", standard_issue=True)
    sheet = game("guest.accept", who="Dee")
    assert (sheet["weapons"], sheet["armor"], len(sheet["gear"])) == (["pacifist", "autochron"], {"all": 1}, 6)


def test_history_reaches_players_only_as_it_is_revealed(game):
    game("history.add", name="Carthage wins", year="202 BCE", state="changed")
    assert "Carthage" not in str([game("table.show", as_="Ada"), game.log(as_="Ada")])
    game("history.edit", name="Carthage wins", revealed=True)
    game("history.edit", name="Carthage wins", state="restored")
    assert game.log(as_="Ada")[-1] == "History is put right, 202 BCE: Carthage wins."
    assert [each["state"] for each in game("table.show", as_="Ada")["milestones"]] == ["restored"]


def test_timecraft_waits_for_both_real_dice(game):
    game("seat.dice", real=True)
    assert game("test", who="Ada", ability="Athletics", timecraft=True, dice=[5])["waiting"]
    roll = game("die", who="Ada", dice=[2])
    assert (roll["die"], roll["thrown"], game.pool("Ada", "Timecraft")) == (5, [5, 2], 1)
    assert "thrown" not in game("amend", roll=roll["roll"], die=1)


def test_timecraft_is_an_investigative_spend(game):
    test = {"ability": "Athletics", "timecraft": True}
    chances = game("odds.preview", command={"do": "test", "who": "Ada", **test})["rolls"][0]["spends"]
    assert chances[0]["success"] == 0.75
    game("pool.set", who="Ada", ability="Health", to=0)
    game.refused("not_allowed", "test", who="Ada", **test)
    game("pool.set", who="Bo", ability="Chronal Stability", to=-3)
    assert (game("test", who="Bo", dice=[1, 2, 6], **test)["die"], game.pool("Bo", "Timecraft")) == (2, 2)
    assert (game("test", who="Bo", dice=[3, 2, 6], **test)["die"], game.pool("Bo", "Timecraft")) == (6, 1)
    game.refused("insufficient_pool", "test", who="Guard", **test)


def test_tempus_stands_in_where_there_is_no_rating(game):
    game.opponent("Ezeru", {"Tempus": 12, "Health": 9, "Preparedness": 1}, pools={"Health": 4})
    roll = game("test", who="Ezeru", ability="Vehicles", spend=3, dice=[1])["roll"]
    game("heal", who="Ezeru", target="Ezeru", points=2)
    game("amend", roll=roll, spend=1)
    assert (game.pool("Ezeru", "Tempus"), game.pool("Ezeru", "Health")) == (9, 6)
    game.refused("insufficient_pool", "heal", who="Ezeru", target="Guard", points=1)
    game.refused("insufficient_pool", "test", who="Ezeru", ability="Preparedness", spend=2)
    game.refused("insufficient_pool", "test", who="Ezeru", ability="Athletics", spend=1)


def test_a_saved_contest_leaves_out_an_agent_who_is_away(game):
    game("contest.save", name="Run", quarries=["Ada", "Bo"], pursuers=["Guard"], ability="Athletics")
    game("character.edit", who="Bo", away=True)
    assert [each["name"] for each in game("chase.launch", name="Run")["quarries"]] == ["Ada"]
