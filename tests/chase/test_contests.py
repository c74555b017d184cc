import pytest

from tests.playing import Game

SHOT = {"who": "Ada", "target": "Guard 1", "weapon": "pistol", "dice": [1]}


@pytest.fixture(params=["timewatch", "nba"])
def game(request):
    game = Game(request.param)
    game.agent("Ada", {"Athletics": 6, "Shooting": 4})
    game.agent("Bram", {"Athletics": 6})
    game.opponent("Guard", {"Athletics": 2}, count=2, kind="mook")
    return game


def start(game, **fields):
    return game("contest.start", quarries=["Ada", "Bram"], pursuers=["Guard 1", "Guard 2"], **fields)


def roll(game, who, die, **fields):
    return game("contest.roll", who=who, dice=[die], **fields)


def test_quarries_roll_then_pursuers_until_a_side_is_empty(game):
    assert start(game)["to_roll"] == ["Ada", "Bram"]
    roll(game, "Bram", 3)
    assert roll(game, "Ada", 3, spend=1)["to_roll"] == ["Guard 1", "Guard 2"]
    roll(game, "Guard 1", 4)
    after = roll(game, "Guard 2", 1)
    assert (after["round"], after["to_roll"], after["outcome"]) == (2, ["Ada"], None)
    assert roll(game, "Ada", 2)["outcome"] == "caught"
    game.refused("not_allowed", "contest.roll", who="Guard 1")


def test_a_player_rolls_once_and_in_turn_and_sets_no_stakes(game):
    game("contest.start", quarries=["Ada"], pursuers=["Bram", "Guard 1"])
    game.refused("not_allowed", "contest.roll", as_="Bram", who="Bram")
    game.refused("forbidden", "contest.roll", as_="Ada", who="Ada", difficulty=1)
    mine = roll(game, "Ada", 4, as_="Ada")
    assert mine["success"]
    assert not {"difficulty", "margin"} & mine.keys()
    game.refused("not_allowed", "contest.roll", as_="Ada", who="Ada")
    assert roll(game, "Ada", 4)["round"] == 2


def test_an_edge_is_a_difficulty_of_ones_own(game):
    start(game, difficulty=5, edges={"Ada": 3}, abilities={"Bram": "Disguise"}, open=True)
    assert roll(game, "Ada", 3, as_="Ada")["difficulty"] == 3
    brams = roll(game, "Bram", 5)
    assert (brams["difficulty"], brams["ability"]) == (5, "Disguise")


def test_doing_something_else_hinders_both_rolls_in_either_order(game):
    start(game)
    game("contest.act", as_="Ada", who="Ada")
    game.refused("not_allowed", "contest.act", as_="Ada", who="Ada")
    assert roll(game, "Ada", 6)["difficulty"] == 6
    assert game("test", who="Ada", ability="Disguise")["difficulty"] == 6
    assert game("test", who="Ada", ability="Disguise")["difficulty"] == 4
    assert roll(game, "Ada", 6)["difficulty"] == 4


@pytest.mark.parametrize("declared", [True, False])
def test_a_players_attack_is_their_action_whether_declared_or_not(game, declared):
    start(game)
    if declared:
        game("contest.act", as_="Ada", who="Ada")
    game("attack", as_="Ada", **SHOT)
    assert game("log.show", limit=1)["entries"][0]["rolls"][0]["hit_threshold"] == 5
    game.refused("not_allowed", "attack", as_="Ada", **SHOT)
    assert roll(game, "Ada", 6)["difficulty"] == 6
    assert game("test", who="Ada", ability="Disguise")["difficulty"] == 4


def test_a_pursuer_who_is_shot_down_is_out(game):
    start(game)
    roll(game, "Guard 1", 1)
    game("harm", who="Guard 2", amount=9)
    assert game("contest.show")["outcome"] == "escaped"


def test_a_corrected_roll_puts_its_roller_back_in(game):
    start(game)
    roll(game, "Ada", 6)
    game("amend", roll=roll(game, "Bram", 3)["roll"], difficulty=3)
    assert [each["out"] for each in game("contest.show")["quarries"]] == [False, False]


def test_a_hidden_pursuer_is_not_listed(game):
    game("npc.hide", who="Guard 2")
    start(game)
    assert "Guard 2" not in str([game("contest.show", as_="Ada"), game.log(as_="Ada")])


def test_fleeing_leads_to_a_chase_and_capture_back_to_a_fight(game):
    game("fight.start", order=["Ada", "Guard 1", "Guard 2"])
    game("flee", who="Ada", spend=2, dice=[6])
    chase = game("chase.pursue")
    game.refused("not_allowed", "fight.show")
    if "lead" in chase:
        assert (chase["runner"]["pool"], chase["pursuer"]["piggyback"][0]["name"]) == (4, "Guard 2")
        fight = game("chase.fight")
    else:
        assert roll(game, "Ada", 1)["outcome"] == "caught"
        fight = game("contest.fight")
    assert sorted(fight["order"]) == ["Ada", "Guard 1", "Guard 2"]
    assert game("table.show")["chases"] == game("table.show")["contests"] == []


def test_some_foes_give_chase_while_the_rest_fight_on(game):
    game("fight.start", order=["Ada", "Guard 1", "Bram", "Guard 2"])
    game("flee", who="Ada", dice=[6])
    assert game("chase.pursue", pursuers=["Guard 1"], simple=True)["to_roll"] == ["Ada"]
    assert game("fight.show")["order"] == ["Bram", "Guard 2"]
    game.refused("not_allowed", "chase.let_go")
