"""The typed lines that move the story on: time, scenes, clues, the stage and notes."""

from collections.abc import Callable
from functools import partial

from stakeout.rules.casework.dossier import Clue, Handout, Scene, find_piece
from stakeout.rules.casework.finding import finders, spend_toward
from stakeout.rules.characters.stage import ready_to_fight
from stakeout.rules.combat.fight import fight_of
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.views.finding.slots import pieces
from stakeout.views.finding.typed import Values, typed
from stakeout.views.harm.sentences import duration

Means = Callable[[Sight, Values], Values]


def _time(*, resting: bool) -> Means:
    def means(sight: Sight, values: Values) -> Values:
        if "weeks" in values:
            values["days"] = values.get("days", 0) + 7 * values.pop("weeks")
        meant = {"do": "time.pass", **values} | ({"resting": True} if resting else {})
        values["span"] = duration((values.get("days", 0) * 24 + values.get("hours", 0)) * 60 + values.get("minutes", 0))
        return meant

    return means


UNITS = (
    *("days:count days|day|d", "hours:count hours|hour|hrs|hr|h", "minutes:count minutes|minute|mins|min|m"),
    *("days:days", "hours:hours", "minutes:minutes", "weeks:count weeks|week"),
)
for _first in UNITS:
    _others = (f"and? {each}" for each in UNITS if each.split(":")[0] != _first.split(":")[0])
    _span = f"{_first} ; {' , '.join(_others)} , later|pass|passes"
    typed(f"pass|wait? {_span}", _time(resting=False), "Time passes: {span}")
    typed(f"rest|sleep for? {_span}", _time(resting=True), "The team rests for {span}")

typed("half an? hour later?", lambda sight, values: {"do": "time.pass", "minutes": 30}, "Time passes: 30 minutes")
typed("undo", "undo", "Undo the last thing done")
typed("redo", "redo", "Redo what was undone")
typed("end the? scene", "scene.end", "End the scene")
typed("end the? game? session", "session.end", "End the game session")
typed("end the? operation|mission", "operation.end", "End the operation or mission")
typed("end the? fight", "fight.end", "End the fight")
typed("end the? chase", "chase.end", "End the chase")
typed("next turn?", "turn.next", "End this turn")
typed("end my|the? turn", "turn.next", "End this turn")


def _fight(sight: Sight, values: Values) -> Values:
    require(sight.seat.directs, "That cannot be done from this seat.", "forbidden")
    able = [each for each in ready_to_fight(sight) if not fight_of(sight, each)]
    values["foes"] = [each.name for each in able if not each.is_agent]
    require(values["foes"], "Nobody is on stage to fight.")
    return {"do": "fight.start", "combatants": [each.name for each in able]}


def _piece(command: str) -> Means:
    """By name, unless another has that name too."""

    def means(sight: Sight, values: Values) -> Values:
        key, name = values["name"], sight.state.name_of(values["name"])
        namesakes = sum(each.name == name for each in pieces(sight, Scene, Clue, Handout))
        values["name"] = name
        return {"do": command, **values, "name": name if namesakes == 1 else key}

    return means


def _give_clue(sight: Sight, values: Values) -> Values:
    """What one of those who get it has spent already counts toward it."""
    clue = find_piece(sight, Clue, values["name"])
    hearers = [each for each in finders(sight, clue) if values.get("to", each.name) == each.name]
    paid = clue.cost and any(spend_toward(sight, clue, each) for each in hearers)
    return _piece("clue.give")(sight, values) | ({"spent": True} if paid else {})


def _cool(sight: Sight, values: Values) -> Values:
    return {"do": "heat.change", **values, "by": -values["by"]}


typed("start? a|the? fight", _fight, "Start a fight with {foes}")
typed("begin|start|scene name:scene", _piece("scene.begin"), "Begin the scene {name}", last_resort=True)
typed("give name:clue ; to to:agent", _give_clue, "Give the clue “{name}”")
typed("give|send name:handout ; to to:agent", _piece("handout.give"), "Send the handout “{name}”")
typed("reveal who:person", "npc.reveal", "Reveal {who} to the players")
typed("hide who:person", "npc.hide", "Hide {who} from the players")
typed("enter who:person", "npc.stage", "Bring {who} on stage, unrevealed")
typed("exit who:person", lambda sight, values: {"do": "npc.stage", **values, "off": True}, "Take {who} off stage")
typed("note text:text", "note.add", "Note: {text}")
typed("whisper to? to:agent text:text", "note.add", "Whisper to {to}: {text}")
typed("tell about? who:person text:text", "npc.tell", "Add to the players' file on {who}: {text}")
typed("retire|remove who:person", "character.retire", "Retire {who}")
for _word, _away in (("away", True), ("back|here", False)):
    _means = partial(lambda away, sight, values: {"do": "character.edit", **values, "away": away}, _away)
    typed(f"who:agent is {_word}", _means, "{who} is away tonight" if _away else "{who} is here tonight")
typed("reveal name:node", "node.reveal", "Put {name} on the players' board", last_resort=True)
typed("take down name:node", "node.take_down", "Take down {name}")
typed("go|move to name:city", "city.enter", "Move the team to {name}")
typed("heat by:more ; for reason:text", "heat.change", "Heat rises by {by}")
typed("heat by:less ; for reason:text", _cool, "Heat falls by {by}")
