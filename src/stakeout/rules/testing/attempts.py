"""Getting any test ready: penalties first, then help and lasting effects, then the spend."""

from collections.abc import Iterable

from stakeout.rules.condition.assets import Asset
from stakeout.rules.condition.fitness import penalties
from stakeout.rules.condition.pools import pool_for
from stakeout.rules.condition.spending import pay
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import bearing_on, draw_on
from stakeout.rules.kernel.moments import scene_ends
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require
from stakeout.rules.kernel.roll import Attempt, Part
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record
from stakeout.rules.rolls.settling import Settling
from stakeout.rules.testing.help import Helpers, gather_help

MOS = "mos"
NO_HELPERS = Helpers()


def prepare_attempt(
    play: Play,
    who: Character,
    pool: str | Asset,
    spend: int,
    difficulty: int | None,
    *,
    open: bool = False,
    modifiers: Iterable[Part] = (),
    bonuses: Iterable[Part] = (),
    helpers: Helpers = NO_HELPERS,
    mos: bool = False,
    owed: bool = False,
) -> Attempt:
    """Pay for a test of an ability, a contact or a cover. Call it before paying anything else for the same roll.

    The MOS succeeds by itself, so it takes no spend, and leaves alone any help that would only add to the die.
    """
    ability, paying = (pool, pool) if isinstance(pool, str) else (pool.name, pool.id)
    hindrances = [*penalties(play, play.now(who)), *modifiers]
    effects = [effect for effect in bearing_on(play, who, ability) if not ((play.secret or mos) and effect.once)]
    effects = [effect for effect in effects if not (owed and effect.occasion == "action")]
    harder, easier = draw_on(play, effects)
    help_given = gather_help(play, who, ability, helpers, sure=mos)
    if mos:
        spend = 0
        use_mos(play, who, ability)
    pay(play, who, paying, spend)
    return Attempt(
        who.id,
        ability,
        pool_for(play, who, paying),
        spend,
        bonuses=(*bonuses, *easier, *help_given.bonuses),
        base=difficulty,
        modifiers=(*hindrances, *harder, *help_given.modifiers),
        automatic=mos,
        real=play.seat.real_dice,
        open=open,
    )


def has_mos(sight: Sight, who: Character) -> bool:
    return bool(sight.rules.tests.mos and who.mos) and MOS not in who.used_this_session


def use_mos(play: Play, who: Character, ability: str) -> None:
    who, name = play.now(who), play.name(who)
    require(play.rules.tests.mos, "This table does not use the MOS.")
    require(who.mos, f"{name} has no MOS.")
    require(who.mos == ability, f"{name}'s MOS is {who.mos}, not {ability}.")
    require(MOS not in who.used_this_session, f"{name} has used the MOS in this game session.")
    play.update(who, used_this_session=(*who.used_this_session, MOS))


class Unjudged(Record, stored_as="unjudged"):
    """A player's test that nobody called. It waits for the Director to give it a Difficulty."""

    roll: str
    who: str
    ability: str
    total: int
    gear: str = ""
    reason: str = ""
    flashback: bool = False


def await_verdict(settling: Settling) -> None:
    roll, attempt = settling.roll, settling.roll.attempt
    if attempt.success is None:
        waiting = Unjudged(f"{roll.id}.verdict", roll.id, attempt.who, attempt.ability, attempt.total or 0)
        gear, reason = roll.stakes.get("gear", {}).get("label", ""), roll.label.partition(": ")[2]
        reason, flashback = "" if reason == gear else reason, "flashback" in roll.stakes
        settling.play.put(waiting.but(gear=gear, reason=reason, flashback=flashback))


@scene_ends
def _verdicts_lapse(play: Play) -> None:
    play.remove(*play.all(Unjudged))
