"""The combat tests' cast, and a Countess."""

import json

from tests.combat.arena import Arena


class Crypt(Arena):
    def __init__(self, game="nba"):
        super().__init__(game)
        self.fuel = self.table.sight().rules.abilities.monstrous
        self.opponent("Countess", {"Health": 14, self.fuel: 20}, kind="monster", hit_threshold=3)

    def give(self, *does, who="Countess", **power):
        self("monster.edit", who=who, powers=[{"name": "Gift", "cost": 1, "does": list(does), **power}])

    def use(self, *targets, who="Countess", **fields):
        return self("monster.power", who=who, name="Gift", targets=list(targets), **fields)

    def define(self, **rows):
        self("house_rules.set", rules={"conditions": rows})

    def health(self, who):
        return self.pool(who, "Health")

    def conditions(self, who, **seat):
        return self.show(who, **seat)["conditions"]

    def told_to(self, agent):
        queries = ("table.show", "log.show", "rules.show", "house_rules.show")
        return json.dumps([self(query, as_=agent) for query in queries], ensure_ascii=False)
