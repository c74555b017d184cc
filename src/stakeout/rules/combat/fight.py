"""A fight, and what it remembers about each combatant."""

from dataclasses import field

from stakeout.rules.condition.fitness import is_down
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import Effect, row_of
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.kernel.state import Record

HELD, LOST_TURN = "held", "lost_turn"


class Fight(Record, stored_as="fight"):
    """`acted` are those whose turn has begun, or been skipped, in this round."""

    name: str
    order: tuple[str, ...]
    round: int = 1
    turn: str = ""
    turn_id: str = ""
    acted: tuple[str, ...] = ()
    lowered: int = 0
    darkness: str | None = None
    """None leaves it to the scene."""
    line_difficulty: int | None = None
    flourishes: tuple[str, ...] = ()
    jumping: dict[str, str] = field(default_factory=dict)
    """Those who have paid to jump in, each with the ability that they must attack with, if any."""


class Stance(Record, stored_as="stance"):
    """How a character stands, kept under that character's id until the scene ends, so that nothing is entered twice."""

    cover: str = "partial"
    weapon: str = ""
    range: str = ""
    target: str = ""
    turned: bool = False
    """Fighting for the other side: an opponent who helps the agents, or an agent who does not."""
    attacks_made: int = 0
    bane: str = ""
    """What this character's attacks count as against a monster, such as silver."""


class TurnSoFar(Record, stored_as="turn_so_far"):
    """What a character has done in the turn in hand, kept under that character's id."""

    actions: int = 0
    paid_with: str = ""
    targets: tuple[str, ...] = ()
    extra_attacks: int = 0
    volleys: int = 0
    last_roll: str = ""
    last_hit: bool = False
    last_target: str = ""
    last_weapon: str = ""
    may_finish: bool = False


def stance_of(sight: Sight, who: Character) -> Stance:
    return sight.get(Stance, who.id) or Stance(who.id)


def range_to(sight: Sight, who: Character, target: Character) -> str:
    """The range of the last attack, or empty. Point-Blank holds only for whoever was attacked at it."""
    stance = stance_of(sight, who)
    return "" if stance.range == "point_blank" and stance.target not in ("", target.id) else stance.range


def turn_so_far(sight: Sight, who: Character) -> TurnSoFar:
    return sight.get(TurnSoFar, who.id) or TurnSoFar(who.id)


def fight_of(sight: Sight, who: Character) -> Fight | None:
    return next((fight for fight in sight.all(Fight) if who.id in fight.order), None)


def require_fight(sight: Sight, who: Character) -> Fight:
    fight = fight_of(sight, who)
    if fight is None:
        raise Refusal("not_allowed", f"{sight.name(who)} is not in a fight.")
    return fight


def combatants(sight: Sight, fight: Fight) -> list[Character]:
    return [sight.by_id(each) for each in fight.order]


def known_fights(sight: Sight) -> list[Fight]:
    return [fight for fight in sight.all(Fight) if any(map(sight.knows_of, map(sight.by_id, fight.order)))]


def find_fight(sight: Sight, name: str | None, *names: str | None) -> Fight:
    """The fight with this id or name; or that of a character named, or of the seat's agent; or the only one."""
    fights = known_fights(sight)
    require(fights, "There is no fight going on.")
    if name:
        labels = [(each.name, each) for each in fights] if sight.seat.directs else []
        return find(name, [*((each.id, each) for each in fights), *labels], "fight")
    for who in filter(None, names):
        return require_fight(sight, sight.character(who))
    own = [fight for fight in fights if sight.seat.agent in fight.order]
    require(own or len(fights) == 1, "Several fights are going on. Say which.", "invalid", field="fight")
    return (own or fights)[0]


def can_take_turn(sight: Sight, who: Character) -> bool:
    return not is_down(sight, who) and not any(
        each.holder == who.id and _hinders(sight, each) for each in sight.all(Effect)
    )


def _hinders(sight: Sight, effect: Effect) -> bool:
    row = row_of(sight, effect.condition)
    return row.cannot_act or row.skips_turns


def gets_a_turn(sight: Sight, who: Character) -> bool:
    """Whether their next turn will be played. What ends as it begins is no hindrance."""
    for effect in sight.all(Effect):
        if effect.holder != who.id or (effect.whose, effect.until, effect.turns) == (who.id, "turn_begins", 1):
            continue
        if effect.kind == LOST_TURN or _hinders(sight, effect):
            return False
    return not is_down(sight, who)


def with_the_agents(sight: Sight, who: Character) -> bool:
    stance = sight.get(Stance, who.id)
    return who.is_agent != bool(stance and stance.turned)


def foes_of(sight: Sight, who: Character) -> list[Character]:
    """Those on the other side who can still act, and whom this seat knows of: in the same fight, if there is one."""
    fight, side = fight_of(sight, who), with_the_agents(sight, who)
    return [
        each
        for each in (combatants(sight, fight) if fight else sight.known())
        if with_the_agents(sight, each) != side and sight.knows_of(each) and can_take_turn(sight, each)
    ]
