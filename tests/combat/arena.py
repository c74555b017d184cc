"""The cast of the combat tests, and short ways to fight with them."""

from tests.playing import Game

MARA = {"Shooting": 30, "Hand-to-Hand": 20, "Weapons": 20, "Athletics": 20, "Health": 12, "Stability": 8}
NOVICE = {"Shooting": 7, "Hand-to-Hand": 7, "Weapons": 7, "Scuffling": 7, "Athletics": 7, "Health": 10}
ORSK = {"Shooting": 20, "Hand-to-Hand": 12, "Athletics": 7, "Health": 40}


class Arena(Game):
    """Mara is good at everything, and Ilya just short of it. Orsk is a named foe, and there are three Thugs.

    Everyone's Hit Threshold is 3, but for Mara's 4.
    """

    def __init__(self, game="nba", **house_rules):
        super().__init__(game, **house_rules)
        known = self.table.sight().rules.abilities.every

        def rated(ratings):
            return {ability: rating for ability, rating in ratings.items() if ability in known}

        self.agent("Mara", rated(MARA))
        self.agent("Ilya", rated(NOVICE))
        self.opponent("Orsk", rated(ORSK))
        self.opponent("Thug", rated(NOVICE | {"Health": 6}), kind="mook", count=3)

    def fight(self, *order):
        self("fight.start", order=list(order or ("Mara", "Ilya", "Orsk")))
        return self

    def turns(self, count=1):
        return [self("turn.next") for _ in range(count)][-1]

    def threshold(self, who="Mara", target="Orsk", weapon="pistol", **fields):
        answer = self("threshold", who=who, target=target, weapon=weapon, **fields)
        assert sum(part["value"] for part in answer["breakdown"]) == answer["hit_threshold"]
        return answer["hit_threshold"]

    def attack(self, *dice, who="Mara", target="Orsk", weapon="pistol", **fields):
        return self("attack", who=who, target=target, weapon=weapon, dice=list(dice), **fields)

    def cannot_attack(self, code="not_allowed", who="Mara", target="Orsk", weapon="pistol", **fields):
        return self.refused(code, "attack", who=who, target=target, weapon=weapon, **fields)

    def spent(self, who="Mara"):
        """How far each of a character's pools is below its rating."""
        sheet = self.show(who)
        gaps = {ability: rating - sheet["pools"][ability] for ability, rating in sheet["ratings"].items()}
        return {ability: gap for ability, gap in gaps.items() if gap}

    def set(self, who, ability, to):
        self("pool.set", who=who, ability=ability, to=to)

    def amend(self, roll, **changes):
        return self("amend", roll=roll["roll"], **changes)

    def effects(self, who, **seat):
        return next(each for each in self("fight.show", **seat)["combatants"] if each["name"] == who)["effects"]

    def option(self, name, who="Mara", **seat):
        return next(each for each in self("options", who=who, **seat)["options"] if each["option"] == name)
