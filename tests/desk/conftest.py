import pytest

from tests.playing import Game


@pytest.fixture
def game():
    game = Game("nba", trust=True)
    mara = {"Network": 15, "Cover": 10, "Shooting": 8, "Driving": 6, "Notice": 1, "Accounting": 3, "Stability": 8}
    game.agent("Mara", mara, details={"solace": "Her brother Jonas"})
    game.agent("Ilya", {"Athletics": 6, "Notice": 2, "Accounting": 1, "Network": 5})
    game.agent("Noor", {"Athletics": 4})
    return game
