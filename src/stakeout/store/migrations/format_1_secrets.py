"""What format 1 stored in a way that gave secrets away."""

from typing import Any

Json = dict[str, Any]


def record_names(entry: Json, records: dict[str, dict[str, Json]]) -> None:
    """An opponent with no alias had a null mask, meaning its present name. A chase roll had none for the other side."""
    characters = records.get("character", {})
    changed = {it["id"]: it["now"] or {} for it in entry.get("changes", ()) if it["record"] == "character"}

    def known_as(character: str) -> str | None:
        before = characters.get(character, {})
        for who in (before | changed.get(character, {}), before):
            if who.get("presence") == "in_play":
                return None if who["kind"] == "agent" else str(who["alias"] or who["name"])
        return ""

    for event in entry.get("events", ()):
        for holder in filter(None, (event, event.get("roll"))):
            leaders = holder.get("stakes", {}).get("leaders", {}).values()
            masks = dict.fromkeys(leaders) | holder.get("masks", {})
            named = {each: known_as(each) if mask is None else mask for each, mask in masks.items()}
            holder["masks"] = {each: mask for each, mask in named.items() if mask is not None}
            if not holder["masks"]:
                del holder["masks"]


def keep_trust_secret(entry: Json, records: dict[str, dict[str, Json]]) -> None:
    """An open point opened all the secret Trust of its pair. They share one record, so now it stays secret."""
    for change in entry.get("changes", ()):
        if change["record"] == "trust" and change["was"] and change["now"]:
            change["was"].pop("open", None)
            change["now"].pop("open", None)
