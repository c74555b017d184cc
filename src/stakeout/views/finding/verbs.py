"""The typed lines for the acts that make up most of an evening."""

from collections.abc import Callable, Iterator
from typing import Any

from stakeout.rules.casework.dossier import Clue, Handout, Scene, operation_of, running_operation
from stakeout.rules.characters.stage import on_stage, stage
from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.fight import fight_of
from stakeout.rules.combat.weapons import usual_weapon, weapon_label, weapons_to_hand
from stakeout.rules.condition.fitness import incapacity
from stakeout.rules.condition.whereabouts import those_there
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.views.finding.typed import PHRASES, Candidates, Values, names, typed
from stakeout.views.harm.sentences import duration

Means = Callable[[Sight, Values], Values]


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


def _pieces(sight: Sight, *kinds: type[Scene] | type[Clue] | type[Handout]) -> list[Any]:
    return [each for kind in kinds for each in sight.all(kind)]


def _prepared(kind: type[Scene] | type[Clue] | type[Handout]) -> Candidates:
    """Those of the running operation, by id."""

    def candidates(sight: Sight) -> list[tuple[str, str]]:
        running = running_operation(sight) if sight.seat.directs else None
        pieces = _pieces(sight, kind) if running else []
        return [(each.name, each.id) for each in pieces if running and operation_of(sight, each) == running.id]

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
PHRASES.update(
    weapon="with the {}",
    spend="spending {}",
    called_shot="aiming for the {}",
    difficulty="Difficulty {}",
    loss="with {} at stake",
    reason="for “{}”",
    points="by {}",
    to="for {} alone",
)


def _attack(sight: Sight, values: Values) -> Values:
    meant = {"do": "attack", **values}
    if "weapon" in values:
        values["weapon"] = weapon_label(sight, values["weapon"])
    return meant


def _shoot(sight: Sight, values: Values) -> Values:
    """With a firearm for choice: the one in hand, or the first carried."""
    who = sight.character(values["who"])
    weapons = arms(sight, who)
    require(sight.plays(who), "A player acts only for their own agent.", "forbidden")
    to_hand = [values["weapon"]] if "weapon" in values else [usual_weapon(sight, who), *weapons_to_hand(sight, who)]
    guns = [key for key in to_hand if key in weapons and weapons[key].ability == sight.rules.roles.firearms]
    if not guns:
        raise Refusal("not_allowed", f"{who.name} cannot shoot with that. Name a firearm, or attack instead.")
    values["weapon"] = min(guns, key=lambda key: "firearm" not in weapons[key].traits)
    return _attack(sight, values)


SPEND, REASON = "spend|spends|spending? spend:number", "for|to reason:text"
ATTACK = f"target:person ; with? weapon:weapon , {SPEND} , in|at? the? called_shot:shot"
typed(f"who:actor attacks|attack|hits|hit {ATTACK}", _attack, "{who} attacks {target}")
typed(f"who:actor shoots|shoot at? {ATTACK}", _shoot, "{who} shoots {target}")
typed(
    f"who:actor tests|test|rolls|roll? ability:general ; {SPEND} , vs|against|difficulty difficulty:number , {REASON}",
    "test",
    "{who} tests {ability}",
)
SPENDS = "{who} spends {points} {ability}"
typed(f"who:actor spends|spend points:number ability:ability ; {REASON}", "spend", SPENDS)
typed(f"who:actor spends|spend ability:ability points:number ; {REASON}", "spend", SPENDS)
typed(f"who:actor ability:investigative points:number ; {REASON}", "spend", SPENDS, last_resort=True)
typed("who:actor heals|heal target:person points:number", "heal", "{who} heals {target}, spending {points}")
typed("who:actor shrinks|shrink target:person points:number", "shrink", "{who} steadies {target}, spending {points}")
typed("who:actor anchors|anchor target:person points:number", "anchor", "{who} anchors {target}, spending {points}")
typed("who:actor stabilizes|stabilize target:person", "stabilize", "{who} stabilizes {target}")
typed("harm|hurt|damage who:person amount:number", "harm", "{who} loses {amount} Health")
typed("set who:person ability:ability to? to:number", "pool.set", "Set {who}'s {ability} pool to {to}")
typed("stitch target:agent", "stitch.give", "Give {target} a Stitch")
typed("roll count:number dice|die?", "roll", "Roll {count}d6")


