"""The deeds that change a pool: spend, lose, restore up to a cap, and set."""

from stakeout.rules.condition.assets import Asset
from stakeout.rules.condition.mind import lose_mind, move_track, regain_mind, tidy_mind
from stakeout.rules.condition.pools import can_spend, floor_of, moved_pool, pool_for, write_pool
from stakeout.rules.condition.wounds import lose_health, regain_health, tidy_wound
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deeds import deed
from stakeout.rules.kernel.hooks import Hook
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight

before_paying: Hook[[Play, Character, str, int]] = Hook("before_paying")
"""For rules that hold points back, such as a sealed bid."""


def require_points(sight: Sight, who: Character, ability: str, points: int) -> None:
    if points > can_spend(sight, who, ability):
        ability = pool_for(sight, who, ability)
        floor = floor_of(sight, ability)
        limit = f" It cannot be spent below {floor}." if floor else ""
        held = sight.now(who).pool(ability)
        raise Refusal(
            "insufficient_pool", f"{sight.name(who)} has {held} {ability} left, and this needs {points}.{limit}"
        )


def require_points_in(play: Play, who: Character, pool: str, points: int) -> None:
    """`pool` is an ability, or the id of a contact or a cover."""
    if asset := play.get(Asset, pool):
        held = f"{asset.name} has {asset.pool} left, and this needs {points}."
        require(points <= asset.pool, held, "insufficient_pool")
    else:
        gone = "That contact or cover has been struck off the sheet, and can pay no more."
        require(pool in play.rules.abilities.every, gone, "insufficient_pool")
        require_points(play, who, pool, points)


def pay(play: Play, who: Character, pool: str, points: int) -> None:
    """Pay from an ability, or from a contact or cover by its id."""
    if not points:
        return
    require_points_in(play, who, pool, points)
    asset = play.get(Asset, pool)
    before_paying.run(play, who, pool, points)
    pool = pool_for(play, who, pool)
    play.paid.append((who.id, asset.name if asset else pool, points))
    _spend(play, who, pool, points)
    if asset and not play.now(asset).pool:
        play.tell("asset_spent", who=who, asset=asset, sort=asset.kind)


@deed("spend")
def _spend(play: Play, who: Character, pool: str, points: int) -> None:
    """After a correction there may be too little left for it. It then takes what there is."""
    if pool not in play.rules.abilities.every:
        shift_asset(play, who, pool, -points)
    elif points:
        lose(play, who, pool, min(points, can_spend(play, who, pool)))
        who = play.now(who)
        if pool in play.rules.refresh.daily and (who.rested_minutes or pool in who.unspent_minutes):
            unspent = {name: minutes for name, minutes in who.unspent_minutes.items() if name != pool}
            play.update(who, rested_minutes=0, unspent_minutes=unspent)
        elif pool in play.rules.refresh.rest_minutes and pool in who.unspent_minutes:
            play.update(who, unspent_minutes=who.unspent_minutes | {pool: 0})


@deed("lose")
def lose(play: Play, who: Character, ability: str, points: int) -> int:
    """Take points, with all that follows. A pool that cannot go below 0 stops there. Returns the loss."""
    held = play.now(who).pool(ability)
    if ability == play.rules.roles.health:
        lose_health(play, who, points)
    elif ability == play.rules.mind.ability:
        lose_mind(play, who, points)
    elif ability in play.rules.at_stake:
        move_track(play, who, ability, -points)
    else:
        write_pool(play, who, ability, max(0, held - points))
    return held - play.now(who).pool(ability)


@deed("restore")
def restore(play: Play, who: Character, ability: str, points: int | None = None) -> int:
    """Refresh a pool by some points, or in full. It never passes the rating, and never falls. Returns the gain."""
    who = play.now(who)
    room = 0 if who.wound == "dead" else who.rating(ability) - who.pool(ability)
    gain = max(0, room if points is None else min(points, room))
    if gain and ability == play.rules.roles.health:
        regain_health(play, who, gain)
    elif gain and ability == play.rules.mind.ability:
        regain_mind(play, who, gain)
    elif gain and ability in play.rules.at_stake:
        move_track(play, who, ability, gain)
    elif gain:
        write_pool(play, who, ability, who.pool(ability) + gain)
    return play.now(who).pool(ability) - who.pool(ability)


@deed("set")
def set_pool(play: Play, who: Character, ability: str, to: int) -> None:
    """The states follow the number, but no roll is owed and no rating point lost."""
    who = write_pool(play, who, ability, to)
    if ability == play.rules.roles.health:
        tidy_wound(play, play.update(who, lowest_health=min(who.lowest_health, to)))
    elif ability == play.rules.mind.ability:
        tidy_mind(play, who)


@deed("rerate")
def rerate(play: Play, who: Character, ability: str, by: int) -> None:
    """Move a rating, and its pool with it."""
    who = play.now(who)
    who = play.update(who, ratings=who.ratings | {ability: max(0, who.rating(ability) + by)})
    set_pool(play, who, ability, moved_pool(who.pool(ability), by))


@deed("shift_asset")
def shift_asset(play: Play, who: Character, asset: str, by: int) -> None:
    if held := play.get(Asset, asset):
        play.update(held, pool=max(0, held.pool + by))
