import pytest

from stakeout import demos
from stakeout.rulesets import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_demo_opens_on_a_scene_with_a_roll_waiting_for_everyone(game):
    with demos.create(game) as table:
        shown = table.play("table.show")
    assert 3 <= len(shown["agents"]) <= 4
    assert all(agent["pending"] == ["test"] for agent in shown["agents"])
    assert {"in_play", "waiting"} <= {opponent["presence"] for opponent in shown["opponents"]}
