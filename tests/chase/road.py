"""A table with drivers on it, for chases."""

from tests.playing import Game


class Road(Game):
    """Mara and Ilya are agents; Voss and the Thug are not."""

    def __init__(self, **house_rules):
        super().__init__("nba", **house_rules)
        self.agent("Mara", {"Driving": 7, "Athletics": 7, "Shooting": 6, "Disguise": 4, "Health": 20})
        self.agent("Ilya", {"Driving": 2, "Athletics": 1, "Shooting": 6, "Health": 20})
        self.opponent("Voss", {"Driving": 7, "Athletics": 7, "Health": 20})
        self.opponent("Thug", {"Health": 20})

    def start(self, runner=None, pursuer=None, **fields):
        runner = {"who": "Mara", "ability": "Driving", **(runner or {})}
        pursuer = {"who": "Voss", "ability": "Driving", **(pursuer or {})}
        return self("chase.start", runner=runner, pursuer=pursuer, **fields)

    def round(self, *dice, runner=0, pursuer=0):
        return self("chase.round", runner_spend=runner, pursuer_spend=pursuer, dice=list(dice))

    def stand_still(self):
        """Two rounds that leave the Lead where it was."""
        self.round(1, 3)
        return self.round(1, 1)

    def set_pool(self, who, ability, to):
        self("pool.set", who=who, ability=ability, to=to)

    def latest_entry(self):
        return self("log.show", limit=1)["entries"][0]["entry"]
