"""A roll in words, with its arithmetic."""

from collections.abc import Callable

from stakeout.rules.kernel.register import Register
from stakeout.rules.kernel.roll import Attempt, Blow, Die, Injury, Roll
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.telling import SAME, Telling, plain, signed, tells
from stakeout.views.rolls.roll import attempt_view, dealt_by_an_agent, injuries_seen, name_then, parts_view

Headline = Callable[[Sight, Roll], list[str]]
_HEADLINES: Register[Headline] = Register("headline")


def headline(kind: str) -> Callable[[Headline], Headline]:
    """Register the lines for a kind of roll, in place of one per attempt. Its injuries are told after them."""
    return _HEADLINES.adds(kind)


def terms(parts: list[View]) -> list[str]:
    return [f"{signed(part['value'])} {part['reason']}" for part in parts]


def working(sight: Sight, roll: Roll, attempt: Attempt) -> str:
    """Such as "die 3, +2 spent = 5 against 5 (4, +1 hurt)", with as much of it as the seat may know."""
    seen = attempt_view(sight, roll, attempt)
    if "spend" not in seen:
        return ""
    if attempt.automatic:
        return "the MOS, with no roll"
    added = [f"+{attempt.spend} spent"] * bool(attempt.spend) + terms(seen["bonuses"])
    among = f" (the better of {' and '.join(map(str, seen['thrown']))})" if "thrown" in seen else ""
    text = ", ".join([_die(attempt.die) + among if attempt.die else "die to come", *added])
    text += f" = {plain(seen['total'])}" if added and attempt.die else ""
    modifiers = ", ".join(terms(seen["modifiers"]))
    if "difficulty" in seen:
        base = f"{plain(seen['base'])}{'' if attempt.base_reason == 'Difficulty' else ' ' + attempt.base_reason}"
        return f"{text} against {plain(seen['difficulty'])}{f' ({base}, {modifiers})' if modifiers else ''}"
    return f"{text} against a secret number ({modifiers})" if modifiers else text


def with_reason(label: str, between: str = "") -> str:
    """A roll's label, with any reason that follows its colon put in brackets at the end."""
    what, _, reason = label.partition(": ")
    return f"{what}{between} ({reason})" if reason else f"{what}{between}"


def attempt_line(
    sight: Sight, roll: Roll, attempt: Attempt, opening: str = "", verdicts: tuple[str, str] = ("Failure", "Success")
) -> str:
    opening = opening or f"{name_then(sight, roll.masks, attempt.who)}, {with_reason(roll.label)}"
    sums = working(sight, roll, attempt)
    verdict = "" if attempt.success is None else f" {verdicts[attempt.success]}."
    return f"{opening}{f': {sums}' if sums else ''}.{verdict}"


def roll_lines(sight: Sight, roll: Roll) -> list[str]:
    lines = _HEADLINES.get(roll.kind, _attempt_lines)(sight, roll)
    if roll.waiting and all(attempt.die or attempt.automatic for attempt in roll.attempts):
        lines = [*lines, "A real die is still to come."]
    return lines + [_injury_line(sight, roll, injury) for injury in injuries_seen(sight, roll)]


def _attempt_lines(sight: Sight, roll: Roll) -> list[str]:
    return [attempt_line(sight, roll, attempt) for attempt in roll.attempts]


@headline("mind")
def _mind_lines(sight: Sight, roll: Roll) -> list[str]:
    lost, who = roll.results.get("lost"), sight.by_id(roll.attempt.who)
    told = lost and (who.is_agent or sight.seat.directs)
    return _attempt_lines(sight, roll) + ([f"{who.name} loses {lost} {roll.attempt.ability}."] if told else [])


def _die(die: Die) -> str:
    return f"{'real ' if die.entered else ''}die {die.face}"


def _injury_line(sight: Sight, roll: Roll, injury: Injury) -> str:
    name = name_then(sight, roll.masks, injury.target)
    cause = f" to {roll.label}" if roll.kind == "harm" and roll.label != "harm" else ""
    knows_loss = sight.seat.directs or sight.by_id(injury.target).is_agent
    sums = ""
    if sight.seat.directs or dealt_by_an_agent(sight, roll):
        steps = [_blow(sight, roll, blow, knows_loss) for blow in injury.blows if blow.dice or len(injury.blows) > 1]
        if knows_loss and (figure := roll.figures.get(injury.target)):
            steps = [
                f"corrected to {figure.lost}",
                *(_blow(sight, roll, it, True) for it in injury.blows[figure.blows :]),
            ]
        steps += [f"+{boost} boosted"] if (boost := roll.boost_on(injury.target)) else []
        steps += [f"−{reduced} reduced"] if (reduced := roll.reduced.get(injury.target)) else []
        sums = f" ({'; '.join(steps)})" if steps else ""
    if knows_loss:
        return f"{name} loses {injury.lost or 'no'} {sight.rules.roles.health}{cause}{sums}."
    return f"Damage rolled on {name}: {injury.rolled}{sums}." if sums else f"Harm comes to {name}."


def _blow(sight: Sight, roll: Roll, blow: Blow, with_defenses: bool) -> str:
    steps = [_die(roll.dice[name]) for name in blow.dice] + terms(parts_view(sight, blow.parts))
    if with_defenses:
        steps += [f"−{blow.armor} armor"] * bool(blow.armor) + [f"+{blow.bane} bane"] * bool(blow.bane)
        nature = {"nothing": "it is immune", "one": "it takes only 1", "half": "it takes half"}
        steps += [nature[blow.susceptibility]] if blow.susceptibility in nature else []
    return ", ".join(steps)


def retold(opening: str) -> Callable[[Telling], list[str]]:
    """The sentence for an event that carries a roll: the roll as it now stands, after an opening."""

    def sentence(telling: Telling) -> list[str]:
        lines = roll_lines(telling.sight, telling.event.roll) if telling.event.roll else []
        start = opening.format(**{role: telling[role] for role in (*telling.event.cast, *telling.event.facts)})
        return [start, *lines] if start else lines

    return sentence


tells("roll", retold(""), SAME)
tells("judged", retold("The verdict is in."), SAME)
tells("amended", retold("A correction:"), SAME)
tells("die_entered", retold(""), SAME)
tells("toll_decided", retold("The toll is settled."), SAME)
