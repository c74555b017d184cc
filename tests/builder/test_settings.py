"""What the settings page shows, and the commands that its editors send."""

import pytest

from stakeout import Refusal, rulesets
from stakeout.views.campaign.settings import row_command, row_view, table_view
from tests.builder import house_rules_page
from tests.playing import Game


def set_row(game, rule, name, row, **options):
    reply = game.table.send(row_command(game.table.sight(), rule, name, row, **options))
    assert reply["ok"], reply
    return game("house_rules.show")["rules"][rule]["rows"]


def test_a_player_sees_each_rule_beside_its_default():
    game = Game(head_shot=3)
    game.agent("Mara")
    head = game("house_rules.show", as_="Mara")["rules"]["head_shot"]
    assert (head["default"], head["value"], head["changed"], head["kind"]) == (2, 3, True, "number")


def test_rows_are_added_changed_removed_and_restored_one_at_a_time():
    game = Game()
    set_row(game, "weapons", " Silver  stake", {"ability": "Weapons"}, new=True)
    set_row(game, "weapons", "Heavy Pistol", {"damage": 2})
    rows = set_row(game, "weapons", "sword", False)
    assert rows == {"sword": "removed", "heavy_pistol": "changed", "Silver stake": "added"}
    set_row(game, "weapons", "sword", None)
    set_row(game, "weapons", "heavy_pistol", None)
    set_row(game, "weapons", "silver stake", False)
    assert game("table.show")["campaign"]["house_rules"] == {}


@pytest.mark.parametrize(
    ("rule", "name", "cause"),
    [
        ("weapons", "PISTOL", "already"),
        ("weapons", " ", "name"),
        ("investigative_points", "many", "numbers"),
        ("head_shot", "head", "not a table"),
    ],
)
def test_a_new_row_that_makes_no_sense_is_explained(rule, name, cause):
    with pytest.raises(Refusal, match=cause):
        row_command(Game().table.sight(), rule, name, 3, new=True)


def submitted(form):
    """What the browser sends for a form that nobody has touched."""
    blank = {"integer": 0, "string": "", "array": [], "boolean": False}
    values = {each["name"]: blank[each["type"]] if each["value"] is None else each["value"] for each in form["fields"]}
    return values.get("", values)


@pytest.mark.parametrize("name", rulesets.GAMES)
def test_every_table_has_an_editor_that_keeps_a_row_and_can_add_one(name):
    tables = [key for key, setting in Game(name)("house_rules.show")["rules"].items() if setting["kind"] == "table"]
    assert {"weapons", "abilities", "refreshes"} < set(tables)
    for key in sorted(set(tables) - {"conditions", "hazards", "cherries", "backgrounds"}):  # with editors of their own
        game = Game(name)
        sight = game.table.sight()
        for row in table_view(sight, key)["rows"]:
            assert set_row(game, key, row["name"], submitted(row_view(sight, key, row["name"]))) == {}
        assert set_row(game, key, "9", submitted(row_view(sight, key, None)), new=True) == {"9": "added"}


def test_the_manual_lists_the_house_rules_that_exist():
    page = house_rules_page.PAGE.read_text(encoding="utf-8")
    assert page == house_rules_page.brought_up_to_date(page), "Run: python -m tests.builder.house_rules_page"
