"""Tests, calls, help and the rarer kinds of test."""

import pytest

from tests.playing import Game


@pytest.fixture
def game():
    game = Game()
    game.agent("Petra", {"Infiltration": 8, "Notice": 2, "Health": 8, "Stability": 8})
    game.agent("Osei", {"Infiltration": 3, "Notice": 2})
    game.agent("Yun")
    return game


def sneak(game, who="Petra", **fields):
    return game("test", who=who, ability="Infiltration", **fields)


@pytest.mark.parametrize(("die", "margin", "success"), [(1, -1, False), (2, 0, True), (6, 4, True)])
def test_die_plus_spend_meets_the_difficulty(game, die, margin, success):
    roll = sneak(game, spend=3, difficulty=5, dice=[die])
    assert (roll["total"], roll["margin"], roll["success"]) == (die + 3, margin, success)
    assert game.pool("Petra", "Infiltration") == 5


def test_the_log_shows_the_working_and_which_dice_were_real(game):
    game("pool.set", who="Petra", ability="Health", to=0)
    sneak(game, spend=2, dice=[3], assist={"who": "Osei", "spend": 2})
    assert game.log()[-1] == (
        "Petra, Infiltration test: real die 3, +2 spent, +1 help from Osei = 6 against 5 (4, +1 hurt). Success."
    )


def test_penalties_add_up_and_are_read_before_paying(game):
    game("pool.set", who="Petra", ability="Stability", to=1)
    assert game("stability.test", who="Petra", spend=2, dice=[2])["difficulty"] == 4
    game("condition", who="Petra", add=["surprised", "impaired"])
    game("pool.set", who="Petra", ability="Health", to=-7)
    assert sneak(game)["difficulty"] == 4 + 1 + 2 + 1 + 1


def test_followers_pay_one_and_those_who_cannot_make_it_harder(game):
    assert sneak(game, piggyback=["Osei", "Yun"])["difficulty"] == 6
    assert (game.pool("Osei", "Infiltration"), game.pool("Yun", "Infiltration")) == (2, 0)


def test_help_offered_from_a_phone_is_paid_when_the_friend_rolls(game):
    game("help.offer", as_="Osei", who="Osei", target="Petra", ability="Infiltration", spend=3)
    assert game.pool("Osei", "Infiltration") == 3
    assert game("test", who="Petra", ability="Athletics", dice=[1])["total"] == 1
    assert sneak(game, dice=[1])["total"] == 3
    assert game.pool("Osei", "Infiltration") == 0
    assert sneak(game, dice=[1])["total"] == 1


def test_an_offer_that_can_no_longer_be_paid_is_passed_over(game):
    game("help.offer", who="Osei", target="Petra", ability="Infiltration", spend=3)
    game("spend", who="Osei", ability="Infiltration", points=1)
    assert sneak(game, dice=[2])["total"] == 2


def test_a_call_sets_the_stakes_and_lapses_with_the_scene(game):
    game("test.call", ability="Infiltration", difficulty=6)
    assert [game.show(name)["pending"] for name in ("Petra", "Osei", "Yun")] == [["test"]] * 3
    assert sneak(game, as_="Petra", spend=1, dice=[4])["success"] is False
    game("test.withdraw", who="Osei")
    assert game.show("Osei")["pending"] == []
    game("scene.end")
    assert game.show("Yun")["pending"] == []


def test_only_an_open_call_shows_its_difficulty(game):
    game("test.call", who="Petra", ability="Infiltration", difficulty=7)
    game("test.call", who="Osei", ability="Infiltration", difficulty=5, secret=False)
    assert "difficulty" not in game.show("Petra", as_="Petra")["owed"][0]
    assert sneak(game, "Osei", as_="Osei", dice=[4])["margin"] == -1


