"""Format 1 stored how each pool changed, but not why. This works out an old entry's deeds from its events."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
Records = dict[str, dict[str, Json]]
Pools = Counter[tuple[str, str]]

_BESIDE_AN_AMENDMENT = ("trust", "opening", "turn_so_far", "finding", "clue_at_stake", "campaign")
_SCENE_ENDS = ("scene_ended", "session_ended", "operation_ended")


def derive_deeds(entry: Json, records: Records) -> None:
    events, results = entry.get("events", ()), entry.pop("results", {})
    rolls = [(event["kind"], event["roll"]) for event in events if "roll" in event]
    made = [roll for kind, roll in rolls if kind == "roll"]
    deeds = list(_grounds(entry, records))
    if rolls and not made:
        deeds += _amendment(entry, *rolls[0])
    elif not any(event["kind"] in ("time_passed", "operation_ended") for event in events):
        unexplained = _moved(entry.get("changes", ()))
        for roll in made:
            unexplained.subtract(_moved(results.get(roll["id"], ())))
        told = list(_told(entry, records, unexplained))
        deeds += [*_paid(entry, records, unexplained), *told]
        deeds += [_deed("settle", *_characters(roll), roll=roll["id"]) for roll in made]
    deeds += _passing(entry, records)
    if deeds:
        entry["deeds"] = deeds


def is_caused(owed: Json) -> bool:
    return owed["kind"] in ("consciousness", "stun") or owed["settles"] == "window"


def _deed(kind: str, /, *who: str, **facts: Any) -> Json:
    return {"kind": kind, "who": who, "facts": facts}


def _characters(roll: Json) -> list[str]:
    ids = [each["who"] for each in roll.get("attempts", ())] + [each["target"] for each in roll.get("blows", ())]
    return [each for each in dict.fromkeys([*ids, roll.get("target")]) if each]


def _edits(changes: list[Json], kind: str) -> Iterator[tuple[str, Json, Json]]:
    return ((it["id"], it["was"], it["now"]) for it in changes if it["record"] == kind and it["was"] and it["now"])


def _moved(changes: list[Json]) -> Pools:
    moved: Pools = Counter()
    for who, was, now in _edits(changes, "character"):
        for ability, pool in now.get("pools", {}).items():
            moved[who, ability] += pool - was["pools"].get(ability, 0)
    return moved


def _grounds(entry: Json, records: Records) -> Iterator[Json]:
    answered = [it["was"] for it in entry.get("changes", ()) if it["record"] == "owed" and not it["now"]]
    for event in entry.get("events", ()):
        kind, cast, roll = event["kind"], event.get("cast", {}), event.get("roll", {})
        if kind == "roll" and roll["kind"] in ("consciousness", "stun", "window"):
            for owed in [it for it in answered if is_caused(it) and roll["kind"] in (it["kind"], it["settles"])][:1]:
                yield _deed("answer", owed["who"], owed=owed["id"], kind=owed["kind"], ability=owed["ability"])
        elif kind == "boosted":
            yield _deed("after_a_hit", *cast["who"], roll=roll["id"])
        elif kind == "finished":
            if so_far := records.get("turn_so_far", {}).get(cast["who"][0]):
                yield _deed("after_a_hit", *cast["who"], roll=so_far["last_roll"])
            yield _deed("is_wounded", *cast["target"])
        elif kind == "stabilized":
            yield _deed("stabilize", *cast["target"])
        elif kind == "treated" and event["facts"]["pool"] == "Health":
            yield _deed("is_treatable", *cast["target"])


def _amendment(entry: Json, event: str, roll: Json) -> Iterator[Json]:
    """A corrected spend is paid where the roll was made, so only a toll and Stitches are paid here."""
    yield from _stitches(entry)
    if event == "toll_decided" and (attempt := roll["attempts"][0]).get("spend"):
        yield _deed("spend", attempt["who"], pool=attempt["pool"], points=attempt["spend"])
    changes = []
    for change in entry.get("changes", ()):
        whole = change["was"] or change["now"]
        if change["record"] == "character":
            rest = {side: change[side].keys() - {"stitches", "presence"} for side in ("was", "now")}
            changes.append(change | {side: {key: change[side][key] for key in keys} for side, keys in rest.items()})
        elif change["record"] not in _BESIDE_AN_AMENDMENT and whole.get("command") != "die":
            changes.append(change)
    yield _deed("amend", *_characters(roll), roll=roll["id"]) | {"changes": changes}


def _stitches(entry: Json) -> Iterator[Json]:
    for who, was, now in _edits(entry.get("changes", ()), "character"):
        if "stitches" in now:
            yield _deed("shift_stitches", who, by=now["stitches"] - was["stitches"])


def _told(entry: Json, records: Records, unexplained: Pools) -> Iterator[Json]:
    """The deeds that events tell of. What they account for is taken out of `unexplained`."""
    for event in entry.get("events", ()):
        kind, facts, cast = event["kind"], event.get("facts", {}), event.get("cast", {})
        who = (cast.get("target") or cast.get("who") or [""])[0]
        sheet = records.get("character", {}).get(who)
        if sheet is None or "of" in event:
            continue
        if kind == "treated":
            most = facts["points"] * (1 if cast["who"] == cast["target"] else 2)
            unexplained[who, facts["pool"]] -= facts["gain"]
            healed = facts["pool"] == "Health"
            yield _deed("heal", who, points=most) if healed else _restore(who, facts["pool"], most)
        elif kind == "refreshed":
            for ability, gain in facts["gains"].items():
                unexplained[who, ability] -= gain
                full = sheet["pools"].get(ability, 0) + gain == sheet["ratings"].get(ability, 0)
                points = {"refresh": None if full else gain, "stitch.refresh": 2}.get(entry["command"], gain)
                yield _restore(who, ability, points)
        elif kind == "rating_raised":
            unexplained[who, facts["ability"]] -= facts["points"]
            yield _deed("rerate", who, ability=facts["ability"], by=facts["points"])
        elif kind == "pool_set":
            del unexplained[who, facts["ability"]]
            yield _deed("set", who, ability=facts["ability"], to=facts["to"])
        elif kind == "finished":
            del unexplained[who, "Health"]
            yield _deed("finish", who)
        elif kind == "revived":
            yield _deed("revive", who, health=sheet["pools"]["Health"] + unexplained.pop((who, "Health"), 0))
        elif kind in ("admitted", "discharged"):
            yield _deed("admit" if kind == "admitted" else "discharge", who)
        elif kind == "conditions_changed":
            yield _deed("conditions", who, add=facts["added"], remove=facts["removed"])


def _restore(who: str, ability: str, points: int | None) -> Json:
    return _deed("restore", who, ability=ability, points=points)


def _paid(entry: Json, records: Records, unexplained: Pools) -> Iterator[Json]:
    """Any other fall in a pool was a spend, unless a sheet was edited; and any other rise was the pool being set."""
    for (who, ability), by in unexplained.items():
        if by < 0 and entry["command"] not in ("character.edit", "encounter.start"):
            yield _deed("spend", who, pool=ability, points=-by)
        elif by and (sheet := records.get("character", {}).get(who)):
            yield _deed("set", who, ability=ability, to=sheet["pools"].get(ability, 0) + by)
    for asset, was, now in _edits(entry.get("changes", ()), "asset"):
        owner, by = records["asset"][asset]["owner"], now.get("pool", 0) - was.get("pool", 0)
        if by > 0 or (by and entry["command"] not in ("contact.edit", "cover.edit")):
            yield _deed("spend", owner, pool=asset, points=-by)
    yield from _stitches(entry)


def _passing(entry: Json, records: Records) -> Iterator[Json]:
    for event in entry.get("events", ()):
        kind, facts, who = event["kind"], event.get("facts", {}), event.get("cast", {}).get("who", [])
        if kind == "time_passed":
            yield _deed("time", minutes=facts["minutes"], resting=facts["resting"], only=who)
        elif kind in _SCENE_ENDS:
            yield _deed("scene_over")
        if kind == "operation_ended":
            agents = (it for it in records.get("character", {}).values() if it["kind"] == "agent" and not it["retired"])
            yield from (_deed("stand_down", agent["id"], sessions=0) for agent in agents)
