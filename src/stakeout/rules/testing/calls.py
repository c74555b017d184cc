"""The Director's call for a test: plain, to get past someone, to spot someone, or for an incident."""

from stakeout.rules.condition.mind import name_of_test
from stakeout.rules.kernel.command import Command, Difficulty, Line, Name, Names, Points, command
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.steps.call import outcomes
from stakeout.rules.steps.running import source_of
from stakeout.rules.testing.tests import call_for, require_a_loss_fits, tell_calls, those_asked
from stakeout.rulesets.steps import Json

SURPRISE = [{"condition": "surprised", "lasts": "until_removed"}]


class CallTest(Command):
    who: Name | Names | None = None
    ability: Name | None = None
    difficulty: Difficulty | None = None
    loss: Points | None = None
    secret: bool = True
    reason: Line = ""
    past: Names = []
    spot: Names = []
    ambush: bool = False
    preset: Name | None = None


def usual_ability(sight: Sight, *, incident: bool, past: bool, spot: bool) -> str:
    """Empty if the call gives no hint, or the game has no such ability."""
    roles = sight.rules.roles
    return next(iter(sight.rules.at_stake), "") if incident else roles.sneak if past else roles.notice if spot else ""


@command("test.call")
def call_test(play: Play, order: CallTest) -> list[Owed]:
    """Ask a test of one character, several, or (without `who`) every agent. Here `secret` hides only the stakes.

    The highest Alertness of those to get `past`, or Stealth of those to `spot`, is added to the Difficulty. Whoever
    fails to spot an `ambush` is surprised. A `preset` is an incident, which sets the `loss`. With any of these, the
    `ability` may be left to the game.
    """
    play.secret = False
    require(not (order.past and order.spot), "A test gets past someone or spots someone, not both.", "invalid")
    loss = _loss(play, order)
    hints = {"incident": bool(order.preset), "past": bool(order.past), "spot": bool(order.spot or order.ambush)}
    named = order.ability or usual_ability(play, **hints)
    require(named, "Choose an ability to test.", "invalid", field="ability")
    ability, mind = play.general_ability(named), play.rules.mind
    of_mind = ability in play.rules.at_stake
    require_a_loss_fits(play, ability, loss)
    base = play.rules.tests.difficulty if order.difficulty is None else order.difficulty
    senses = [each.alertness for each in play.characters(order.past)] + [
        it.stealth for it in play.characters(order.spot)
    ]
    harder = max(senses, default=0)
    open = not order.secret or (of_mind and mind.known_stakes and not order.given("secret"))
    label = name_of_test(play, ability) if of_mind else f"{ability} test"
    label += f": {order.reason}" if order.reason else ""
    terms: Json = {"loss": (loss or 0) if of_mind else None, "open": open, "settles": "mind" if of_mind else "test"}
    calls = []
    for who in those_asked(play, order.who, called=True):
        stakes = outcomes(source_of(who, "ambush"), SURPRISE, []) if order.ambush else {}
        calls.append(call_for(play, who, ability, max(0, base + harder), label, stakes=stakes, **terms))
    working = f"{base}, {harder:+} {'Alertness' if order.past else 'Stealth'}".replace("-", "−")
    tell_calls(play, calls, working if harder else "")
    return calls


def _loss(sight: Sight, order: CallTest) -> int | None:
    if not order.preset:
        return order.loss
    incidents = sight.rules.mind.incidents
    require(incidents, f"{sight.rules.words.title} has no incidents. Give the loss.")
    incident = find(order.preset, [*incidents.items(), *((it.label, it) for it in incidents.values())], "incident")
    return incident.loss if order.loss is None else order.loss
