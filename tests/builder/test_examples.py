"""The examples in the manual's pages on characters and house rules work as they are written."""

import json
import re
from pathlib import Path

import pytest

from stakeout.exchange.house_rule_files import read_house_rules
from tests.playing import Game

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["characters.md", "house-rules.md"])
def test_the_commands_play(page):
    table = Game().table
    replies = [table.send(json.loads(line)) for line in "".join(examples(page, "json")).splitlines()]
    assert {reply["ok"] for reply in replies} == {True}, replies


def test_the_file_of_house_rules_loads():
    [text] = examples("house-rules.md", "toml")
    rules = Game(**read_house_rules(text.encode(), "nba"))("house_rules.show")["rules"]
    assert rules["weapons"]["rows"] == {"sword": "removed", "Silver stake": "added"}
