import csv
import io
import re
import unicodedata
from datetime import datetime

import pytest

from tests.exchange.bringing import IN_COLUMNS, IN_ROWS, Imported, bring, refusal_of, sheets, workbook
from tests.playing import Game


def cells(text):
    return list(csv.reader(io.StringIO(text)))


def saved(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def test_a_tracking_sheet_gives_ratings_pools_details_and_contacts():
    game = Imported(IN_COLUMNS)
    vera = game.show("Vera Koss")
    assert vera["player"] == "Dee"
    assert vera["details"] == {
        "background": "",
        "previous_patron": "GRU",
        "drive": "Patriotism",
        "symbol": "A tram ticket",
        "solace": "Piotr, a baker",
        "safety": "A dacha",
    }
    assert game.points("Vera Koss", "Health") == (6, 9)
    assert game.points("Vera Koss", "Cover") == (4, 10)
    assert game.points("Vera Koss", "Notice") == (0, 3)
    assert game.points("Émile Daou", "Shooting") == (0, 0)
    assert game.points("Émile Daou", "Stability") == (-3, 6)
    assert game.show("Émile Daou")["mind"] == "shaken"
    assert game.show("Émile Daou")["specialities"] == {"Languages": ["Arabic", "Greek"]}
    assert vera["contacts"] == {"The harbour pilot": 5, "Oleg, a forger": 1}
    assert game.points("Vera Koss", "Network") == (9, 9), "contacts are not paid for a second time"
    assert game.remarks == ""


def test_a_roster_has_a_row_for_each_agent_and_says_which_free_points_it_lacks():
    game = Imported(IN_ROWS)
    assert game.points("Émile Daou", "Piloting") == (11, 11)
    assert game.show("Émile Daou")["details"]["drive"] == "Collector"
    assert game.points("Vera Koss", "Cover") == (0, 0)
    assert "no Cover, Network or Tradecraft" in game.remarks


AS_SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: saved(cells(text), delimiter="\t").encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "semicolons": lambda text: saved(cells(text), delimiter=";"),
    "a sep line": lambda text: "sep=;\r\n" + saved(cells(text), delimiter=";"),
    "pasted": lambda text: saved(cells(text), delimiter="\t").rstrip(),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "everything quoted": lambda text: saved(cells(text), quoting=csv.QUOTE_ALL),
    "a title": lambda text: f"Our team, as of March\nKept by,Dee\n\n{text}",
    "empty rows": lambda text: text.replace("\n", "\n,,,\n \n"),
    "an empty first column": lambda text: saved(["", *row] for row in cells(text)),
    "columns reversed": lambda text: saved(row[::-1] for row in cells(text)),
    "stray spaces": lambda text: saved([f" {cell}\xa0" for cell in row] for row in cells(text)),
    "letter case": lambda text: re.sub("Agent|Player|Drive|Health|Cover Pool", lambda m: m[0].upper(), text),
    "8.0 for 8": lambda text: re.sub(r"(?<=,)(\d+)(?=[,\n])", r"\1.0", text),
    "8 of 10": lambda text: text.replace("/", " of ").replace("-3", "−3"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text),
    "HTML": lambda text: text.replace("Vera Koss", "<b>Vera</b>&nbsp;Koss"),
    "a code fence": lambda text: f"```csv\n{text}```\n",
    "a Markdown table": lambda text: "".join(f"| {' | '.join(r)} |\n" for r in cells(text)).replace(
        "\n", "\n|---|---|\n", 1
    ),
    "turned on its side": lambda text: saved(zip(*cells(text), strict=True)),
    "xlsx": lambda text: workbook(Team=[[int(c) if c.isdigit() else c or None for c in row] for row in cells(text)]),
    "xlsx after a page of notes": lambda text: workbook(Notes=[["Thursdays"]], Team=cells(text)),
}


@pytest.mark.parametrize("clean", [IN_COLUMNS, IN_ROWS], ids=["columns", "rows"])
@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_reads_the_same_as_a_clean_one(clean, way):
    assert sheets(Imported(AS_SAVED[way](clean))) == sheets(Imported(clean))


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        *((date, "a date") for date in ("10-Aug", "Aug-10", "8/10/2026", "2026-08-10", "08. Okt", "10/08", "46244")),
        ("0.8", "divided"),
        ("-0.125", "divided"),
        ("#VALUE!", "error"),
        ("8 (10)", "which number is the pool"),
        ("lots", "not a number"),
        ("NaN", "not a number"),
        ("1.000", "not a whole number"),
        ("5000", "too large"),
        ("-2", "never below 0"),
    ],
)
def test_an_ambiguous_cell_is_refused_with_its_address_and_the_cause(written, cause):
    message = refusal_of(IN_COLUMNS.replace("Health,6/9,7", f"Health,6/9,{written}"))
    assert message.startswith(f"Cell C5 (Émile Daou, Health) holds “{written}”")
    assert cause in message


