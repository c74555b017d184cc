"""A test of a General ability, and owing one."""

from typing import Any

from stakeout.rules.characters.gear import Gear, equip, find_gear
from stakeout.rules.condition.assets import Asset, find_asset
from stakeout.rules.condition.fitness import incapacity, is_down, require_able, tester
from stakeout.rules.condition.mind import name_of_test, pool_at_stake
from stakeout.rules.condition.whereabouts import every_agent
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import About, Command, Difficulty, Line, Name, Names, Points, command
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.names import listed
from stakeout.rules.kernel.owed import Owed, answer, owe, owed_by
from stakeout.rules.kernel.play import Play, sheet_readers
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.roll import Attempt, Roll
from stakeout.rules.rolls.settling import Settling, make_roll, settles
from stakeout.rules.testing.attempts import NO_HELPERS, await_verdict, prepare_attempt
from stakeout.rules.testing.help import Assist, Helpers, followers
from stakeout.rules.testing.spends import with_timecraft


class AbilityTest(About):
    ability: Name | None = None
    contact: Name | None = None
    identity: Name | None = None
    spend: Points = 0
    difficulty: Difficulty | None = None
    loss: Points | None = None
    open: bool = False
    piggyback: Names = []
    assist: Assist | None = None
    teamwork: Names = []
    mos: bool = False
    timecraft: bool = False
    gear: Name | None = None
    reason: Line = ""


@command("test", players="who ability contact identity spend timecraft gear mos reason")
def roll_test(play: Play, order: AbilityTest) -> Roll:
    """Spend and roll an ability, a `contact` or a cover `identity`. It answers any call for that ability.

    `open` lets players see the Difficulty. A player's test that nobody called has no verdict until it is amended.
    `timecraft` pays for two dice and keeps the better. A Preparedness test for `gear`, a weapon or armor, gives it
    on a success. `reason` says what it is for. A test of Stability or a further track may have a `loss`.
    """
    who = tester(play, order.who)
    helpers = Helpers(order.piggyback, order.assist, order.teamwork)
    pool = _pool_tested(play, who, order)
    gear, needs = find_gear(play, order.gear) if order.gear else None, play.rules.tests.gear_ability
    require(
        not gear or pool == needs,
        f"Gear comes from a test of {needs}." if needs else "No test gives gear in this game.",
        field="gear",
    )
    require_a_loss_fits(play, pool, order.loss)
    return take_test(
        play,
        who,
        pool,
        order.spend,
        order.difficulty,
        loss=order.loss,
        mind=order.loss is not None and pool in play.rules.at_stake,
        open=order.open,
        helpers=helpers,
        mos=order.mos,
        timecraft=order.timecraft,
        gear=gear,
        reason=order.reason,
    )


def require_a_loss_fits(play: Play, pool: str | Asset, loss: int | None) -> None:
    at_stake = play.rules.at_stake
    which = f"Only a test of {listed(at_stake, 'or')} has" if at_stake else "No test in this game has"
    require(not loss or pool in at_stake, f"{which} a loss.", "invalid", field="loss")


def _pool_tested(play: Play, who: Character, order: AbilityTest) -> str | Asset:
    named = [name for name in (order.ability, order.contact, order.identity) if name]
    require(len(named) == 1, "Name one thing to test: an ability, a contact or a cover.", "invalid", field="ability")
    if order.ability:
        return play.general_ability(order.ability)
    play.section(play.rules.conspiracy, "contacts or covers")
    asset = find_asset(play, who, "contact" if order.contact else "cover", named[0])
    require(asset.pool, f"{asset.name} is {'burned' if order.contact else 'blown'}, and cannot be used.")
    return asset


