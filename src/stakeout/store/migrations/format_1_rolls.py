"""What format 2 keeps of a roll that format 1 did not: keys, a figure for each victim, and which results are its."""

from typing import Any

from stakeout.store.migrations.format_1_deeds import Json, Records, is_caused

_KEYS = {"correction": "correction", "raised": "raised", "Take the Wheel": "wheel_given"}
_KEYS |= dict.fromkeys(("into something hard", "into something projecting"), "surface")
_RESULTS = {
    *("wound_changed", "mind_changed", "rating_lost", "knocked_out", "woke", "stunned_for", "jolted", "heat_rolled"),
    *("conditions_changed", "beheaded", "thrown", "fell", "shield_taken", "supported", "line_drawn", "spent"),
    *("challenge_overcome", "zero_sum_decided", "quarry_caught", "pursuer_dropped", "contest_decided"),
}


def reshape_rolls(entry: Json, records: Records) -> None:
    latest = ""
    for event in entry.get("events", ()):
        if roll := event.get("roll"):
            latest = roll["id"]
            _reshape(roll, entry["number"] if event["kind"] == "amended" else 0)
        elif latest and event["kind"] in _RESULTS:
            event["of"] = latest
        else:
            latest = ""
    for change in entry.get("changes", ()):
        whole = None if change["was"] and change["now"] else change["was"] or change["now"]
        if change["record"] == "chase":
            _key_parts([change["was"], change["now"]])
        elif change["record"] == "owed" and whole and is_caused(whole):
            whole["caused"] = True


def _reshape(roll: Json, corrections: int) -> None:
    _key_parts([roll.get("attempts"), roll.get("blows")])
    if corrections:
        roll["corrections"] = corrections
    if (lost := roll.pop("damage", None)) is not None:
        victim = roll.get("target", "")
        blows = sum(blow["target"] == victim for blow in roll["blows"])
        roll["figures"] = {victim: {"lost": lost, "blows": blows}}
    if roll["kind"] == "toll" and roll["stakes"]["decided"]:
        roll["stakes"]["paid_later"] = roll["attempts"][0].get("spend", 0)


def _key_parts(held: Any) -> None:
    if isinstance(held, dict) and held.get("reason") in _KEYS and "value" in held:
        held["key"] = _KEYS[held["reason"]]
    elif isinstance(held, dict) and "value" in held and str(held.get("reason")).startswith("carrying "):
        held["key"] = "carrying"
    elif isinstance(held, dict | list):
        for each in held.values() if isinstance(held, dict) else held:
            _key_parts(each)
