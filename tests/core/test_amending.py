"""Correcting a roll gives the numbers that it would have given all along."""

import pytest

from tests.playing import Game


@pytest.fixture
def game():
    game = Game()
    game.agent("Petra", {"Health": 10, "Stability": 8, "Shooting": 8, "Athletics": 6, "Medic": 6})
    game.opponent("Sentry", {"Health": 12, "Shooting": 6})
    return game


def test_a_corrected_spend_is_paid_or_given_back(game):
    entry = game("test", who="Petra", ability="Athletics", spend=1, dice=[2])["entry"]
    assert game("amend", entry=entry, spend=4)["success"] is True
    assert game.pool("Petra", "Athletics") == 2
    game.refused("insufficient_pool", "amend", entry=entry, spend=7)
    assert game("amend", entry=entry, spend=0, modifier=1)["total"] == 3
    assert game.pool("Petra", "Athletics") == 6


def test_a_failure_made_a_success_gives_back_its_loss_and_its_rating_point(game):
    entry = game("stability.test", who="Petra", loss=15, dice=[3])["entry"]
    assert game("amend", entry=entry, difficulty=3)["lost"] == 0
    petra = game.show("Petra")
    assert (petra["pools"]["Stability"], petra["ratings"]["Stability"], petra["mind"]) == (8, 8, "steady")


def test_a_miss_made_a_hit_deals_damage_and_keeps_its_die(game):
    entry = game("attack", who="Petra", target="Sentry", weapon="pistol", dice=[2])["entry"]
    assert game("amend", entry=entry, modifier=1, dice=[5])["damage"] == 5
    game("amend", entry=entry, modifier=0)
    assert game.pool("Sentry", "Health") == 12
    assert game("amend", entry=entry, difficulty=2)["damage"] == 5


def test_later_wounds_stand_when_an_earlier_one_is_corrected(game):
    entry = game("harm", who="Petra", amount=4)["entry"]
    game("harm", who="Petra", amount=3)
    game("amend", entry=entry, damage=1)
    assert game.pool("Petra", "Health") == 6
    game("amend", entry=entry, damage=8)
    assert (game.pool("Petra", "Health"), game.show("Petra")["pending"]) == (-1, ["consciousness"])


def test_a_roll_already_answered_is_not_owed_again(game):
    entry = game("harm", who="Petra", amount=11)["entry"]
    game("consciousness", who="Petra", dice=[6])
    game("amend", entry=entry, damage=12)
    assert (game.pool("Petra", "Health"), game.show("Petra")["pending"]) == (-2, [])


def test_a_wound_healed_since_is_not_given_back_twice(game):
    entry = game("harm", who="Petra", amount=4)["entry"]
    game("heal", who="Petra", target="Petra", points=3)
    game("amend", entry=entry, damage=0)
    assert game.pool("Petra", "Health") == 10


def test_a_correction_can_be_undone(game):
    entry = game("harm", who="Petra", amount=25)["entry"]
    before = game.table.sight().state
    game("amend", entry=entry, damage=2)
    assert game.show("Petra")["wound"] == "unhurt"
    game("undo")
    assert game.table.sight().state == before


def test_players_hear_nothing_of_a_secret_difficulty_that_changes_no_verdict(game):
    entry = game("test", who="Petra", ability="Athletics", difficulty=5, dice=[1])["entry"]
    heard = game.log(as_="Petra")
    game("amend", entry=entry, difficulty=7)
    assert game.log(as_="Petra") == heard
    game("amend", entry=entry, difficulty=1)
    assert game.log(as_="Petra")[-1].endswith("Success.")


def test_only_a_roll_that_stands_can_be_corrected(game):
    spend = game("spend", who="Petra", ability="Athletics", points=1)["entry"]
    game.refused("not_allowed", "amend", entry=spend, difficulty=3)
    undone = game("test", who="Petra", ability="Athletics")["entry"]
    game.refused("invalid", "amend", entry=undone)
    game.refused("forbidden", "amend", as_="Petra", entry=undone, difficulty=1)
    game("undo")
    game.refused("unknown_name", "amend", entry=undone, difficulty=3)


