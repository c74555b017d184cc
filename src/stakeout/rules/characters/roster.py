"""Adding, editing, revealing and retiring characters."""

from typing import Annotated, Literal

from pydantic import Field

from stakeout.rules.characters.attendance import set_away
from stakeout.rules.characters.gear import with_standard_issue
from stakeout.rules.characters.sheet_fields import AgentFields, OpponentFields, SheetFields, by_ability, written
from stakeout.rules.characters.stage import leave_the_stage, person, take_the_stage
from stakeout.rules.characters.traits import without_a_nature
from stakeout.rules.condition.mind import tidy_mind
from stakeout.rules.condition.spending import rerate, set_pool
from stakeout.rules.condition.wounds import tidy_wound
from stakeout.rules.kernel.character import Character, Kind, Monster, Presence
from stakeout.rules.kernel.command import About, Command, Name, Names, command
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.effects import CONDITION, EXPOSURE, Effect
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.hooks import Hook
from stakeout.rules.kernel.moments import agent_joins, character_leaves
from stakeout.rules.kernel.names import find, name_key, require_unused, spoken
from stakeout.rules.kernel.owed import owed_by
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import require

MOST_AGENTS, MOST_CHARACTERS = 30, 1000
PERSONAL = ("role", "portrait")

OpponentKind = Literal["named", "mook", "monster"]

drawn_from_node: Hook[[Play, Character, str, SheetFields]] = Hook("drawn_from_node")
"""Takes a new opponent, the name of its node, and the command that added it."""


def _names_in_use(play: Play, but: str = "") -> list[str]:
    """Those that the seat knows, since a refusal would tell a guest that a secret name is taken."""
    return [name for each in play.known() if each.id != but for name in (play.name(each), each.alias) if name]


def require_room(play: Play, *, agent: bool) -> None:
    require(not agent or len(play.agents()) < MOST_AGENTS, f"A campaign holds {MOST_AGENTS} agents. Retire one.")
    require(len(play.known()) < MOST_CHARACTERS, f"A campaign holds {MOST_CHARACTERS} characters. Retire some.")


def _new(play: Play, name: str, kind: Kind, order: SheetFields, reserved_id: str = "") -> Character:
    require_room(play, agent=kind == "agent")
    require_unused(name, _names_in_use(play))
    free = {ability: play.rules.build.free.get(ability, 0) for ability in play.rules.vitals}
    new_id = reserved_id or play.new_id("agent" if kind == "agent" else "opponent")
    blank = Character(new_id, name, kind, free, dict(free), play.rules.roles.health)
    who = play.put(written(play, blank, order))
    tidy_mind(play, who)
    return play.now(who)


class AddAgent(AgentFields):
    name: Name
    standard_issue: bool = False


@command("agent.add")
def add_agent(play: Play, order: AddAgent) -> Character:
    """Add an agent. `ratings` are final; `armor` is a number, `light`, `military`, or one per kind of harm.

    In TimeWatch, `standard_issue` adds the kit that every agent is given.
    """
    return enlist(play, order)


def enlist(play: Play, order: AddAgent, reserved_id: str = "") -> Character:
    agent = _new(play, order.name, "agent", order, reserved_id)
    if order.standard_issue:
        agent = with_standard_issue(play, agent)
    agent_joins.run(play, agent)
    play.tell("agent_joined", who=agent)
    return play.now(agent)


class AddOpponent(OpponentFields):
    name: Name
    kind: OpponentKind = "named"
    count: Annotated[int, Field(ge=1, le=100)] = 1
    node: Name | None = None


