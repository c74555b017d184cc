"""Encounters: fights prepared ahead, and started in one step."""

from typing import Literal

from stakeout.rules.characters.roster import make_whole
from stakeout.rules.combat.fight import Fight, fight_of, stance_of
from stakeout.rules.combat.fighting import Cover, Darkness, begin_fight, in_turn_order, lie_in_wait, take_by_surprise
from stakeout.rules.condition.fitness import is_alive
from stakeout.rules.condition.whereabouts import those_there
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import Command, Name, Names, Text, command
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import find, name_key, require_unused
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

Side = Literal["agents", "opponents"]


class Encounter(Record, stored_as="encounter"):
    """`cover` is the opponents'."""

    name: str
    opponents: tuple[str, ...]
    hidden: tuple[str, ...] = ()
    surprised: Side | None = None
    darkness: str | None = None
    cover: str = "partial"
    notes: str = ""


def find_encounter(sight: Sight, name: str) -> Encounter:
    return find(name, ((each.name, each) for each in sight.all(Encounter)), "encounter")


def opponents_in(sight: Sight, encounter: Encounter) -> list[Character]:
    return [who for who in map(sight.by_id, encounter.opponents) if not who.retired]


class NamedEncounter(Command):
    name: Name


class SaveEncounter(NamedEncounter):
    rename: Name | None = None
    new: bool = False
    keep: bool = False
    opponents: Names = []
    hidden: Names = []
    surprised: Side | None = None
    darkness: Darkness | None = None
    cover: Cover = "partial"
    notes: Text = ""


@command("encounter.save")
def save_encounter(play: Play, order: SaveEncounter) -> None:
    """Prepare a fight against some `opponents`, or replace the one of that name. Players learn nothing.

    With `new` it never replaces. With `keep` it changes only the fields given.
    """
    old = next((each for each in play.all(Encounter) if name_key(each.name) == name_key(order.name)), None)
    require_unused(order.name, [old.name] if old and order.new else [])
    kept = find_encounter(play, order.name) if order.keep else None

    def those(field: str) -> list[Character]:
        if kept and not order.given(field):
            return [play.by_id(each) for each in getattr(kept, field)]
        return play.characters(getattr(order, field))

    listed = those("opponents")
    hidden = [who for who in those("hidden") if order.given("hidden") or who in listed]
    opponents = list({who.id: who for who in (*listed, *hidden)}.values())
    require(opponents, "An encounter needs at least one opponent.", "invalid")
    require(not any(who.is_agent for who in opponents), "List only opponents. The agents are chosen when it starts.")
    require(order.darkness in (None, "none") or play.rules.combat.darkness, "This game has no darkness modifiers.")
    name = order.rename or order.name
    require_unused(name, (each.name for each in play.all(Encounter) if each is not old))
    ids = (tuple(who.id for who in opponents), tuple(who.id for who in hidden))
    settings = order.model_dump(include={"surprised", "darkness", "cover", "notes"})
    settings |= {field: getattr(kept, field) for field in settings.keys() - order.model_fields_set} if kept else {}
    encounter = play.put(Encounter(old.id if old else play.new_id("encounter"), name, *ids, **settings))
    play.tell("encounter_saved", encounter=encounter, audience=NOBODY)


@command("encounter.remove")
def remove_encounter(play: Play, order: NamedEncounter) -> None:
    """Forget a prepared fight. Its opponents stay."""
    encounter = find_encounter(play, order.name)
    play.remove(encounter)
    play.tell("encounter_removed", encounter=encounter, audience=NOBODY)


class StartEncounter(NamedEncounter):
    agents: Names = []
    fresh: bool = False


@command("encounter.start")
def start_encounter(play: Play, order: StartEncounter) -> Fight:
    """Start a prepared fight, with the `agents` named or those there. `fresh` first makes its opponents whole."""
    encounter = find_encounter(play, order.name)
    free = [agent for agent in those_there(play) if is_alive(play, agent) and not fight_of(play, agent)]
    agents = play.characters(order.agents) or free
    require(agents or not play.agents(), "No agent is free. End a fight, or take some agents out of it.")
    opponents = [make_whole(play, who) if order.fresh else who for who in opponents_in(play, encounter)]
    opponents = [who for who in opponents if who.wound not in ("dead", "out")]
    require(
        opponents, f"Every opponent in {encounter.name} is down or retired. Start it fresh, or edit it.", field="fresh"
    )
    lie_in_wait(play, (who for who in opponents if who.id in encounter.hidden))
    take_by_surprise(play, {"agents": agents, "opponents": opponents, None: []}[encounter.surprised])
    for who in opponents:
        play.put(stance_of(play, who).but(cover=encounter.cover))
    return begin_fight(play, in_turn_order(play, [*agents, *opponents]), encounter.name, encounter.darkness)
