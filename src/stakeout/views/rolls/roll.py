"""A roll as a seat may see it."""

from collections.abc import Callable, Iterable, Mapping

from stakeout.rules.harm.stability import may_have_a_loss
from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.roll import Attempt, Injury, Part, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View

Details = Callable[[Sight, Roll, View], None]
_DETAILS: Register[Details] = Register("roll details")
_DISCLOSED: Register[tuple[str, ...]] = Register("disclosed results")


def disclose(kind: str, *results: str) -> None:
    """Let players see these results of a kind of roll, when an agent made it."""
    _DISCLOSED.add(kind, results)


def roll_details(kind: str) -> Callable[[Details], Details]:
    """Register a function that adds to the view of a kind of roll. It decides for itself what players may see."""
    return _DETAILS.adds(kind)


disclose("mind", "lost")
disclose("toll", "toll")
disclose("challenge", "overcome")


def name_then(sight: Sight, masks: Mapping[str, str], character_id: str) -> str:
    """What this seat calls a character in something that has happened. Of an opponent, players get only the mask."""
    who = sight.by_id(character_id)
    return who.name if sight.seat.directs or who.is_agent else masks.get(character_id) or "someone unseen"


def parts_view(sight: Sight, parts: Iterable[Part]) -> list[View]:
    return [{"reason": part.reason, "value": part.value} for part in parts if sight.seat.directs or not part.secret]


def sees_numbers(sight: Sight, attempt: Attempt) -> bool:
    return sight.seat.directs or attempt.shown or sight.by_id(attempt.who).is_agent


def sees_difficulty(sight: Sight, attempt: Attempt) -> bool:
    known = attempt.open and sees_numbers(sight, attempt) and not any(part.secret for part in attempt.modifiers)
    return attempt.base is not None and (sight.seat.directs or known)


def attempt_view(sight: Sight, roll: Roll, attempt: Attempt) -> View:
    view: View = {"who": name_then(sight, roll.masks, attempt.who), "ability": attempt.ability}
    if sees_numbers(sight, attempt):
        view |= {
            "die": attempt.die.face if attempt.die else None,
            "entered": bool(attempt.die and attempt.die.entered),
            "mos": attempt.automatic,
            "spend": attempt.spend,
            "bonuses": parts_view(sight, attempt.bonuses),
            "total": attempt.total,
            "modifiers": parts_view(sight, attempt.modifiers),
        }
        view |= {"thrown": [die.face for die in attempt.thrown]} if attempt.thrown else {}
    if sees_difficulty(sight, attempt):
        view |= {"base": attempt.base, "difficulty": attempt.difficulty, "margin": attempt.margin}
    if attempt.success is not None:
        view["success"] = attempt.success
    return view


def injuries_seen(sight: Sight, roll: Roll) -> list[Injury]:
    return [injury for injury in roll.injuries if sight.seat.directs or roll.masks.get(injury.target) != ""]


def injury_view(sight: Sight, roll: Roll, injury: Injury) -> View:
    """Players learn the harm that an agent takes, and what an agent's own dice came to, never what an opponent lost."""
    view: View = {"who": name_then(sight, roll.masks, injury.target)}
    if sight.seat.directs or sight.by_id(injury.target).is_agent:
        view["lost"] = injury.lost
    if sight.seat.directs or dealt_by_an_agent(sight, roll):
        view["rolled"] = injury.rolled
    return view


def dealt_by_an_agent(sight: Sight, roll: Roll) -> bool:
    return bool(roll.attempts) and roll.kind == "attack" and sight.by_id(roll.attempt.who).is_agent


def roll_view(sight: Sight, roll: Roll) -> View:
    """A roll with one attempt has that attempt's fields; one with several has `attempts`."""
    by_an_agent = bool(roll.attempts) and sight.by_id(roll.attempt.who).is_agent
    view: View = {"kind": roll.kind, "label": roll.label, "waiting": roll.waiting}
    if sight.seat.directs or by_an_agent:
        view["roll"] = roll.id
    attempts = [attempt_view(sight, roll, attempt) for attempt in roll.attempts]
    view |= attempts[0] if len(attempts) == 1 else {"attempts": attempts} if attempts else {}
    if injuries := injuries_seen(sight, roll):
        view["injuries"] = [injury_view(sight, roll, injury) for injury in injuries]
    if sight.seat.directs:
        view |= roll.results | {"amendable": _amendable(sight, roll)}
    elif by_an_agent:
        view |= {key: roll.results[key] for key in _DISCLOSED.get(roll.kind, ()) if key in roll.results}
    if details := _DETAILS.get(roll.kind):
        details(sight, roll, view)
    return view


def _amendable(sight: Sight, roll: Roll) -> list[str]:
    fields = ["difficulty", "spend", "modifier", "die"] if roll.attempts else []
    return fields + ["loss"] * may_have_a_loss(sight, roll) + ["damage"] * bool(roll.blows or roll.injuries)
