import csv
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stakeout.exchange.sheets.writing import tracking_sheet
from stakeout.rules.kernel.names import name_key
from tests.exchange.bringing import IN_COLUMNS, Imported, sheets
from tests.playing import Game

FORMATS = ["csv", "tsv", "xlsx"]
AWKWARD = [
    "=1+1",
    "+44",
    "-x",
    "@a",
    "'=b",
    "'",
    '"q" r',
    "a,b;c|d",
    "<b>x</b>",
    "&amp;",
    "8/10",
    "007",
    "Ünï 狼",
    "#N/A",
]
OWN_WEAPONS = {
    "Foil, silvered": {"ability": "Fencing", "damage": -1, "harm": "blade", "bane": "silver", "traits": ["sword"]},
    "Nailgun (big)": {"ability": "Shooting", "reach": "close", "traits": ["automatic"], "suppresses": 2},
}
words = st.lists(st.sampled_from([*AWKWARD, "Vera", "(3)", "of"]), min_size=1, max_size=3).map(" ".join)
names = st.lists(words, max_size=3, unique_by=name_key)
abilities = st.sampled_from(["Health", "Stability", "Cover", "Network", "Weapons", "Languages", "Fencing", "Heraldry"])
agents = st.fixed_dictionaries(
    {"name": words},
    optional={
        "player": words,
        "ratings": st.dictionaries(abilities, st.integers(0, 14)),
        "pools": st.dictionaries(abilities, st.integers(0, 14))
        | st.fixed_dictionaries({"Health": st.integers(-12, 0)}),
        "specialities": st.dictionaries(abilities, names),
        "details": st.dictionaries(st.sampled_from(["drive", "solace"]), words),
        "contacts": names.map(lambda each: [{"name": name, "pool": len(name) % 3} for name in each]),
        "covers": names.map(lambda each: [{"name": name, "pool": 2} for name in each]),
        "gear": names,
        "notes": names.map("\n".join),
        "weapons": st.lists(st.sampled_from(["smg", "knife", "heavy_pistol", *OWN_WEAPONS])),
        "armor": st.sampled_from([0, 2, "light", {"fire": 1, "all": 2}]),
        "hit_threshold": st.integers(5, 7),
        "mos": st.sampled_from(["Driving", "Fencing"]),
        "build_points": st.integers(0, 9),
    },
)
CUSTOM = {"Fencing": {"kind": "general"}, "Heraldry": {"kind": "investigative", "group": "Lore"}}


@pytest.mark.parametrize("file_format", FORMATS)
@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(team=st.lists(agents, min_size=1, max_size=4, unique_by=lambda agent: name_key(agent["name"])))
def test_any_team_imports_back_the_same(file_format, team):
    game = Game(abilities=CUSTOM, weapons=OWN_WEAPONS)
    for agent in team:
        game("agent.import", **agent)
    again = Imported(tracking_sheet(game.table.sight(), file_format))
    assert sheets(again) == sheets(game)
    assert again.table.sight().campaign.house_rules["abilities"] == CUSTOM
    ours, theirs = (each.table.sight().rules.combat.weapons for each in (game, again))
    assert all(weapon.model_copy(update={"label": ours[key].label}) == ours[key] for key, weapon in theirs.items())


@pytest.mark.parametrize("file_format", FORMATS)
def test_a_timewatch_team_imports_back_the_same(file_format):
    game = Game("timewatch")
    game.agent("Ada", {"Science!": 2, "History (Future)": 1}, details={"origin_time": "1843"}, weapons=["beam"])
    assert sheets(Imported(tracking_sheet(game.table.sight(), file_format), "timewatch")) == sheets(game)


def test_a_name_that_starts_with_an_equals_sign_is_text_in_a_workbook():
    game = Game()
    game.agent("=SUM(A1:A9)")
    cell = openpyxl.load_workbook(io.BytesIO(tracking_sheet(game.table.sight(), "xlsx"))).active["B1"]
    assert (cell.value, cell.data_type) == ("=SUM(A1:A9)", "s")


def test_no_cell_of_a_csv_can_be_taken_for_a_formula_or_a_date():
    game = Imported(IN_COLUMNS)
    game.agent("=SUM(A1:A9)", player="@Dee", gear=["+1 vest"])
    rows = list(csv.reader(io.StringIO(tracking_sheet(game.table.sight(), "csv").decode("utf-8-sig"))))
    assert rows[0][-1] == "'=SUM(A1:A9)"
    assert ["Stability", "8", "−3 of 6", "5", "4"] in rows
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@")) or "/" in cell]
