"""Teamwork after the die."""

import pytest

from tests.timewatch.crew import MIND, Mission

FIGHT = {"do": "fight.start", "order": ["Ada", "Warlord", "Raider 1", "Raider 2"]}
ZAP = {"do": "attack", "who": "Warlord", "target": "Ada", "weapon": "pacifist", "dice": [6]}


def mind_at(points):
    return {"do": "pool.set", "who": "Ada", "ability": MIND, "to": points}


def help_ada(game, **fields):
    return game("stitch.teamwork", as_="Bram", who="Bram", target="Ada", **fields)


@pytest.fixture
def game():
    return Mission().fill_hands("Bram", "Cleo")


NEAR_MISSES = {
    "a shot": ([FIGHT], {"do": "attack", "target": "Warlord", "weapon": "beam"}, 2, [6]),
    "a burst": ([FIGHT], {"do": "attack", "target": "Raider 1", "weapon": "smg", "autofire": ["Raider 2"]}, 2, [3, 2]),
    "a stunning shot": ([FIGHT], {"do": "attack", "target": "Warlord", "weapon": "pacifist"}, 2, []),
    "a stunning shot at the frail": (
        [{"do": "npc.add", "name": "Clerk", "ratings": {"Health": 3}}],
        {"do": "attack", "target": "Clerk", "weapon": "pacifist"},
        2,
        [4],
    ),
    "a Travel test": ([], {"do": "travel", "spend": 1}, 2, []),
    "a paradox that subsumes": ([mind_at(0)], {"do": "paradox", "loss": 6}, 4, []),
    "a paradox that erases": ([mind_at(-7)], {"do": "paradox", "loss": 6}, 4, []),
    "a Stun test": ([FIGHT, ZAP, ZAP], {"do": "stun", "strain": 1}, 3, []),
    "a Stun test that hurts": ([ZAP, {"do": "harm", "who": "Ada", "amount": 7}], {"do": "stun", "strain": 1}, 3, []),
    "a Consciousness roll": ([ZAP, {"do": "harm", "who": "Ada", "amount": 12}], {"do": "consciousness"}, 3, []),
    "a fading spend": ([mind_at(-3)], {"do": "spend", "ability": "Timecraft", "points": 2}, 2, []),
    "fleeing": ([FIGHT], {"do": "flee"}, 5, []),
    "a toll": ([], {"do": "toll", "ability": "Athletics"}, 5, []),
    "waking a friend": (
        [{**ZAP, "target": "Cleo"}, {"do": "stun", "who": "Cleo", "dice": [1, 1]}],
        {"do": "wake", "target": "Cleo"},
        3,
        [],
    ),
}


@pytest.mark.parametrize("case", NEAR_MISSES)
def test_it_gives_all_that_a_die_one_higher_would_have(game, case):
    scene, roll, die, later_dice = NEAR_MISSES[case]
    luckier = Mission()
    for command in scene:
        game(**command)
        luckier(**command)
    assert luckier(**roll, who="Ada", dice=[die + 1, *later_dice])["success"]
    assert not game(**roll, who="Ada", dice=[die])["success"]
    failed = game.everyone()
    assert failed != luckier.everyone()

    assert help_ada(game, dice=later_dice)["success"]
    assert game.everyone() == luckier.everyone()
    game("undo")
    assert game.everyone() == failed
    game("redo")
    assert (game.everyone(), game.stitches("Bram")) == (luckier.everyone(), 1)


def test_a_quarry_is_not_caught_after_all(game):
    game("contest.start", quarries=["Ada"], pursuers=["Warlord"])
    assert game("contest.roll", who="Ada", dice=[3])["outcome"] == "caught"
    help_ada(game)
    assert game("contest.roll", who="Warlord", dice=[1])["outcome"] == "escaped"


