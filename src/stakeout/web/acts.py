"""Answering a command. One from a screen may be a second try, or an edit of something that has since been changed."""

from collections.abc import Callable
from typing import Any

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool

from stakeout.rules.kernel import changes
from stakeout.rules.kernel.command import VERBS
from stakeout.rules.kernel.dispatch import perform, read
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal
from stakeout.web.first_rolls import send_from_a_screen
from stakeout.web.refusals import answered, json_object
from stakeout.web.visit import Visit

EDITS = (".edit", ".save", ".set")
OVERTAKEN = {"code": "not_allowed", "message": "Someone else has changed that since you began."}


async def answer(request: Request, visit: Visit, play: Callable[[Visit, dict[str, Any]], dict[str, Any]]) -> Response:
    """What a player plays takes less time than handing it to a thread does. Anything else may take long."""
    sent = await json_object(request)
    request.app.state.pace.count_command(visit.token, visit.seat.role, sent)
    verb = VERBS.get(str(sent.get("do")))
    if verb and not (verb.query or visit.seat.directs):
        with visit.table.held_if_free() as free:
            if free:
                return answered(play(visit, sent))
    return answered(await run_in_threadpool(play, visit, sent))


def play_from_a_screen(visit: Visit, sent: dict[str, Any]) -> dict[str, Any]:
    """`former` is the same edit with the values that it means to replace."""
    command = {field: value for field, value in sent.items() if field != "former"}
    key = command.get("id")
    if isinstance(key, str) and key.isascii() and visit.table.log.sent_before(visit.seat.key, key):
        return visit.send(command) | {"again": True}
    if "former" not in sent:
        return send_from_a_screen(visit, command)
    with visit.table.held():
        if _would_change_anything(visit, sent["former"]):
            return {"ok": False, "overtaken": True, "error": OVERTAKEN}
        return visit.send(command)


def _would_change_anything(visit: Visit, former: object) -> bool:
    sight = visit.table.sight(visit.seat)
    trial = Play.rehearsal(sight)
    try:
        verb, order = read(former, visit.seat)
        if verb.alone or not verb.name.endswith(EDITS):
            return False
        perform(trial, verb, order)
    except Refusal:
        return False  # Nothing to compare. The edit itself will be refused, if it should be.
    return bool(changes.between(sight.state, trial.state))
