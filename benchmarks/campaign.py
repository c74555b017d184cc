"""A campaign of 30 game sessions, with 150 named people, 120 scenes and 600 clues, as a script of plain commands.

`python -m benchmarks.campaign | stakeout play - --campaign long.stakeout` makes one to try.
"""

import argparse
import json
import random
from collections.abc import Iterator
from itertools import product

from benchmarks.evenings import AGENTS, GENERAL, RATINGS, Command

SESSIONS, SESSIONS_IN_AN_OPERATION, SCENES_IN_A_SESSION, CLUES_IN_A_SCENE, PEOPLE_IN_A_SESSION = 30, 3, 4, 5, 5
RELEASED_OPERATIONS = 80
"""As many as fit in the 5,000 clues that the first release holds."""
NOT_RELEASED = {
    "npc.tell": None,
    "note.add": None,
    "npc.add": ("role",),
    "scene.add": ("type", "cast", "read_aloud"),
    "clue.add": ("alternatives", "needs"),
    "clue.give": ("spent",),
    "test": ("reason",),
}
"""The commands that the first release lacks, and the fields that it lacks of others."""


def _each(words: str) -> list[str]:
    return words.split()


FIRST = _each(
    "Agnieszka Aurel Benedek Brankica Çelik Cosmin Dario Dorota Eszter Émile Farida Florin Gaspard Greta Hamid "
    "Henrike Ilinca Ismet Jolanta Józef Katarina Kazimir Leyla Lucan Milena Mirko Nadia Nils Oksana Orhan Paolo "
    "Perrine Radu Renata Søren Sabine Tibor Ursula Vesna Zoltán"
)
LAST = _each(
    "Albescu Amsel Bakos Bellandi Cerný Corvin Dragan Dürer Engström Esposito Falk Ferenczi Galle Grabowski Halász "
    "Horvat Ionescu Iversen Jankovic Jelinek Kessler Kovács Lazar Lindt Marchetti Moravec Nagy Novak Obradov Orlau "
    "Pavlik Petrescu Quist Reiter Sandor Stoica Toma Urban Varga Wójcik"
)
ROLES = _each(
    "priest harbourmaster fence archivist coroner courier banker forger nurse inspector pilot antiquarian "
    "journalist locksmith diplomat embalmer croupier chemist smuggler notary"
)
CITIES = _each("Trieste Varna Łódź Graz Ghent Porto Brno Split Tallinn Marseille")
PLACES = _each(
    "quay crypt pawnshop clinic archive casino tannery belfry embassy cistern depot observatory sanatorium arcade "
    "foundry chapel ferry vault glasshouse morgue"
)
MOODS = _each("cold silent flooded burnt shuttered gilded hollow salt paper glass iron last")
THINGS = _each("ledger manifest reliquary passport photograph keycard letter vial timetable invoice rosary cassette")
FACTS = [
    "The {thing} was signed by {who} two days before anyone could have known.",
    "{who} has paid for the {place} in cash every month since the flood.",
    "Someone took the {thing} to {city}, and came back without a reflection.",
    "There is grave soil on the {thing}, and it matches the {place}.",
    "{who} rang a number in {city} at four each morning, and never spoke.",
]
INVESTIGATIVE = ["Notice", "Tradecraft", "Cop Talk", "Accounting", "Streetwise", "Research"]


