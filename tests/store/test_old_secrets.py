"""A log of format 1 gives away no more than one written now."""

from stakeout.store.migrations import format_1
from stakeout.store.migrations.format_1_secrets import keep_trust_secret, record_names


def upgraded(monkeypatch, *entries):
    monkeypatch.setattr(format_1, "ENTRY_STEPS", [record_names, keep_trust_secret])
    lines = [{"kind": "play", "entry": {"number": number, **entry}} for number, entry in enumerate(entries, 1)]
    return [line["entry"] for line in format_1.lines(lines)]


def change(record, was, now, id="opponent1"):
    return {"record": record, "id": id, "was": was, "now": now}


def test_an_old_event_gets_the_name_that_players_knew_then(monkeypatch):
    waiter = {"name": "The Waiter", "alias": "", "kind": "named", "presence": "waiting"}
    mara = waiter | {"name": "Mara", "kind": "agent", "presence": "in_play"}
    ram = {"stakes": {"leaders": {"runner": "agent1", "pursuer": "opponent1"}}}
    _, revealed, _, _, _, corrected = upgraded(
        monkeypatch,
        {"changes": [change("character", None, waiter), change("character", None, mara, "agent1")]},
        {"changes": [change("character", {}, {"presence": "in_play"})], "events": [{"masks": {"opponent1": None}}]},
        {"changes": [change("character", {}, {"name": "Count Orlok", "alias": "The guest"})]},
        {"events": [{"roll": ram}]},
        {"changes": [change("character", {}, {"presence": "hidden", "alias": ""})]},
        {"events": [{"masks": {"opponent1": None}}]},
    )
    masks = [revealed["events"][0]["masks"], ram["masks"], corrected["events"][0]["masks"]]
    assert masks == [{"opponent1": name} for name in ("The Waiter", "The guest", "")]


def test_old_secret_trust_is_not_opened_by_a_later_open_point(monkeypatch):
    _, opened = upgraded(
        monkeypatch,
        {"changes": [change("trust", None, {"placed": 3, "open": False})]},
        {"changes": [change("trust", {"placed": 3, "open": False}, {"placed": 4, "open": True})]},
    )
    assert opened["changes"][0]["now"] == {"placed": 4}