def test_a_corrected_wound_takes_its_hospital_stay_and_its_stabilizing_with_it(game):
    game.agent("Osei", {"Medic": 6})
    entry = game("harm", who="Petra", amount=17)["entry"]
    game("consciousness", who="Petra", strain=1, dice=[1])
    game("stabilize", who="Osei", target="Petra")
    game("hospital", who="Petra")
    story = game("amend", entry=entry, damage=3)["story"]
    assert story[-4:] == [
        "Petra comes round.",
        "Petra now has 7 Health (was −8).",
        "Petra is not in hospital after all.",
        "Osei now has 6 Medic (was 4).",
    ]


def test_a_finish_goes_with_its_hit_and_comes_back_with_it(game):
    game("pool.set", who="Sentry", ability="Health", to=1)
    entry = game("attack", who="Petra", target="Sentry", weapon="pistol", called_shot="limb", dice=[5, 2])["entry"]
    game("finish", who="Petra", target="Sentry")
    game("amend", entry=entry, die=1)
    assert (game.pool("Sentry", "Health"), game.pool("Petra", "Shooting")) == (1, 8)
    game("amend", entry=entry, die=5)
    assert (game.pool("Sentry", "Health"), game.pool("Petra", "Shooting")) == (-6, 2)


def test_an_old_consciousness_roll_made_a_failure_leaves_the_healed_awake(game):
    game("harm", who="Petra", amount=11)
    entry = game("consciousness", who="Petra", dice=[6])["entry"]
    game("operation.end")
    game("amend", entry=entry, die=1, difficulty=3)
    assert game.show("Petra")["conditions"] == []


def test_correcting_the_first_of_two_shocks_keeps_the_second(game):
    entry = game("stability.test", who="Petra", loss=4, dice=[1])["entry"]
    game("stability.test", who="Petra", loss=3, dice=[1])
    game("amend", entry=entry, die=6)
    assert game.pool("Petra", "Stability") == 5


def test_a_contacts_points_are_corrected_too(game):
    game("character.edit", who="Petra", ratings={"Network": 9})
    game("contact.add", who="Petra", name="Lev", points=4)
    entry = game("test", who="Petra", contact="Lev", spend=3)["entry"]
    game("contact.edit", who="Petra", name="Lev", points=2)
    game("amend", entry=entry, spend=1)
    assert game.show("Petra")["contacts"] == {"Lev": 5}


def test_the_log_marks_the_first_telling_and_the_recap_gives_only_the_last(game):
    entry = game("harm", who="Petra", amount=25)["entry"]
    game("amend", entry=entry, damage=2)
    assert [each["corrected"] for each in game("log.show", as_="Petra")["entries"][-2:]] == [True, False]
    assert game("log.show", before=entry + 1)["entries"][-1]["corrected"]
    recap = game("recap.show")["markdown"]
    assert ("loses 2 Health" in recap, "25" in recap, "dead" in recap, "no longer" in recap) == (True, *[False] * 3)


def test_a_preview_of_a_correction_rolls_no_die(game):
    entry = game("attack", who="Petra", target="Sentry", weapon="pistol", dice=[1])["entry"]
    lines = game("preview", command={"do": "amend", "entry": entry, "die": 5})["lines"]
    assert "Health" not in " ".join(lines)


def test_a_wound_after_stabilizing_bleeds_again(game):
    game.agent("Osei", {"Medic": 6})
    game("harm", who="Petra", amount=16)
    game("stabilize", who="Osei", target="Petra")
    game("harm", who="Petra", amount=1)
    game("time.pass", hours=1)
    assert game.pool("Petra", "Health") == -9


def test_a_broken_hospital_stay_resumes(game):
    game("harm", who="Petra", amount=14)
    game("hospital", who="Petra")
    game("time.pass", days=3)
    game("hospital", who="Petra", leave=True)
    game("hospital", who="Petra")
    game("time.pass", days=1)
    assert game.pool("Petra", "Health") == 5
