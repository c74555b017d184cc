"""A note of points paid ahead, kept until what they bought has happened."""

from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.state import Record


class Deposit(Record, stored_as="deposit"):
    """`bought` is the id of an owed roll or an effect. A `kind` other than "pool" is refunded by its own subject."""

    bought: str
    who: str
    pool: str
    points: int
    kind: str = "pool"


def deposit(play: Play, bought: str, who: Character, pool: str, points: int, kind: str = "pool") -> None:
    if points:
        play.put(Deposit(f"{bought}.{kind}.{pool}", bought, who.id, pool, points, kind))


def redeem(play: Play, *bought: str) -> None:
    """These have happened, so what was paid for them is spent."""
    play.remove(*(each for each in play.all(Deposit) if each.bought in bought))


def lapsed(play: Play, kind: str, *among: type[Record]) -> list[Deposit]:
    """The deposits of a kind whose purchase has gone unredeemed from these records."""
    return [it for it in play.all(Deposit) if it.kind == kind and not any(play.get(each, it.bought) for each in among)]
