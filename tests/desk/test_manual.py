import json
import re
from pathlib import Path

from stakeout import Table

MANUAL = (Path(__file__).parents[2] / "docs/directors-desk.md").read_text("utf-8")


def test_the_manuals_example_plays_and_its_recap_keeps_the_bank_secret():
    table = Table.unbegun(seed=1)
    replies = [table.send(json.loads(line)) for line in re.search(r"```jsonl\n(.*?)```", MANUAL, re.S)[1].splitlines()]
    assert [reply for reply in replies if not reply["ok"]] == []
    recap = replies[-1]["result"]["markdown"]
    assert "Dock gang is taken down." in recap
    assert "Orlau" not in recap


def test_every_typed_line_in_the_manual_has_one_meaning():
    page, table = (Path(__file__).parents[2] / "docs/the-evening.md").read_text("utf-8"), Table.unbegun(seed=1)
    for line in re.search(r"```jsonl\n(.*?)```", page, re.S)[1].splitlines():
        assert table.send(json.loads(line))["ok"], line
    lines = re.findall(r"`(.+?)`", re.search(r"\| For \| Lines \|.*?\n\n", page, re.S)[0])
    assert len(lines) > 30
    assert [line for line in lines if not table.send({"do": "parse", "text": line})["ok"]] == []
