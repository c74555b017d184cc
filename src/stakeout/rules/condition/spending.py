"""Paying from a pool, and giving points back to one."""

from stakeout.rules.condition.assets import Asset
from stakeout.rules.condition.mind import lose_mind, regain_mind
from stakeout.rules.condition.pools import can_spend, floor_of, write_pool
from stakeout.rules.condition.wounds import lose_health, regain_health
from stakeout.rules.kernel.character import HEALTH, Character
from stakeout.rules.kernel.hooks import Hook
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require

before_paying: Hook[[Play, Character, str, int]] = Hook("before_paying")
"""For rules that hold points back, such as a sealed bid."""


def require_points(play: Play, who: Character, ability: str, points: int) -> None:
    if points > can_spend(play, who, ability):
        floor = floor_of(play, ability)
        limit = f" It cannot be spent below {floor}." if floor else ""
        held = play.now(who).pool(ability)
        raise Refusal(
            "insufficient_pool", f"{play.name(who)} has {held} {ability} left, and this needs {points}.{limit}"
        )


def pay(play: Play, who: Character, ability: str, points: int) -> None:
    if not points:
        return
    require_points(play, who, ability, points)
    before_paying.run(play, who, ability, points)
    play.paid.append((who.id, ability, points))
    if ability == HEALTH:
        lose_health(play, who, points)
    elif ability == play.rules.mind.ability:
        lose_mind(play, who, points)
    else:
        who = write_pool(play, who, ability, play.now(who).pool(ability) - points)
        if ability in play.rules.refresh.daily and (who.rested_minutes or ability in who.unspent_minutes):
            unspent = {name: minutes for name, minutes in who.unspent_minutes.items() if name != ability}
            play.update(who, rested_minutes=0, unspent_minutes=unspent)


def pay_from(play: Play, who: Character, pool: str, points: int) -> None:
    """Pay from an ability, or from a contact or cover by its id."""
    asset = play.get(Asset, pool)
    if asset is None:
        pay(play, who, pool, points)
        return
    require(points <= asset.pool, f"{asset.name} has {asset.pool} left, and this needs {points}.", "insufficient_pool")
    play.paid.append((who.id, asset.name, points))
    if play.update(asset, pool=asset.pool - points).pool == 0 and points:
        play.tell("asset_spent", who=who, asset=asset, sort=asset.kind)


def refund(play: Play, who: Character, pool: str, points: int) -> None:
    if asset := play.get(Asset, pool):
        play.update(asset, pool=asset.pool + points)
    else:
        restore(play, who, pool, points)


def restore(play: Play, who: Character, ability: str, points: int | None = None) -> int:
    """Refresh a pool by some points, or in full. It never passes the rating, and never falls. Returns the gain."""
    who = play.now(who)
    room = who.rating(ability) - who.pool(ability)
    gain = max(0, room if points is None else min(points, room))
    if gain and ability == HEALTH:
        regain_health(play, who, gain)
    elif gain and ability == play.rules.mind.ability:
        regain_mind(play, who, gain)
    elif gain:
        write_pool(play, who, ability, who.pool(ability) + gain)
    return play.now(who).pool(ability) - who.pool(ability)
