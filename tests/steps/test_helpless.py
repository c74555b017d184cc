"""Conditions where they meet calls and turns."""

from tests.playing import Game


def test_someone_held_helpless_can_be_called_by_name_and_answers():
    game = Game(conditions={"entranced": {"cannot_act": True}})
    game.agent("Mara", {"Stability": 8})
    game("condition", who="Mara", add=["entranced"])
    game.refused("not_allowed", "test", who="Mara", ability="Stability")
    game("test.call", who="Mara", ability="Stability")
    assert game("test", as_="Mara", who="Mara", ability="Stability", dice=[6])["success"]


def test_a_player_who_ends_a_turn_does_not_choose_the_next_ones_dice():
    game = Game(conditions={"alight": {"each_turn": [{"harm": {"dice": 20}}]}})
    game.agent("Mara")
    game.opponent("Golem", {"Health": 200})
    game("condition", who="Golem", add=["alight"])
    game("fight.start", order=["Mara", "Golem"])
    game("turn.next", as_="Mara", dice=[6] * 20)
    assert 200 - 120 < game.pool("Golem", "Health") <= 200 - 20
