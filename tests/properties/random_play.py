"""Plausible random commands, made from each command's own schema, so a new command needs no change here."""

import random
from functools import cache, lru_cache

from stakeout.rules.kernel.command import VERBS, Command
from stakeout.rules.kernel.seat import DIRECTOR, Seat

NOT_PLAY = ("campaign.new", "undo", "redo", "batch", "seat.invite", "seat.revoke", "house_rules.set")
COMMON = {"attack": 25, "turn.next": 20, "test": 6, "fight.start": 4, "amend": 8, "chase.bid": 8, "contest.roll": 4}
COMMON |= {"chase.start": 2, "npc.add": 2, "refresh": 4, "stitch.give": 5, "stitch.reduce": 4, "stitch.teamwork": 4}
RARE = {"scene.end": 0.5, "session.end": 0.3, "operation.end": 0.4, "character.retire": 0.2, "character.edit": 0.3}
CHARACTER_FIELDS = {"who", "target", "targets", "ally", "line", "to", "order", "combatants", "piggyback", "teamwork"}
CHARACTER_FIELDS |= {"autofire", "quarries", "pursuers", "passengers", "opponents", "hidden", "surprised", "witnesses"}
CHARACTER_FIELDS |= {"agents", "people", "person"}
ABILITY_FIELDS = {"ability", "abilities", "pay", "ratings", "pools", "helps", "mos", "specialities"}
WORDS = ["Amber", "Basalt", "Cinder", "Dusk <b>&", "Ember {0}", "Flint"]
AGENTS = ("Petra", "Osei", "Yun")


def cast(game):
    """Commands that put a few able agents and every kind of opponent on the table."""
    fighting = ["Hand-to-Hand", "Weapons", "Driving"] if game == "nba" else ["Scuffling", "Vehicles", "Reality Anchor"]
    mind = ["Stability", "Network", "Cover"] if game == "nba" else ["Chronal Stability", "Paradox Prevention"]
    able = dict.fromkeys(["Athletics", "Shooting", "Health", "Medic", "Notice", *fighting, *mind], 12)
    power = {"name": "Amber", "cost": 0, "modifier": 2}
    monster = {"harms": {"bullet": "one"}, "regeneration": 1, "stability_loss": 3, "powers": [power]}
    return [
        *({"do": "agent.add", "name": name, "ratings": able, "build_points": 8} for name in AGENTS),
        {"do": "npc.add", "name": "Thug", "kind": "mook", "count": 3, "ratings": {"Health": 6, "Shooting": 4}},
        {"do": "npc.add", "name": "Sable", "alias": "The stranger", "ratings": able, "armor": 1},
        {"do": "npc.add", "name": "Ghoul", "kind": "monster", "ratings": able, "monster": monster},
    ]


@cache
def schema_of(name):
    return VERBS[name].model.model_json_schema()


class RandomPlay:
    """Most of what it suggests is legal, and the rest is the kind of mistake that a table makes."""

    def __init__(self, table, seed, *, leave_out=()):
        self.table, self.random = table, random.Random(seed)
        self.verbs = [name for name, verb in VERBS.items() if not verb.query and name not in (*NOT_PLAY, *leave_out)]
        self.weights = [(COMMON | RARE).get(name, 1) for name in self.verbs]
        # Many suggestions are refused, and the table is then as it was.
        self._shown_at = lru_cache(1)(lambda length: table.play("table.show"))

    def next(self):
        """A seat, and a command from it."""
        sight, pick = self.table.sight(), self.random.choice
        shown = self._shown_at(self.table.log.length)
        turns = [fight["turn"] for fight in shown["fights"] if fight["turn"]]
        if shown["owed"] and self.random.random() < 0.3:
            owed = pick(shown["owed"])
            command = {"do": owed["command"], "who": owed["who"], "answers": owed["id"]}
            command |= {"ability": owed["ability"]} if owed["command"] == "test" else {}
        elif turns and self.random.random() < 0.3:
            options = self.table.play("options", who=pick(turns))["options"]
            command = pick([each["command"] for each in options if "command" in each] or [{"do": "roll"}])
        else:
            command = self.command(self.random.choices(self.verbs, self.weights)[0])
            if turns and command["do"] == "attack" and self.random.random() < 0.7:
                command["who"] = pick(turns)
        agent = next((each for each in sight.agents() if each.name == command.get("who")), None)
        verb = VERBS[command["do"]]
        if agent and "player" in verb.roles and self.random.random() < 0.5:
            return Seat("player", agent.id), {key: command[key] for key in command if key in verb.open_fields}
        return DIRECTOR, command

    def command(self, name):
        schema = schema_of(name)
        command = {"do": name, **self._object(schema, schema, skip=(*Command.model_fields, "as"))}
        if name == "amend":
            entries = [each["entry"] for each in self.table.play("log.show", limit=12)["entries"] if each["rolls"]]
            field = self.random.choice(["difficulty", "spend", "modifier", "die", "loss", "damage"])
            return {"do": name, "entry": self.random.choice(entries or [1]), field: self.random.randint(1, 6)}
        if name == "fight.start":
            names = [each.name for each in self.table.sight().known()]
            return {"do": name, "combatants": self.random.sample(names, min(len(names), self.random.randint(2, 6)))}
        if name in ("test", "attack"):
            needed = "ability" if name == "test" else "weapon"
            command[needed] = self._text(needed)
        return command

    def _object(self, schema, root, skip=()):
        fields = {key: each for key, each in schema.get("properties", {}).items() if key not in skip}
        chance = min(0.4, 1.2 / max(1, len(fields)))
        return {
            key: self._value(key, each, root)
            for key, each in fields.items()
            if key in schema.get("required", ()) or self.random.random() < chance
        }

    def _value(self, field, schema, root):
        if "$ref" in schema:
            return self._value(field, root["$defs"][schema["$ref"].rpartition("/")[2]], root)
        if "anyOf" in schema:
            return self._value(field, self.random.choice([s for s in schema["anyOf"] if s.get("type") != "null"]), root)
        if "enum" in schema or "const" in schema:
            return self.random.choice(schema.get("enum") or [schema["const"]])
        match schema.get("type"):
            case "integer":
                lowest = max(schema.get("minimum", 0), -2)
                return self.random.randint(
                    lowest, max(lowest, min(schema.get("maximum", 9), self.random.choice([3, 9])))
                )
            case "boolean":
                return self.random.random() < 0.5
            case "array":
                size = max(schema.get("minItems", 1), self.random.randint(1, 2))
                return [self._value(field, schema.get("items", {}), root) for _ in range(size)]
            case "object" if "properties" in schema:
                return self._object(schema, root)
            case "object":
                values = schema.get("additionalProperties")
                return {self._text(field): self._value("", values, root)} if isinstance(values, dict) else {}
        return self._text(field)

    def _text(self, field):
        sight = self.table.sight()
        rules = sight.rules
        if field in CHARACTER_FIELDS:
            among = [each.name for each in sight.known()] + [each.name for each in sight.agents()]
        elif field in ABILITY_FIELDS:
            among = [
                *(sight.agents()[0].ratings if sight.agents() else ()),
                *rules.roles.filled("athletics", "firearms"),
            ]
        else:
            among = {
                "weapon": rules.combat.weapons,
                "weapons": rules.combat.weapons,
                "called_shot": rules.combat.called_shots,
                "add": list(rules.harm.conditions),
                "remove": list(rules.harm.conditions),
                "preset": [*rules.refresh.presets, *(rules.time_travel.paradoxes if rules.time_travel else ())],
            }.get(field)
        return self.random.choice(list(among or WORDS))
