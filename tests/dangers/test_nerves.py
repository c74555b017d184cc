"""Sneaking, incidents, disorders and Flashbacks."""

from stakeout.rules.testing.flashback import Flashback
from stakeout.views.testing.flashbacks import flashbacks_view
from tests.playing import Game


def disorders(game):
    return [(each["name"], each["passed"], each["for_life"]) for each in game.show("Mara")["disorders"]]


def test_the_highest_alertness_or_stealth_counts_and_players_learn_neither(game):
    game.opponent("Dog", alertness=3, stealth=-2)
    calls = [{"past": ["The porter", "Dog"], "difficulty": 5}, {"spot": ["Orsk", "Dog"]}]
    owed = [game("test.call", who="Mara", **call)["owed"][0] for call in calls]
    assert [(each["ability"], each["difficulty"]) for each in owed] == [("Infiltration", 8), ("Sense Trouble", 3)]
    assert "Alertness" not in str(game.log(as_="Mara"))
    game.refused("invalid", "test.call", past=["Dog"], spot=["Dog"])
    game.refused("invalid", "test.call", who="Mara")


def test_whoever_fails_to_spot_an_ambush_is_surprised_for_the_first_round(game):
    game("test.call", spot=["Orsk"], ambush=True)
    game("test", who="Mara", ability="Sense Trouble", dice=[2])
    roll = game("test", who="Doc", ability="Sense Trouble", dice=[2])
    game("fight.start", order=["Orsk", "Mara", "Doc"])
    game("amend", roll=roll["roll"], die=3)
    assert (game.tags(), game.tags("Doc")) == (["surprised"], [])
    game.turns(3)
    assert game.tags() == []


def test_an_incident_sets_the_loss_and_a_plain_test_can_be_given_one(game):
    assert game("test.call", who="Doc", preset="gruesome death")["owed"][0]["loss"] == 8
    game.refused("invalid", "test.call", ability="Athletics", preset="attacked")
    Game("timewatch").refused("not_allowed", "test.call", preset="attacked")
    roll = game("test", who="Mara", ability="Stability", spend=1, dice=[1], as_="Mara")
    assert game("amend", roll=roll["roll"], difficulty=4, loss=3)["lost"] == 3
    game("stability.test", who="Mara", loss=4, dice=[1])
    assert game.pool("Mara", "Stability") == 8 - 1 - 4


def test_a_disorder_is_cured_by_three_tests_in_a_row_and_a_second_is_for_life(game):
    def treat(die):
        game("operation.end")
        game("disorder.treat", who="Doc", target="Mara", dice=[die], as_="Doc")
        return disorders(game)

    game("stability.test", who="Mara", loss=14, dice=[1])
    game("disorder.set", who="Mara", name="Depressive")
    game("disorder.lucid", who="Doc", target="Mara")
    assert (game.tags(), game.pool("Doc", "Shrink")) == (["depressive"], 10)
    game.refused("not_allowed", "disorder.treat", who="Doc", target="Mara")
    assert [treat(die)[0][1] for die in (4, 3, 4, 4)] == [1, 0, 1, 2]
    game.refused("not_allowed", "disorder.treat", who="Doc", target="Mara")
    game("stability.test", who="Mara", loss=7, dice=[1])
    assert [treat(6)[0][1] for _ in range(2)] == [1, 2]
    game("operation.end")
    assert [treat(6)[0][1] for _ in range(2)] == [1, 2]
    assert (treat(6), game.tags()) == ([], [])
    game("stability.test", who="Mara", loss=13, dice=[1])
    game("operation.end")
    assert disorders(game) == [("a disorder", 0, True)]
    assert "for life" in game.refused("not_allowed", "disorder.treat", who="Doc", target="Mara")


def test_a_correction_takes_a_disorder_away_and_gives_back_what_it_cost(game):
    roll = game("stability.test", who="Mara", loss=14, dice=[1])
    game("disorder.set", who="Mara", name="Depressive")
    game("disorder.lucid", who="Doc", target="Mara")
    game("amend", roll=roll["roll"], loss=2)
    assert (disorders(game), game.tags(), game.pool("Doc", "Shrink")) == ([], [], 12)


def test_a_players_flashback_waits_for_its_verdict_and_then_offers_a_death(game):
    game("attack", who="Orsk", target="Doc", dice=[6, 6])
    game("harm", who="Doc", amount=20)
    game.refused("forbidden", "flashback", who="Mara", difficulty=1, as_="Mara")
    roll = game("flashback", who="Mara", reason="A vest", gear="light", spend=2, dice=[2], as_="Mara")
    assert "success" not in roll
    game("amend", roll=roll["roll"], difficulty=4)
    undoings = flashbacks_view(game.table.sight())[0]["undoings"]
    assert [each["label"] for each in undoings] == [
        "Doc's death",
        "Doc's loss of 20 Health (harm)",
        "Doc's loss of 6 Health (SMG)",
    ]
    game(**undoings[1]["command"])
    game("flashback.close", who="Mara")
    game(**undoings[2]["command"])
    assert (game.health("Doc"), game.show("Mara")["armor"]) == (8, {"bullet": 2, "blade": 1})
    assert not list(game.table.sight().all(Flashback))
    game("amend", roll=roll["roll"], difficulty=5)
    assert game.show("Mara")["armor"] == {}
    game("house_rules.set", rules={"flashbacks": False})
    game.refused("not_allowed", "flashback", who="Mara")