def _refresh(sight: Sight, values: Values) -> Values:
    require(sight.seat.directs or "points" not in values, "Ask for the refresh, without a number.", "forbidden")
    meant = {"do": "refresh" if sight.seat.directs else "refresh.ask", **values}
    values.setdefault("ability", "pools")
    values["verb"] = "Refresh" if sight.seat.directs else "Ask to refresh"
    if "ability" in meant:
        meant["abilities"] = [meant.pop("ability")]
    return meant


STAKES = "; vs|at|difficulty? difficulty:number , loss loss:number , for|to reason:text"
typed("refresh who:actor ability:ability? points:number?", _refresh, "{verb} {who}'s {ability}")
typed(f"call for? ability:general {STAKES}", "test.call", "Call for a test of {ability} from every agent")
typed(f"call who:person ability:general {STAKES}", "test.call", "Call for a test of {ability} from {who}")


def _time(*, resting: bool) -> Means:
    def means(sight: Sight, values: Values) -> Values:
        meant = {"do": "time.pass", **values} | ({"resting": True} if resting else {})
        values["span"] = duration((values.get("days", 0) * 24 + values.get("hours", 0)) * 60 + values.get("minutes", 0))
        return meant

    return means


UNITS = ("days:number days|day|d", "hours:number hours|hour|hrs|h", "minutes:number minutes|minute|mins|min|m")
for _first in UNITS:
    _span = f"{_first} ; {' , '.join(f'and? {each}' for each in UNITS if each != _first)} , later|pass|passes"
    typed(f"pass|wait? {_span}", _time(resting=False), "Time passes: {span}")
    typed(f"rest {_span}", _time(resting=True), "The team rests for {span}")

typed("end the? scene", "scene.end", "End the scene")
typed("end the? game? session", "session.end", "End the game session")
typed("end the? operation|mission", "operation.end", "End the operation or mission")
typed("end the? fight", "fight.end", "End the fight")
typed("end the? chase", "chase.end", "End the chase")
typed("next turn?", "turn.next", "End this turn")
typed("end my|the? turn", "turn.next", "End this turn")


def _fight(sight: Sight, values: Values) -> Values:
    require(sight.seat.directs, "That cannot be done from this seat.", "forbidden")
    foes = [
        each
        for each in stage(sight)
        if each.presence != "hidden" and not incapacity(sight, each) and not fight_of(sight, each)
    ]
    require(foes, "Nobody is on stage to fight.")
    team = [each for each in those_there(sight) if not incapacity(sight, each) and not fight_of(sight, each)]
    values["foes"] = [each.name for each in foes]
    return {"do": "fight.start", "combatants": [each.name for each in (*team, *foes)]}


def _piece(command: str) -> Means:
    """By name, unless another has that name too."""

    def means(sight: Sight, values: Values) -> Values:
        key, name = values["name"], sight.state.name_of(values["name"])
        namesakes = sum(each.name == name for each in _pieces(sight, Scene, Clue, Handout))
        values["name"] = name
        return {"do": command, **values, "name": name if namesakes == 1 else key}

    return means


typed("start a|the? fight", _fight, "Start a fight with {foes}")
typed("begin|start name:scene", _piece("scene.begin"), "Begin the scene {name}", last_resort=True)
typed("give name:clue ; to to:agent", _piece("clue.give"), "Give the clue “{name}”")
typed("give|send name:handout ; to to:agent", _piece("handout.give"), "Send the handout “{name}”")
typed("reveal who:person", "npc.reveal", "Reveal {who} to the players")
typed("hide who:person", "npc.hide", "Hide {who} from the players")
typed("enter who:person", "npc.stage", "Bring {who} on stage, unrevealed")
typed("exit who:person", lambda sight, values: {"do": "npc.stage", **values, "off": True}, "Take {who} off stage")
typed("note text:text", "note.add", "Note: {text}")
typed("whisper to? to:agent text:text", "note.add", "Whisper to {to}: {text}")