@pytest.mark.parametrize(("value", "cause"), [(datetime(2026, 8, 10), "a date"), ("=4+4", "without its result")])
def test_a_workbook_names_the_worksheet_of_a_faulty_cell(value, cause):
    message = refusal_of(workbook(Notes=[], Team=[["Agent", "Health"], ["Vera", 8], ["Émile", value]]))
    assert "Team!B3" in message
    assert cause in message


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "empty"),
        ("Agent,Health,Athletics\n", "No characters"),
        ("milk,2\neggs,6\n", "No characters"),
        ("Player,Health,Athletics\nDee,8,8\n", "who is who"),
        ("Agent,Health,Athletics\nVera,8,8\n,7,7\n", "A3 gives no name"),
        ("Agent,Health\nVera,8\nVERA,7\n", "both A2 and A3"),
        ("Agent,Vera\nHealth,8\nAthletics,4\nHealth,9\n", "but B2 says “8”"),
        (IN_COLUMNS.replace('"Piotr, a baker"', "Piotr, a baker"), "put it in quotes"),
        ("Agent,Health,Drive\nVera,8,Love, mostly\n", "D2 holds “mostly”, past the last label"),
        ("Agent,Health,Fencing\nVera,8,10-Aug\n", "C2 (Fencing) holds “10-Aug”, which looks like a date"),
        ('Agent,Languages\nVera,"Arabic, Greek"\n', "specialities in brackets"),
        ('Agent,Health\n"Vera,8\nÉmile,7\n', "Line 2 opens a quote"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old Excel"),
        (b"%PDF-1.7", "PDF"),
        (workbook(Team=cells(IN_ROWS))[:900], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_file_that_cannot_be_read_says_why(content, said):
    assert said in refusal_of(content)


def test_an_unknown_ability_is_kept_as_a_custom_one_and_reported_with_the_nearest_name():
    game = Imported("Agent,Vera\nAthletics,8\nDrivng,3/6\nNotice,1\nHeraldry,2\n")
    assert game.points("Vera", "Drivng") == (3, 6)
    assert re.search("“Drivng”.*custom General ability.*nearest known name is Driving", game.remarks)
    assert re.search("“Heraldry”.*custom Investigative ability", game.remarks)
    assert game("test", who="Vera", ability="Drivng", spend=3, dice=[1])["success"]


def test_what_has_no_place_on_the_sheet_goes_in_the_notes_or_is_reported():
    motto = "Trust no one. " * 30
    game = Imported(f"The team\nAgent,Age,Hair,Health,Drive,Tarot\nVera,34,red,8,{motto},\nTotal,,,8\nMeets weekly\n")
    assert list(sheets(game)) == ["Vera"]
    assert game.show("Vera")["notes"] == f"Age: 34\nHair: red\nDrive: {motto.strip()}"
    for mention in ("The team", "Age", "Hair", "Drive", "Tarot", "Total", "Meets weekly"):
        assert f"“{mention}" in game.remarks


def test_a_pool_and_its_rating_may_have_a_column_each():
    game = Imported("Name,Health,Current Health,Stability max,Stability\nVera,9,4,7,2\n")
    assert game.points("Vera", "Health") == (4, 9)
    assert game.points("Vera", "Stability") == (2, 7)


def test_names_may_stand_over_an_empty_corner():
    game = Imported('\t"Doc" Holt\tVera\nHealth\t8\t9\nMedic\t6\t0\n')
    assert game.points('"Doc" Holt', "Medic") == (6, 6)
    assert game.show("Doc Holt")["name"] == '"Doc" Holt'


def test_one_cell_may_list_contacts_or_weapons():
    game = Imported('Agent,Contacts,Weapons,MOS\nVera,"Oleg (2), Ana: 3\nA clerk","Knife, SMG, harpoon",driving\n')
    vera = game.show("Vera")
    assert vera["contacts"] == {"Oleg": 2, "Ana": 3, "A clerk": 0}
    assert (vera["weapons"], vera["gear"], vera["mos"]) == (["knife", "smg"], ["harpoon"], "Driving")
    assert "“A clerk” has no points" in game.remarks


def test_a_roster_of_opponents_waits_out_of_the_players_sight():
    game = Imported(
        "Opponent,Kind,Health,Hit Threshold,Armor,Alertness,Stealth\nGuard,mook,3,3,light,+1\nKarl,,9,5,2,0,-1\n"
    )
    guard, karl = game.show("Guard"), game.show("Karl")
    assert (guard["kind"], guard["armor"], guard["alertness"]) == ("mook", {"bullet": 2, "blade": 1}, 1)
    assert (karl["kind"], karl["hit_threshold"], karl["stealth"], karl["presence"]) == ("named", 5, -1, "waiting")


def test_worksheets_about_the_same_agents_are_put_together_and_hidden_ones_reported():
    game = Imported(
        workbook(
            General=[["Agent", "Health"], ["Vera", 8]],
            Clues=[["Agent", "Vera"], ["Notice", 2]],
            HiddenOld=[["Agent", "Health"], ["Vera", 5]],
        )
    )
    assert (game.points("Vera", "Health"), game.points("Vera", "Notice")) == ((8, 8), (2, 2))
    assert "“HiddenOld” is left out" in game.remarks


def test_a_timewatch_sheet_has_that_games_details_and_stitches():
    game = Imported("Agent,Ada\nOrigin time,1843\nChronal Stability,5/8\nscience,2\nTradecraft,1\n", "timewatch")
    ada = game.show("Ada")
    assert (ada["details"]["origin_time"], ada["ratings"]["Science!"], ada["stitches"]) == ("1843", 2, 1)
    assert "“Tradecraft” belongs to Night's Black Agents, so it is kept as a custom Investigative" in game.remarks


def test_an_import_is_one_step_to_undo_custom_abilities_and_all():
    game = Game()
    before = game.table.sight().state
    bring(game, IN_COLUMNS + "Fencing,4,0,0\n")
    game("undo")
    assert game.table.sight().state == before


def test_a_name_in_use_refuses_the_whole_file():
    game = Game()
    game.agent("sunniva berg")
    assert "already has Sunniva Berg" in refusal_of(IN_COLUMNS, game)


def test_cells_that_read_like_labels_are_not_taken_for_them():
    game = Imported("Name,Kind,MOS,Health\nVera,agent,Driving,8\nAna,PC,Filch,6\nKarl,NPC,,5\nOleg,,Medic,7\n")
    assert game.show("Oleg")["mos"] == "Medic"


def test_one_label_may_span_several_rows_of_contacts_and_a_player_may_have_no_agent_yet():
    game = Imported("Player,Dee,Rui\nAgent,Vera,\nContacts,Oleg (2)\n,Ana (3)\nCover,Greta Sand (1)\nCover Pool,9\n")
    assert game.show("Vera")["contacts"] == {"Oleg": 2, "Ana": 3}
    assert (game.show("Vera")["covers"], game.points("Vera", "Cover")) == ({"Greta Sand": 1}, (9, 9))
    assert "C1 (“Rui”) is left out" in game.remarks


def test_each_agent_may_have_a_column_of_ratings_and_one_of_pools():
    game = Imported("Agent,Vera,,Ana,\n,Rating,Pool,Rating,Pool\nDrive,Revenge,,,\nHealth,8,-2,7,\nLaw,1,0,2,2\n")
    assert [game.points("Vera", "Health"), game.points("Vera", "Law")] == [(-2, 8), (0, 1)]
    assert [game.points("Ana", "Health"), game.points("Ana", "Law")] == [(7, 7), (2, 2)]
    assert (game.show("Vera")["details"]["drive"], game.show("Vera")["notes"]) == ("Revenge", "")


def test_a_second_table_below_the_first_is_read_under_its_own_labels():
    game = Imported("Agent,Health,Athletics\nVera,8,6\n\nNPC,Shooting,Health\nKarl,9,3\n")
    assert (game.points("Vera", "Health"), game.points("Karl", "Health")) == ((8, 8), (3, 3))
    assert game.show("Karl")["kind"] == "named"


@pytest.mark.parametrize(
    "text",
    [
        "Agent,Health (4 free),Stability (4),Cover (10),Hand-to-Hand\nVera,6/9,7,10,5",
        "Agent,HP,Stab,Cover,H2H\nVera,6/9,7,10,5",
        "Agent,Vera\nHealth (rating/pool),9/6\nStability (max/current),7\nCover (pool/rating),10\nH2H,5",
        "Vera,,\nAbility,Rating,Pool\nHealth,9,6\nStability,7,7\nCover,10,\nHand-to-Hand,5,5",
        "Name: Vera\nSkill\tPool\tRating\nHP\t6\t9\nStab\t7\t7\nCover\t10\t10\nH2H\t\t5",
        "Ability,Rating,Pool\nAgent,Vera,\nHealth,9,6\nStability,7,7\nCover,10,10\nHand-to-Hand,5,5",
    ],
)
def test_labels_as_people_type_them(text):
    game = Imported(text)
    points = [game.points("Vera", name) for name in ("Health", "Stability", "Cover", "Hand-to-Hand")]
    assert points == [(6, 9), (7, 7), (10, 10), (5, 5)]
    assert game.table.sight().campaign.house_rules == {}


def test_a_refusal_names_the_labels_that_it_did_not_know():
    assert "“Wer”, “Kraft”, “Mut”" in refusal_of("Wer,Kraft,Mut\nVera,4,5")
    assert "does not know “Wer”, “Mut”" in refusal_of("Wer,Health,Athletics,Mut\nVera,4,5,6")