@command("npc.add")
def add_opponents(play: Play, order: AddOpponent) -> list[Character]:
    """Add an opponent, or a numbered group of them. Players know nothing of them until they are in play."""
    numbered = order.count > 1 or (order.given("count") and _next_number(play, order.name) > 1)
    added = []
    for _ in range(order.count):
        who = _new(play, _numbered(play, order.name) if numbered else order.name, order.kind, order)
        alias = _numbered(play, order.alias) if order.alias and numbered else order.alias
        if alias:
            require_unused(alias, _names_in_use(play, but=who.id))
        monster = _nature_as(who, order.kind)
        who = play.update(who, alias=alias, presence="waiting", group=order.name if numbered else "", monster=monster)
        if order.node:
            play.section(play.rules.conspiracy, "conspiracy")
            drawn_from_node.run(play, who, order.node, order)
        _describe(play, who, order)
        added.append(play.now(who))
    if numbered:
        join_the_mob(play, order.name)
    play.tell("opponents_added", who=added, audience=NOBODY)
    return added


def _nature_as(who: Character, kind: OpponentKind) -> Monster | None:
    return (who.monster or Monster()) if kind == "monster" else without_a_nature(who.monster)


def join_the_mob(play: Play, stem: str) -> None:
    """The opponent whose name the numbered ones share is one of them."""
    for who in play.known():
        if not who.is_agent and not who.group and name_key(who.name) == name_key(stem):
            play.update(who, group=stem)


def _describe(play: Play, who: Character, order: OpponentFields) -> list[str]:
    """Returns the fields that have changed."""
    was = person(play, who)
    given = {field: getattr(order, field) for field in PERSONAL if order.given(field)}
    changed = {field: value for field, value in given.items() if value != getattr(was, field)}
    if changed:
        play.put(was.but(**changed))
    return list(changed)


def _next_number(play: Play, stem: str) -> int:
    splits = (name.rpartition(" ") for name in _names_in_use(play))
    numbers = (int(last) for first, _, last in splits if last.isdecimal() and name_key(first) == name_key(stem))
    return max(numbers, default=0) + 1


def _numbered(play: Play, stem: str) -> str:
    name = f"{stem} {_next_number(play, stem)}"
    require(len(name) <= 80, "That name is too long to number. Keep it to 75 characters.", "invalid")
    return name


class EditCharacter(AgentFields, OpponentFields):
    who: Name
    name: Name | None = None
    kind: OpponentKind | None = None
    away: bool | None = None


@command("character.edit", players="who notes gear portrait")
def edit_character(play: Play, order: EditCharacter) -> Character:
    """Change the fields given, the `name` among them. Ratings, pools and details not listed stay as they are.

    An agent who is `away` is left out of whatever falls on every agent. Anyone may have a `portrait`.
    """
    who = before = play.character(order.who)
    theirs, others = (AgentFields, OpponentFields) if who.is_agent else (OpponentFields, AgentFields)
    strays = (order.model_fields_set & others.model_fields.keys()) - theirs.model_fields.keys()
    strays -= {"portrait"}
    strays |= {"kind"} if who.is_agent and order.kind else set()
    require(who.is_agent or order.away is None, "Only an agent can be away.", "invalid", field="away")
    require(not strays, f"{who.name} has no {', '.join(map(spoken, sorted(strays)))}.", "invalid")
    for name in filter(None, (order.name, order.alias)):
        require_unused(name, _names_in_use(play, but=who.id))
    if order.kind:
        who = who.but(kind=order.kind, monster=_nature_as(who, order.kind))
    who = who.but(name=order.name or who.name, alias=order.alias if order.given("alias") else who.alias)
    sheet = written(play, who, order)
    play.put(sheet.but(ratings=who.ratings, pools=who.pools))
    for ability, rating in by_ability(play, order.ratings).items():
        rerate(play, who, ability, rating - who.rating(ability))
    for ability, pool in by_ability(play, order.pools).items():
        set_pool(play, who, ability, pool)
    who = tidy_wound(play, play.now(who))
    tidy_mind(play, who)
    if who.public_name != before.public_name and not who.in_play:
        play.put(person(play, who).but(guise=who.public_name))
    if who.name != before.name:
        play.tell("renamed", who=who, was=before.name, audience=sheet_readers(who))
    if before.alias and not who.alias:
        play.tell("unmasked", who=who, alias=before.alias)
    given = order.model_fields_set - Command.model_fields.keys() - {"who", "name", "away", *PERSONAL}
    edited = sorted(field for field in given if getattr(before, field) != getattr(who, field))
    edited += ["weapons"] * ("weapons" not in edited and before.own_attacks != who.own_attacks)
    edited += _describe(play, who, order)
    if shared := [field for field in edited if field != "notes"]:
        play.tell("edited", who=who, fields=shared, audience=sheet_readers(who))
    if "notes" in edited:
        play.tell("edited", who=who, fields=["notes"], audience=(who.id,) if who.is_agent else NOBODY)
    if order.away is not None:
        set_away(play, who, order.away)
    return play.now(who)