def take_test(
    play: Play,
    who: Character,
    pool: str | Asset,
    spend: int,
    difficulty: int | None,
    *,
    loss: int | None = None,
    open: bool = False,
    helpers: Helpers = NO_HELPERS,
    mos: bool = False,
    mind: bool = False,
    timecraft: bool = False,
    gear: Gear | None = None,
    reason: str = "",
    flashback: bool = False,
) -> Roll:
    """Stakes that the command leaves out come from the call that it answers, or for the Director from the defaults.

    A player's test for `gear` answers no call, since it is the Director's verdict that grants it.
    """
    pool = pool_at_stake(play, who, pool) if isinstance(pool, str) else pool
    ability = pool if isinstance(pool, str) else pool.name
    call = answer(play, [] if gear and not play.seat.directs else _calls_for(play, who, pool))
    if not call:
        require_able(play, who)
    if difficulty is None:
        difficulty = call.difficulty if call else play.rules.tests.difficulty if play.seat.directs else None
    if call and loss is None:
        loss = call.loss
    kind, label, stakes = (call.settles, call.label, call.stakes) if call else ("test", f"{ability} test", {})
    label = name_of_test(play, ability) if mind and kind != "mind" else label
    label, stakes = ("Flashback", stakes | {"flashback": reason}) if flashback else (label, stakes)
    if purpose := reason or (gear and ": " not in label and gear["label"]):
        label += f"{'; ' if ': ' in label else ': '}{purpose}"
    stakes = stakes | ({"gear": gear} if gear else {})
    mind = mind or kind == "mind"
    open = open or (call.open if call else mind and play.rules.mind.known_stakes)
    if kind == "test" and not mind and not play.secret:
        for follower in map(play.by_id, sorted(followers(play, who, ability, helpers))):
            play.remove(*[each for each in _calls_for(play, follower, ability) if _is_plain(each)][:1])
    told, owed = len(play.events), bool(call) or mind
    attempt = prepare_attempt(play, who, pool, spend, difficulty, open=open, helpers=helpers, mos=mos, owed=owed)
    attempt = with_timecraft(play, attempt) if timecraft else attempt
    if mind:
        return mind_roll(play, label, attempt, loss or 0, **stakes)
    roll = make_roll(play, kind, label, attempt, stakes=stakes)
    play.events[told:] = sorted(play.events[told:], key=lambda event: event.kind == "asset_spent")
    return roll


def mind_roll(play: Play, label: str, attempt: Attempt, loss: int, /, **stakes: Any) -> Roll:
    stakes |= {"loss": loss, "scene_cap": play.rules.mind.scene_cap, "scene": play.campaign.scene}
    return make_roll(play, "mind", label, attempt, stakes=stakes)


def _is_plain(call: Owed) -> bool:
    """Only such a call is answered by following a leader."""
    return call.settles == "test" and not call.stakes.keys() & {"fail", "hazard"}


def _calls_for(play: Play, who: Character, pool: str | Asset) -> list[Owed]:
    """A call for Network or Cover is answered by a contact or a cover too. A secret test answers only by name."""
    ability = pool if isinstance(pool, str) else play.rules.abilities.paid_from[pool.kind]
    calls = [owed for owed in owed_by(play, who) if owed.command == "test" and owed.ability == ability]
    return [call for call in calls if not play.secret or call.id == play.answers]


@settles("test")
def _judge(settling: Settling) -> None:
    await_verdict(settling)
    if settling.roll.attempt.success and (gear := settling.roll.stakes.get("gear")):
        equip(settling.play, settling.who, gear)


def call_for(play: Play, who: Character, ability: str, difficulty: int, label: str = "", **fields: Any) -> Owed:
    """Owe a test. `settles` names the kind of roll that it becomes, and `stakes` is handed on to that roll."""
    fields, ability = {"settles": "test", **fields}, pool_at_stake(play, who, ability)
    return owe(play, who, "test", label or f"{ability} test", "test", ability=ability, difficulty=difficulty, **fields)


def those_asked(play: Play, names: str | list[str] | None, *, called: bool = False) -> list[Character]:
    """Those named, who must be able to act; or every agent who is. A condition is no bar to being `called` by name."""
    if names:
        named = play.characters([names] if isinstance(names, str) else names)
        return [each if called and not is_down(play, each) else require_able(play, each) for each in named]
    able = [agent for agent in every_agent(play) if not incapacity(play, agent)]
    require(able, "No agent is here and able to roll.")
    return able


def tell_calls(play: Play, calls: list[Owed], working: str = "") -> None:
    """`working` is how the Difficulty came about, for the Director alone."""
    asked = [play.by_id(call.who) for call in calls]
    for group in ([each for each in asked if each.is_agent], [each for each in asked if not each.is_agent]):
        if group:
            call = calls[0]
            stakes = {"label": call.label, "difficulty": call.difficulty, "loss": call.loss, "open": call.open}
            stakes |= {"working": working} if working else {}
            play.tell("test_called", who=group, stakes=stakes, audience=sheet_readers(group[0]))


class Withdraw(Command):
    who: Name | None = None
    ability: Name | None = None


@command("test.withdraw")
def withdraw(play: Play, order: Withdraw) -> None:
    """Withdraw the owed roll named in `answers`, or the called tests of `who`. The table rolls a real die withdrawn."""
    if named := play.get(Owed, order.answers):
        calls = [named]
    elif order.who:
        ability = play.ability(order.ability) if order.ability else None
        calls = [owed for owed in owed_by(play, play.character(order.who), "test") if ability in (None, owed.ability)]
    else:
        raise Refusal("invalid", "Say whose roll to withdraw.", field="who")
    require(calls, "There is no such call to withdraw.")
    for call in calls:
        who = play.by_id(call.who)
        if call.command == "die":
            run(play, {"do": "die", "who": who.name, "answers": call.id})
            continue
        play.remove(call)
        play.tell("roll_withdrawn", who=who, label=call.label, audience=sheet_readers(who))
