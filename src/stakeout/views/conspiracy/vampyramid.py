"""The Vampyramid, which only the Director ever sees."""

from stakeout.rules.conspiracy.responses import targets, unavenged
from stakeout.rules.conspiracy.vampyramid import Firing, Response, Vampyramid, directly_above, suggested, tiers_of
from stakeout.rules.kernel.command import Command, command
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.core.replies import replies
from stakeout.views.core.table import section


@command("vampyramid.show", query=True)
def show_vampyramid(play: Play, order: Command) -> View:
    """The responses in `tiers`, lowest first; those `suggested` next; and the lost nodes that are `unanswered`."""
    return vampyramid_view(play) or {}


def vampyramid_view(sight: Sight) -> View | None:
    if not sight.seat.directs:
        return None
    tiers = tiers_of(sight)
    return {
        "tiers": [
            [
                _response(sight, each)
                | {"tier": tier + 1, "under": [above.name for above in directly_above(tiers, tier, place)]}
                for place, each in enumerate(row)
            ]
            for tier, row in enumerate(tiers)
        ],
        "suggested": [each.name for each in suggested(sight)],
        "unanswered": unanswered_view(sight),
    }


section("vampyramid")(lambda sight: vampyramid_view(sight) if sight.rules.conspiracy else None)


def unanswered_view(sight: Sight) -> list[str]:
    return [node.name for node in unavenged(sight)] if sight.seat.directs else []


def _response(sight: Sight, response: Response) -> View:
    uses = [_use(sight, firing) for firing in sight.all(Firing) if firing.response == response.id]
    return {
        "id": response.id,
        "name": response.name,
        "used": bool(uses),
        "meaning": response.meaning,
        "creature": response.creature,
        "node": sight.state.name_of(response.node) or "",
        "uses": uses,
    }


def _last_name(sight: Sight, record_id: str) -> str:
    """What something is called, or was when it was removed."""
    name = record_id and sight.state.name_of(record_id)
    if name is not None:
        return name
    changes = (change for entry in sight.past.erasures(record_id) for change in entry.changes)
    return next((each.was["name"] for each in changes if each.id == record_id and each.was and not each.now), "")


def _use(sight: Sight, firing: Firing) -> View:
    target = _last_name(sight, firing.target)
    return {
        "session": firing.session,
        "operation": firing.operation,
        "target": f"{target}'s {firing.source.capitalize()}" if firing.source else target,
        "node": _last_name(sight, firing.node),
        "notes": firing.notes,
    }


def targets_view(sight: Sight) -> list[View]:
    return [
        {"name": each.name, "agent": each.agent, "source": each.source, "note": each.note} for each in targets(sight)
    ]


@replies
def _vampyramid(outcome: Vampyramid, sight: Sight) -> View:
    return vampyramid_view(sight) or {}