class _Writer:
    def __init__(self, seed: int) -> None:
        self.dice = random.Random(seed)
        self.names = [" ".join(name) for name in product(FIRST, LAST)]
        self.dice.shuffle(self.names)
        self.known: list[str] = []

    def fact(self, who: str) -> str:
        pick = self.dice.choice
        return pick(FACTS).format(who=who, thing=pick(THINGS), place=pick(PLACES), city=pick(CITIES))

    def operation(self, number: int, *, last: bool) -> Iterator[Command]:
        """Prepared whole and then played. The `last` stops in its last scene but one, with all still to do there."""
        pick, city = self.dice.choice, CITIES[number % len(CITIES)]
        people = [self.names.pop() for _ in range(PEOPLE_IN_A_SESSION * SESSIONS_IN_AN_OPERATION)]
        places = self.dice.sample(PLACES, SCENES_IN_A_SESSION * SESSIONS_IN_AN_OPERATION)
        scenes = [f"The {pick(MOODS)} {place} ({number})" for place in places]
        casts = [
            [*people[at :: len(scenes)], *self.dice.sample(self.known, min(1, len(self.known)))]
            for at in range(len(scenes))
        ]
        yield {"do": "operation.add", "name": f"Operation {number}", "notes": f"It all leads to {city}."}
        yield {"do": "node.add", "name": f"The {city} cell {number}", "level": 1 + number % 5, "city": city}
        for who in people:
            about = {"role": pick(ROLES), "notes": self.fact(who), "node": f"The {city} cell {number}"}
            yield {"do": "npc.add", "name": who, "ratings": {"Health": 7, "Shooting": 4}, **about}
        for scene, cast in zip(scenes, casts, strict=True):
            yield self.scene(scene, cast, f"Operation {number}")
        clues = [list(self.clues(scene, casts[at][0], scenes[at + 1 :])) for at, scene in enumerate(scenes)]
        yield from (clue for each in clues for clue in each)
        yield {"do": "city.enter", "name": city}
        for at, scene in enumerate(scenes):
            yield {"do": "scene.begin", "name": scene}
            yield {"do": "npc.reveal", "who": casts[at]}
            if last and at == len(scenes) - 2:
                return
            yield from self.play(casts[at], clues[at])
            yield from self.fight() if at % SCENES_IN_A_SESSION == 2 else ()
            yield from [{"do": "session.end"}] * ((at + 1) % SCENES_IN_A_SESSION == 0)
        yield {"do": "character.retire", "who": people[:6]}
        yield {"do": "operation.end"}
        self.known += people[6:]

    def scene(self, name: str, cast: list[str], operation: str) -> Command:
        test = f"Difficulty {self.dice.randint(3, 6)} {self.dice.choice(GENERAL)} test"
        return {
            "do": "scene.add",
            "name": name,
            "operation": operation,
            "type": self.dice.choice(["core", "core", "alternate", "reaction"]),
            "cast": cast,
            "read_aloud": "Rain ticks on the skylight. One lamp is lit, and the chair beneath it is still warm.",
            "notes": f"[[{cast[0]}]] is waiting, and **lies** about the money. Getting out again takes a {test}.",
        }

    def clues(self, scene: str, who: str, later: list[str]) -> Iterator[Command]:
        things = self.dice.sample(THINGS, CLUES_IN_A_SCENE)
        titles = [f"The {thing} from {scene[4:]}" for thing in things]
        for at, ability in enumerate(self.dice.sample(INVESTIGATIVE, CLUES_IN_A_SCENE)):
            clue = {"do": "clue.add", "scene": scene, "name": titles[at], "text": self.fact(who), "ability": ability}
            kinds = [{"leads_to": later[0]} if later else {}, {"alternatives": ["Architecture"]}, {"cost": 1}]
            yield clue | [*kinds, {"needs": titles[0]}, {"cost": 2}][at]

    def play(self, cast: list[str], clues: list[Command]) -> Iterator[Command]:
        pick = self.dice.choice
        yield from ({"do": "clue.give", "name": clue["name"]} for clue in clues[:2])
        who, ability = pick(AGENTS), clues[2]["ability"]
        yield {"do": "refresh", "who": who, "abilities": [ability]}
        yield {"do": "spend", "as": who, "who": who, "ability": ability, "points": 1, "reason": f"the {pick(THINGS)}"}
        yield {"do": "clue.give", "name": clues[2]["name"], "who": who, "to": who, "spent": True}
        yield {"do": "npc.tell", "who": cast[0], "text": self.fact(cast[0])}
        yield {"do": "note.add", "text": f"They did not believe {cast[0]} about the {pick(THINGS)}."}
        for who in AGENTS:
            ability = pick(GENERAL)
            yield {"do": "test.call", "who": who, "ability": ability, "difficulty": self.dice.randint(3, 6)}
            yield {"do": "test", "as": who, "who": who, "ability": ability, "reason": f"the {pick(PLACES)}"}
        yield {"do": "time.pass", "hours": self.dice.randint(1, 9)}

    def fight(self) -> Iterator[Command]:
        """The dice are given, so that it goes the same way under any rules: nobody but the mooks is hurt."""
        mooks = [f"Guard {number}" for number in range(1, 5)]
        yield {"do": "npc.add", "name": "Guard", "kind": "mook", "count": 4, "ratings": {"Health": 3, "Shooting": 4}}
        yield {"do": "fight.start", "order": [*mooks, *AGENTS]}
        for mook, agent in zip(mooks, AGENTS, strict=False):
            yield {"do": "attack", "who": mook, "target": agent, "weapon": "pistol", "dice": [1]}
            yield {"do": "turn.next"}
        for mook, agent in zip(mooks, AGENTS, strict=False):
            yield {"do": "attack", "who": agent, "target": mook, "weapon": "pistol", "dice": [5, 5]}
            yield {"do": "turn.next"}
        yield {"do": "fight.end"}
        yield {"do": "character.retire", "who": mooks}


def _whole(scale: int, seed: int, *, released: bool) -> Iterator[Command]:
    writer, operations = _Writer(seed), scale * SESSIONS // SESSIONS_IN_AN_OPERATION
    yield {"do": "campaign.new", "game": "nba", "name": "The Long Night"}
    ratings = RATINGS | dict.fromkeys(INVESTIGATIVE, 3)
    yield from ({"do": "agent.add", "name": it, "ratings": ratings, "weapons": ["pistol", "knife"]} for it in AGENTS)
    yield from ({"do": "city.add", "name": city} for city in CITIES)
    for number in range(1, operations + 1):
        if released and number > RELEASED_OPERATIONS:
            yield {"do": "operation.remove", "name": f"Operation {number - RELEASED_OPERATIONS}"}
        yield from writer.operation(number, last=number == operations)


def campaign(scale: int = 1, seed: int = 0, *, released: bool = False) -> Iterator[Command]:
    """`scale` times as long, up to ten. With `released`, only the commands and fields that the first release has."""
    for command in _whole(scale, seed, released=released):
        lacking = NOT_RELEASED.get(command["do"], ()) if released else ()
        if lacking is not None:
            yield {key: value for key, value in command.items() if key not in lacking}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=int, default=1, choices=range(1, 11), metavar="1..10", help="times as long")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--released", action="store_true", help="use only what the first release accepts")
    options = parser.parse_args()
    for command in campaign(options.scale, options.seed, released=options.released):
        print(json.dumps(command))


if __name__ == "__main__":
    main()