class Several(Command):
    who: Name | Names


def _several(play: Play, order: Several) -> list[Character]:
    named = play.characters([order.who] if isinstance(order.who, str) else order.who)
    require(named, "Choose at least one character.", "invalid", field="who")
    return named


@command("character.retire")
def retire(play: Play, order: Several) -> None:
    """Take characters off the table. The log keeps them, and their names are free again."""
    for who in _several(play, order):
        play.tell("retired", who=who)
        character_leaves.run(play, who)
        play.remove(*(each for each in play.all(Effect) if each.holder == who.id and each.until != "removed"))
        play.update(who, retired=True)


@command("character.restore")
def restore_character(play: Play, order: About) -> None:
    """Bring a retired character back."""
    retired = [(each.name, each) for each in reversed(list(play.all(Character))) if each.retired]
    who = find(order.who, [*retired, *((each.id, each) for _, each in retired)], "retired character")
    for name in filter(None, (who.name, who.alias)):
        require_unused(name, _names_in_use(play))
    require_room(play, agent=who.is_agent)
    who = play.update(who, retired=False)
    if who.is_agent:
        agent_joins.run(play, who)
    play.tell("returned", who=who)


@deed("make_whole")
def make_whole(play: Play, who: Character) -> Character:
    """An opponent as good as new, to be used again."""
    afflictions = (each for each in play.all(Effect) if each.holder == who.id and each.kind in (CONDITION, EXPOSURE))
    play.remove(*owed_by(play, who), *afflictions)
    return tidy_wound(
        play, play.update(who, pools=dict(who.ratings), beheaded=False, stunned_minutes=0, subsumed=False)
    )


def come_into_play(play: Play, who: Character, *, striking: bool = False) -> Character:
    """On joining a fight or a chase; or, `striking`, on attacking or being attacked. The hidden stay hidden."""
    who = play.now(who)
    if not play.secret and (who.presence == "waiting" or (striking and who.presence == "lurking")):
        who = play.update(who, presence="in_play")
    take_the_stage(play, who)
    return who


def _set_presence(play: Play, order: Several, presence: Presence) -> list[Character]:
    opponents = _several(play, order)
    require(not any(each.is_agent for each in opponents), "Agents are always in view. This is for opponents.")
    return [play.update(each, presence=presence) for each in opponents]


@command("npc.reveal")
def reveal(play: Play, order: Several) -> None:
    """Put opponents in play, under their aliases if they have them."""
    revealed = _set_presence(play, order, "in_play")
    for who in revealed:
        take_the_stage(play, who)
    play.tell("revealed", who=revealed)


class Stage(Several):
    off: bool = False


@command("npc.stage")
def set_stage(play: Play, order: Stage) -> None:
    """Bring opponents on stage, which reveals nobody; or take them `off` it before the scene ends."""
    opponents = _several(play, order)
    require(not any(each.is_agent for each in opponents), "Agents are always in view. This is for opponents.")
    for who in opponents:
        (leave_the_stage if order.off else take_the_stage)(play, who)
    play.tell("staged", who=opponents, off=order.off, audience=NOBODY)


class Hide(Several):
    until_it_strikes: bool = False


@command("npc.hide")
def hide(play: Play, order: Hide) -> None:
    """Take opponents out of the players' view, until revealed or `until_it_strikes`."""
    hidden = _set_presence(play, order, "lurking" if order.until_it_strikes else "hidden")
    play.tell("hidden", who=hidden, audience=NOBODY)
