import pytest

from tests.playing import Game

RATINGS = {"Athletics": 12, "Health": 12, "Stability": 8, "Preparedness": 8, "Hand-to-Hand": 8, "Shooting": 12}


class Danger(Game):
    def health(self, who="Mara"):
        return self.pool(who, "Health")

    def tags(self, who="Mara", **seat):
        return self.show(who, **seat)["conditions"]

    def hazard(self, name, *targets, **fields):
        return self("harm", preset=name, targets=list(targets or ["Mara"]), **fields)

    def turns(self, count):
        return [self("turn.next")["turn"] for _ in range(count)]

    def told(self, agent="Mara"):
        return str([self(query, as_=agent) for query in ("table.show", "log.show", "rules.show", "house_rules.show")])


@pytest.fixture
def game():
    game = Danger()
    game.agent("Mara", RATINGS, weapons=["pistol"])
    game.agent("Doc", {"Health": 8, "Stability": 8, "Shrink": 12})
    ratings = {"Health": 20, "Hand-to-Hand": 8, "Athletics": 4}
    game.opponent("Orsk", ratings, alias="The porter", weapons=["smg", "knife"], alertness=2, stealth=-1)
    return game
