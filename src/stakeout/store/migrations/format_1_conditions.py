"""Format 1 held some conditions on the character, and others in effects. Now each is an effect."""

from typing import Any

Json = dict[str, Any]


def move_conditions(entry: Json, records: dict[str, dict[str, Json]]) -> None:
    changes = []
    for change in entry.get("changes", ()):
        sides = change["was"], change["now"]
        if change["record"] == "saved_opponent":
            for sheet in (side["sheet"] for side in sides if side and "sheet" in side):
                sheet.pop("conditions", None)
            changes.append(change)
        elif change["record"] == "character":
            changes += _moved(change)
        else:
            changes.append(change)
    if changes:
        entry["changes"] = changes


def _moved(change: Json) -> list[Json]:
    was, now = ((side or {}).pop("conditions", ()) for side in (change["was"], change["now"]))
    if ("beheaded" in was) != ("beheaded" in now):
        for side, held in ((change["was"], was), (change["now"], now)):
            if side is not None:
                side["beheaded"] = "beheaded" in held
    changes = [change] if change["was"] or change["now"] else []
    for name in dict.fromkeys([*was, *now]):
        if name != "beheaded" and (name in was) != (name in now):
            effect = {"id": f"{change['id']}.is.{name}", "kind": "condition", "label": name, "holder": change["id"]}
            effect |= {"condition": name, "until": "removed"}
            sides = {"was": effect if name in was else None, "now": effect if name in now else None}
            changes.append({"record": "effect", "id": effect["id"], **sides})
    return changes


def move_conditions_in(state: dict[str, list[Json]]) -> dict[str, list[Json]]:
    """The same for the records of an export, by kind."""
    made = [{"record": kind, "id": it["id"], "was": None, "now": it} for kind, held in state.items() for it in held]
    entry = {"changes": made}
    move_conditions(entry, {})
    moved: dict[str, list[Json]] = {kind: [] for kind in state}
    for change in entry["changes"]:
        moved.setdefault(change["record"], []).append(change["now"])
    return moved