def test_a_test_that_nobody_called_waits_for_its_verdict(game):
    assert "success" not in sneak(game, as_="Petra", spend=2, dice=[3])
    (waiting,) = game("table.show")["unjudged"]
    assert game("amend", roll=waiting["roll"], difficulty=5)["success"] is True
    assert game("table.show")["unjudged"] == []
    assert game.log(as_="Osei")[-1].endswith("= 5. Success.")


def test_a_stale_answer_never_lands_on_another_roll(game):
    (first,) = game("test.call", who="Petra", ability="Infiltration", difficulty=3)["owed"]
    game("undo")
    (second,) = game("test.call", who="Petra", ability="Infiltration", difficulty=8)["owed"]
    game.refused("not_allowed", "test", as_="Petra", who="Petra", ability="Infiltration", answers=first["id"])
    game.refused("not_allowed", "test", as_="Petra", who="Petra", ability="Athletics", answers=second["id"])
    assert sneak(game, as_="Petra", answers=second["id"], dice=[6])["success"] is False


def test_an_unsought_clue_needs_a_rating(game):
    assert game("spotlight", ability="Notice")["who"] == ["Petra", "Osei"]
    assert game("spotlight", ability="Law")["who"] == []


def test_the_director_sees_who_has_waited_longest_for_the_spotlight(game):
    sneak(game, "Yun")
    game("spend", who="Petra", ability="Notice", points=1)
    assert game("table.show")["overlooked"] == ["Osei", "Yun", "Petra"]


@pytest.mark.parametrize(("pay", "left", "success"), [(True, 4, True), (False, 8, False)])
def test_a_toll_is_paid_after_the_die_or_the_test_fails(game, pay, left, success):
    assert game("toll", who="Petra", ability="Infiltration", dice=[2])["toll"] == 4
    assert game("toll.pay", as_="Petra", who="Petra", pay=pay)["success"] is success
    assert (game.pool("Petra", "Infiltration"), game.show("Petra")["pending"]) == (left, [])


def test_a_toll_beyond_the_pool_is_refused(game):
    game("toll", who="Osei", ability="Infiltration", dice=[1])
    game.refused("insufficient_pool", "toll.pay", who="Osei")


def test_successful_totals_wear_down_a_continuing_challenge(game):
    game("challenge.start", name="The vault", ability="Infiltration", pool=11)
    rolls = [game("challenge.roll", who="Petra", name="the vault", spend=1, dice=[die]) for die in (4, 2, 5)]
    assert [(roll["progress"], roll["overcome"]) for roll in rolls] == [(5, False), (5, False), (11, True)]
    assert "pool" not in game("table.show", as_="Yun")["challenges"][0]


@pytest.mark.parametrize(("stake", "line"), [("gain", "The gain falls to Osei."), ("suffer", "The loss falls to Yun.")])
def test_a_zero_sum_contest_is_rolled_when_the_last_bid_is_in(game, stake, line):
    game("zero_sum.start", ability="Infiltration", stake=stake)
    game("zero_sum.bid", as_="Petra", who="Petra", spend=2, dice=[2])
    assert game.pool("Petra", "Infiltration") == 8
    game("zero_sum.bid", as_="Osei", who="Osei", spend=1, dice=[5])
    assert game("zero_sum.bid", as_="Yun", who="Yun", dice=[3])["story"][-1] == line
    assert game.pool("Petra", "Infiltration") == 6


def test_a_seat_with_real_dice_owes_the_die_that_it_did_not_give(game):
    game("seat.dice", as_="Petra", real=True)
    game("test.call", who="Petra", ability="Infiltration")
    assert sneak(game, as_="Petra", spend=1)["waiting"] is True
    assert game.show("Petra")["pending"] == ["die"]
    assert game("die", as_="Petra", who="Petra", dice=[3])["success"] is True
    assert (game.show("Petra")["pending"], game.pool("Petra", "Infiltration")) == ([], 7)


def test_plain_dice_use_the_real_ones_first(game):
    dice = game("roll", count=3, dice=[6, 1])["dice"]
    assert dice[:2] == [6, 1]
    assert dice[2] in range(1, 7)