def test_the_new_hit_can_be_boosted_and_followed_with_autofire(game):
    game(**FIGHT)
    game("attack", as_="Ada", who="Ada", target="Raider 1", weapon="smg", dice=[2])
    help_ada(game, dice=[1])
    game("stitch.boost", as_="Ada", who="Ada")
    game("autofire", as_="Ada", who="Ada", targets=["Raider 2"], dice=[2])
    assert [game.pool(f"Raider {n}", "Health") for n in (1, 2)] == [1, 1]
    assert game.pool("Ada", "Shooting") == 7


def test_play_that_has_moved_on_stays_as_it_is(game):
    game(**FIGHT)
    game("attack", who="Ada", target="Warlord", weapon="pistol", dice=[2])
    game("turn.next", to="Raider 1")
    game("harm", who="Warlord", amount=7)
    help_ada(game, dice=[4])
    assert (game.pool("Warlord", "Health"), game.show("Warlord")["pending"]) == (-2, ["consciousness"])
    assert game("fight.show")["turn"] == "Raider 1"


def test_someone_saved_from_a_stunning_has_no_minutes_left_to_wait(game):
    game(**ZAP)
    game("stun", who="Ada", dice=[4, 6])
    game("time.pass", minutes=5)
    help_ada(game)
    assert (game.show("Ada")["conditions"], game.show("Ada")["stunned_minutes"]) == ([], 0)


def test_a_roll_takes_one_after_the_die_on_top_of_any_before_it(game):
    game("test", who="Ada", ability="Burglary", difficulty=6, teamwork=["Cleo"], dice=[2])
    assert help_ada(game, how="holding the lamp")["total"] == 4
    game.fill_hands("Cleo").refused("not_allowed", "stitch.teamwork", who="Cleo", target="Ada")
    assert "holding the lamp" in " ".join(game.log(as_="Cleo"))


def test_it_needs_a_friends_roll_in_this_scene_and_two_stitches(game):
    game.refused("not_allowed", "stitch.teamwork", who="Bram", target="Ada")
    game("test", who="Bram", ability="Medic")
    game.refused("not_allowed", "stitch.teamwork", who="Bram", target="Bram")
    game.refused("insufficient_pool", "stitch.teamwork", who="Ada", target="Bram")
    game("scene.end")
    game.refused("not_allowed", "stitch.teamwork", who="Cleo", target="Bram")


def test_a_secret_difficulty_stays_secret_and_the_stitches_are_gone_either_way(game):
    game("test.call", who="Ada", ability="Burglary", difficulty=37)
    game("test", as_="Ada", who="Ada", ability="Burglary", dice=[3])
    reply = help_ada(game)
    assert (reply["success"], game.stitches("Bram")) == (False, 1)
    assert not {"difficulty", "margin", "base"} & reply.keys()
    assert "37" not in str(reply)


def test_a_secret_roll_is_not_open_and_closes_nothing(game):
    game("test", who="Ada", ability="Burglary", dice=[3])
    game("test", who="Ada", ability="Athletics", secret=True, dice=[1])
    assert help_ada(game)["ability"] == "Burglary"


def test_a_roller_with_real_dice_is_asked_for_the_damage_of_the_new_hit(game):
    game(**FIGHT)
    game("seat.dice", as_="Ada", real=True)
    game("attack", as_="Ada", who="Ada", target="Warlord", weapon="pistol")
    game.refused("not_allowed", "stitch.teamwork", who="Bram", target="Ada")
    game("die", as_="Ada", who="Ada", dice=[2])
    help_ada(game)
    assert game.show("Ada")["pending"] == ["damage"]
    game("die", as_="Ada", who="Ada", dice=[5])
    assert (game.pool("Warlord", "Health"), game.show("Ada")["pending"]) == (4, [])


def test_a_stun_test_saved_while_its_minutes_die_is_awaited_no_longer_needs_it(game):
    game(**ZAP)
    game("seat.dice", as_="Ada", real=True)
    game("stun", as_="Ada", who="Ada", dice=[4])
    assert game.show("Ada")["pending"] == ["die"]
    help_ada(game)
    assert (game.show("Ada")["pending"], game.show("Ada")["conditions"]) == ([], ["impaired"])
