"""What a sheet keeps for the Director does not reach a player, however the sheet is laid out."""

import pytest

from tests.exchange.bringing import Imported, workbook

HEAD, VERA, COUNT = ["Name", "Health", "Shooting"], ["Vera", "8", "6"], ["Orlok", "20", "2"]


def as_csv(rows, turned=False):
    rows = [[*row, *[""] * (max(map(len, rows)) - len(row))] for row in rows]
    return "".join(",".join(row) + "\n" for row in (zip(*rows, strict=True) if turned else rows))


def seen_by_vera(game):
    return str([game(query, as_="Vera") for query in ("table.show", "log.show")])


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(
    "label", ["GM notes", "Director's Notes", "SECRET", "Notes (GM only)", "gm_notes", "Hidden agenda"]
)
def test_the_directors_notes_are_left_off_an_agents_sheet(label, turned):
    game = Imported(as_csv([[*HEAD, "Hobby", label], [*VERA, "Chess", "Is the mole"]], turned))
    assert game.show("Vera", as_="Vera")["notes"] == "Hobby: Chess"
    assert "Is the mole" in game.remarks


def test_notes_under_a_secret_heading_or_on_a_secret_worksheet_are_left_off():
    under = as_csv([[*HEAD, "GM only", "Weakness"], [*VERA, "", "Is the mole"]], turned=True)
    apart = workbook(Team=[HEAD, VERA], **{"GM notes": [["Name", "Notes"], ["Vera", "Is the mole"]]})
    assert not [content for content in (under, apart) if "mole" in seen_by_vera(Imported(content))]


@pytest.mark.parametrize(
    "heading", ["NPCs", "NPCS (do not show)", "Villains:", "Non-player characters", "--- Monsters ---"]
)
def test_those_under_a_heading_for_opponents_are_not_agents(heading):
    sheets = [
        as_csv([HEAD, VERA, [heading], COUNT]),
        as_csv([[*HEAD, "Remarks"], VERA, [heading, "", "", "Checked"], COUNT]),
        as_csv([HEAD, VERA, [heading], COUNT], turned=True),
        as_csv([HEAD, VERA, [""], [heading], HEAD, COUNT]),
        as_csv([[heading], HEAD, COUNT, ["Agents"], VERA]),
        as_csv([["", *HEAD], ["Agents", *VERA], [heading, *COUNT]], turned=True),
        as_csv([HEAD, VERA], turned=True) + f"{heading},\n" + as_csv([HEAD, COUNT], turned=True),
        as_csv([[*HEAD, "Type"], VERA, [*COUNT, heading]]),
        workbook(Team=[HEAD, VERA], **{heading.rstrip(":"): [HEAD, COUNT]}),
    ]
    for content in sheets:
        game = Imported(content)
        assert (game.points("Orlok", "Health"), "Orlok" in seen_by_vera(game)) == ((20, 20), False), content


@pytest.mark.parametrize("title", ["Vampire hunters", "Director's tracking sheet", "Agents and NPCs"])
def test_a_mere_title_changes_nothing(title):
    game = Imported(as_csv([[title], [*HEAD, "Secret Societies", "Notes"], [*VERA, "2", "Limps"]]))
    assert (game.show("Vera", as_="Vera")["notes"], game.pool("Vera", "Secret Societies")) == ("Limps", 2)
