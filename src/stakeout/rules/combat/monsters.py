"""Running a monster: its regeneration, its powers, and the sight of it."""

from stakeout.rules.characters.roster import come_into_play
from stakeout.rules.combat.fight import Fight, combatants
from stakeout.rules.combat.turns import round_begins
from stakeout.rules.condition.fitness import actor
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.character import HEALTH, Character, Monster
from stakeout.rules.kernel.command import About, Name, Names, command
from stakeout.rules.kernel.effects import add_effect, held_by
from stakeout.rules.kernel.events import NOBODY
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.testing.tests import CallTest, call_test
from stakeout.rules.time.refreshes import refresh_and_tell


@round_begins
def _regenerate(play: Play, fight: Fight) -> None:
    for who in combatants(play, fight):
        if who.monster and who.monster.regeneration and who.wound != "out":
            refresh_and_tell(play, who, [HEALTH], who.monster.regeneration, "regeneration")


def _nature(who: Character) -> Monster:
    if who.monster is None:
        raise Refusal("not_allowed", f"{who.name} is not a monster.")
    return who.monster


class UsePower(About):
    name: Name


@command("monster.power")
def use_power(play: Play, order: UsePower) -> None:
    """Pay for one of a monster's powers. Its modifier lasts until the monster's next turn, or for the scene."""
    who = actor(play, order.who)
    power = find(order.name, ((each.name, each) for each in _nature(who).powers), "power")
    pool = play.rules.abilities.monstrous
    pay(play, who, pool, power.cost)
    if power.modifier:
        play.remove(*(each for each in held_by(play, who, "power") if each.label == power.name))
        whom = {"target" if power.defense else "roller": who.id}
        lasts = {"until": "turn_begins", "whose": who.id} if power.lasts == "round" else {}
        add_effect(play, "power", power.name, who, difficulty=power.modifier, secret=True, unseen=True, **whom, **lasts)
    play.tell("power_used", who=who, power=power.name, text=power.text, cost=power.cost, pool=pool, audience=NOBODY)


class Behold(About):
    witnesses: Names = []


@command("monster.seen")
def behold(play: Play, order: Behold) -> list[Owed]:
    """Call for the test that seeing a monster brings, from its `witnesses` or from every agent."""
    who = play.character(order.who)
    loss = _nature(who).stability_loss
    require(loss, f"Seeing {who.name} costs nothing. Set what the sight of it costs first.")
    come_into_play(play, who, striking=True)
    return call_test(play, CallTest(do="test.call", who=order.witnesses, ability=play.rules.mind.ability, loss=loss))
