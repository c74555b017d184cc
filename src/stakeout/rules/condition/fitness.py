"""Whether a character can act, and the penalties on them when they do."""

from stakeout.rules.condition.mind import is_erased, mind_state
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.effects import Effect, conditions, is_unconscious, row_of
from stakeout.rules.kernel.names import listed, spoken
from stakeout.rules.kernel.owed import Owed, owed_by
from stakeout.rules.kernel.refusal import Refusal
from stakeout.rules.kernel.roll import Part
from stakeout.rules.kernel.sight import Sight

COME_FIRST = ("consciousness", "stun")


def is_down(sight: Sight, who: Character) -> str:
    """Why this character cannot even resist, in a word; empty if they can."""
    if who.wound in ("dead", "out"):
        return who.wound
    if is_unconscious(sight, who):
        return "unconscious"
    if is_erased(sight, who):
        return mind_state(sight, who)
    return "retired" if who.retired else ""


def incapacity(sight: Sight, who: Character) -> str:
    """Why this character cannot act, in a word; empty if they can."""
    if down := is_down(sight, who):
        return down
    for effect in sight.all(Effect):
        if effect.holder == who.id and (row := row_of(sight, effect.condition)).cannot_act:
            return "helpless" if row.hidden and not sight.seat.directs else effect.condition
    return ""


def require_able(sight: Sight, who: Character) -> Character:
    if reason := incapacity(sight, who):
        raise Refusal("not_allowed", f"{sight.name(who)} is {reason} and cannot act.")
    return who


class RollComesFirst(Refusal):
    def __init__(self, name: str, owed: Owed) -> None:
        super().__init__("not_allowed", f"{name} must make the {owed.label} first.")
        self.owed = owed


def first_roll(sight: Sight, who: Character) -> Owed | None:
    """The owed roll that says whether this character is still on their feet."""
    return next(iter(owed_by(sight, who, *COME_FIRST)), None)


def require_ready(sight: Sight, who: Character) -> Character:
    """Able to act, and with no roll that comes first. The Director's own commands may pass over such a roll."""
    return _none_comes_first(sight, require_able(sight, who))


def _none_comes_first(sight: Sight, who: Character) -> Character:
    if (sight.seat.agent == who.id or sight.seat.strict) and (owed := first_roll(sight, who)):
        raise RollComesFirst(sight.name(who), owed)
    return who


def actor(sight: Sight, name: str) -> Character:
    """The character with this name, who must be ready to act."""
    return require_ready(sight, sight.character(name))


def tester(sight: Sight, name: str) -> Character:
    """The same, except that someone whom a condition holds helpless may still answer a call."""
    who = sight.character(name)
    called = not is_down(sight, who) and owed_by(sight, who, "test")
    return _none_comes_first(sight, who) if called else require_ready(sight, who)


def is_gone(sight: Sight, who: Character) -> bool:
    """Dead, erased, dropped or retired: nothing is to wait for them."""
    return who.retired or who.wound == "out" or not is_alive(sight, who)


def is_alive(sight: Sight, who: Character) -> bool:
    return who.wound != "dead" and not is_erased(sight, who)


def penalties(sight: Sight, who: Character) -> list[Part]:
    """What is added to the Difficulty of this character's tests, and to the Hit Threshold of their attacks."""
    table = sight.rules.tests.penalties
    parts = [Part(spoken(who.wound), table[who.wound], key=who.wound)] if who.wound in table else []
    for name in conditions(sight, who):
        row = row_of(sight, name)
        parts.append(Part(name, row.penalty, row.hidden, name))
    if (mind := mind_state(sight, who)) != "steady":
        parts.append(Part(mind, table["mind"], key="mind"))
    return [part for part in parts if part.value]


def has_mastery(sight: Sight, who: Character, ability: str) -> bool:
    return who.rating(ability) >= sight.rules.build.mastery


def require_mastery(sight: Sight, who: Character, what: str, *abilities: str) -> None:
    """Refuse unless one of the abilities is rated 8 or more."""
    if not any(has_mastery(sight, who, ability) for ability in abilities):
        has = listed(str(who.rating(ability)) for ability in abilities)
        needs = f"{listed(abilities, 'or')} {sight.rules.build.mastery}+"
        raise Refusal("rating_too_low", f"{what} needs {needs}, and {sight.name(who)} has {has}.")
