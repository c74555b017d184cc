"""A TimeWatch team to play examples with."""

from tests.playing import Game

MIND = "Chronal Stability"


class Mission(Game):
    """Ada, Bram and Cleo, with a named Warlord and three mooks against them."""

    def __init__(self, **house_rules):
        super().__init__("timewatch", **house_rules)
        self.agent("Ada", {"Health": 8, MIND: 8, "Shooting": 10, "Athletics": 6, "Burglary": 4, "Timecraft": 2})
        self.agent("Bram", {"Health": 8, "Medic": 6, "Reality Anchor": 8, "Paradox Prevention": 1})
        self.agent("Cleo")
        self.opponent("Warlord", {"Health": 10, "Shooting": 6})
        self.opponent("Raider", {"Health": 4}, kind="mook", count=3)

    def fill_hands(self, *names):
        for name in names:
            while self.stitches(name) < 3:
                self("stitch.give", target=name)
        return self

    def stitches(self, who):
        return self.show(who)["stitches"]

    def bowl(self):
        return self("table.show")["stitches"]["bowl"]

    def standing(self, who):
        """Everything about a character that a roll can change, but for Stitches and the ids of owed rolls."""
        sheet = self.show(who)
        keys = ("pools", "ratings", "wound", "mind", "conditions", "stunned_minutes", "bleeding")
        lowest = self.table.sight().character(who).lowest_health
        return {key: sheet[key] for key in keys} | {"pending": sorted(sheet["pending"]), "lowest": lowest}

    def everyone(self):
        return {who.name: self.standing(who.name) for who in self.table.sight().known()}

    def zap(self, target, **fields):
        """The Warlord hits with a stunning weapon."""
        return self("attack", who="Warlord", target=target, weapon="pacifist", **{"dice": [6], **fields})
