"""On the Director's screen, acting for someone who owes a Consciousness or Stun roll brings that roll up first."""

from typing import Any

from stakeout.rules.condition.fitness import COME_FIRST, RollComesFirst
from stakeout.rules.kernel.dispatch import perform, read
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.web.visit import Visit


def send_from_a_screen(visit: Visit, command: dict[str, Any]) -> dict[str, Any]:
    """An opponent rolls in the same click. For an agent, or a real die, `owed` in the reply is the dialog to open."""
    while visit.seat.directs and (first := _held_up_by(visit, command)):
        owed, who = first.owed, visit.table.sight().by_id(first.owed.who)
        if who.is_agent or visit.seat.real_dice:
            return {"ok": False, "error": first.as_error(), "owed": owed.id}
        if not (rolled := visit.send({"do": owed.command, "who": who.name, "answers": owed.id}))["ok"]:
            return rolled
    return visit.send(command)


def _held_up_by(visit: Visit, command: dict[str, Any]) -> RollComesFirst | None:
    sight = visit.table.sight(visit.seat)
    if not any(owed.kind in COME_FIRST for owed in sight.all(Owed)):
        return None
    trial = Play.rehearsal(sight)
    trial.seat = trial.seat._replace(strict=True)
    try:
        verb, order = read(command, visit.seat)
        if not verb.alone and not (order.id and visit.table.log.sent_before(visit.seat.key, order.id)):
            perform(trial, verb, order)
    except RollComesFirst as first:
        return first if sight.get(Owed, first.owed.id) else None
    except Refusal:
        pass  # The table gives the same refusal.
    return None
