"""What may fill each kind of slot in a typed line."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from stakeout.rules.casework.dossier import Clue, Handout, Scene, operation_of, running_operation
from stakeout.rules.characters.cherries import powers_of
from stakeout.rules.characters.stage import on_stage
from stakeout.rules.characters.traits import weaknesses_of
from stakeout.rules.combat.weapons import weapon_label
from stakeout.rules.conspiracy.cities import City
from stakeout.rules.conspiracy.conspyramid import Node
from stakeout.rules.kernel.effects import Effect, conditions_seen, row_of
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.sight import Sight
from stakeout.views.finding.typed import FIGURES, PHRASES, Candidates, names


def _people(sight: Sight) -> Iterator[tuple[str, str]]:
    """A player's come in an order that tells nothing of when each was prepared."""
    for who in sorted(sight.known(), key=lambda it: (not (it.is_agent or on_stage(sight, it)), sight.name(it))):
        yield sight.name(who), sight.name(who)
        if sight.seat.directs and who.alias:
            yield who.alias, who.name


def _weapons(sight: Sight) -> list[tuple[str, str]]:
    """The game's, and the own attacks of those whom this seat plays."""
    own = (
        key
        for who in sight.known()
        if sight.plays(who)
        for key in (*who.weapons, *(it["name"] for it in who.own_attacks))
    )
    return [(weapon_label(sight, key), key) for key in dict.fromkeys([*sight.rules.combat.weapons, *own])]


def pieces(sight: Sight, *kinds: type[Scene] | type[Clue] | type[Handout]) -> list[Any]:
    return [each for kind in kinds for each in sight.all(kind)]


def _powers(sight: Sight) -> Iterator[tuple[str, str]]:
    owners = (who for who in sight.known() if sight.plays(who) and (who.monster or who.is_agent))
    return ((power.name, power.name) for who in owners for power in powers_of(sight.rules, who))


def _weaknesses(sight: Sight) -> Iterator[str]:
    return (each.name for who in sight.known() if who.monster for each in weaknesses_of(who))


def _conditions_held(sight: Sight) -> Iterator[tuple[str, str]]:
    """Those with a way out, on whoever this seat plays."""
    holders = dict.fromkeys(each.holder for each in sight.all(Effect) if row_of(sight, each.condition).way_out)
    played = (who for who in map(sight.by_id, holders) if sight.plays(who))
    return ((spoken(it), it) for who in played for it in conditions_seen(sight, who) if row_of(sight, it).way_out)


def _secret(candidates: Callable[[Sight], Iterable[str]]) -> Candidates:
    """For the Director alone, since even a refusal would tell a player that a name is among them."""
    return lambda sight: [(name, name) for name in candidates(sight)] if sight.seat.directs else []


def _prepared(kind: type[Scene] | type[Clue] | type[Handout]) -> Candidates:
    """Those of the running operation, by id."""

    def candidates(sight: Sight) -> list[tuple[str, str]]:
        running = running_operation(sight) if sight.seat.directs else None
        every = pieces(sight, kind) if running else []
        return [(each.name, each.id) for each in every if running and operation_of(sight, each) == running.id]

    return candidates


for _kind in ("person", "actor"):
    names(_kind, "character", _people)
names("agent", "agent", lambda sight: ((each.name, each.name) for each in sight.agents()))
names("ability", "ability", lambda sight: ((each, each) for each in sight.rules.abilities.every))
names(
    "general",
    "ability",
    lambda sight: ((it, it) for it in sight.rules.abilities.every if not sight.is_investigative(it)),
)
names("investigative", "ability", lambda sight: ((each, each) for each in sight.rules.abilities.all_investigative))
names("weapon", "weapon", _weapons)
names("shot", "called shot", lambda sight: ((spoken(key), key) for key in sight.rules.combat.called_shots))
names("scene", "scene", _prepared(Scene))
names("clue", "clue", _prepared(Clue))
names("handout", "handout", _prepared(Handout))
names("range", "range", lambda sight: ((spoken(key), key) for key in sight.rules.combat.ranges))
names("power", "power", _powers)
names("condition", "condition", _secret(lambda sight: sight.rules.harm.conditions))
names("plight", "condition", _conditions_held)
names("weakness", "weakness", _secret(_weaknesses))
names("hazard", "hazard", _secret(lambda sight: map(spoken, sight.rules.harm.hazards)))
names("incident", "incident", _secret(lambda sight: map(spoken, sight.rules.mind.incidents)))
names("node", "node", _secret(lambda sight: (each.name for each in sight.all(Node))))
names("city", "city", _secret(lambda sight: (each.name for each in sight.all(City))))
FIGURES.update(
    count=r"(\d{1,9})|an?",
    days=r"(\d{1,4})d",
    hours=r"(\d{1,4})h(?:rs?)?",
    minutes=r"(\d{1,4})m(?:ins?)?",
    dice=r"(\d{0,3})d6",
    less=r"[-−](\d{1,3})",
    more=r"\+(\d{1,3})",
)
PHRASES.update(
    range="at {} range",
    dice="with a real {}",
    targets="on {}",
    weapon="with the {}",
    spend="spending {}",
    called_shot="aiming for the {}",
    difficulty="Difficulty {}",
    loss="with {} at stake",
    reason="for “{}”",
    points="by {}",
    modifier="at {:+}",
    delay="in {} minutes",
    to="for {} alone",
)
