"""From an empty campaign to paper: an agent built on a phone, a sheet imported, and every sheet printed whole."""

import os
from collections import Counter
from itertools import product
from pathlib import Path
from unicodedata import normalize
from urllib.parse import urljoin

import pypdfium2
import pytest

PAPERS = {"A4": (595, 842), "Letter": (612, 792)}
PRINTERS_MARGIN = 28
"""10 mm in points. Ink outside it counts as cut off."""
SPILLING = """() => [...document.querySelectorAll(".leaf, .leaf :not(svg *)")]
  .filter((box) => box.clientWidth && box.scrollWidth > box.clientWidth + 2)
  .map((box) => box.outerHTML.slice(0, 200))"""
"""A card in the picture of the Conspyramid may shorten a name, so the list after it is what must be whole."""

LONG_NAMES = [
    "Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh",
    "Maria de los Ángeles Fernández de Córdoba",
    "Aleksandra Konstantinovna Preobrazhenskaya",
    "Oluwadamilare Chukwuemeka-Adeyemi",
    "Jean-Baptiste de la Rochefoucauld",
]
ROSTER = "Agent,Player,Drive,Health,Shooting,Law\n" + "".join(
    f"{name},Player {place},Nowhere else to go,7/9,{place + 5},2\n" for place, name in enumerate(LONG_NAMES)
)


def letters(text):
    return Counter(letter for letter in normalize("NFKC", text).upper() if letter.isalnum())


def print_whole(screen, paper):
    """Print the page, check that each letter on it is on the paper, and give each page's text without spaces."""
    page = screen.page
    assert page.evaluate(SPILLING) == []
    content = page.pdf(prefer_css_page_size=True)
    if folder := os.environ.get("STAKEOUT_SCREENSHOTS"):
        (Path(folder) / f"{page.url.rpartition('/')[2]}.pdf").write_bytes(content)
    texts = []
    with pypdfium2.PdfDocument(content) as document:
        for sheet in document:
            width, height = sheet.get_size()
            assert sorted((width, height)) == pytest.approx(PAPERS[paper], abs=1.5)
            inside = (PRINTERS_MARGIN, PRINTERS_MARGIN, width - PRINTERS_MARGIN, height - PRINTERS_MARGIN)
            texts.append(sheet.get_textpage().get_text_bounded(*inside))
    assert letters(page.locator("main").inner_text()) - letters("".join(texts)) == Counter()
    assert all(map(letters, texts)), "A page is empty."
    return ["".join(text.split()) for text in texts]


def print_everything(screen):
    """The text of each page of every sheet on offer, by the sheet's title, the paper, and how it is filled."""
    links = screen.page.get_by_role("navigation", name="Sheets").locator("a")
    printed = {}
    for title, address in links.evaluate_all("(links) => links.map((link) => [link.text, link.pathname])"):
        for paper, filling in product(PAPERS, ["Filled"] if title == "Reference" else ["Filled", "Blank"]):
            screen.page.goto(urljoin(screen.page.url, f"{address}?paper={paper.lower()}&blank={filling == 'Blank'}"))
            printed[title, paper, filling] = print_whole(screen, paper)
    return printed


def open_print(screen):
    screen.tap("Menu")
    screen.tap("Print", screen.page.locator("#menu"))


def build_vera_on_a_phone(table, director):
    director.fill("Player's name", "Sam")
    director.tap("Make their link")
    token = director.dialog.get_by_label("Link for Sam").input_value().partition("#")[2]
    director.press("Escape")
    phone = table.phone_with(token)
    phone.fill("Agent's name", "Vera Lind")
    for _ in range(8):
        phone.tap("Raise Athletics")
    phone.sees("62 left")
    assert "Hit Threshold 4" in phone.page.locator(".mastered", has_text="Athletics").inner_text()
    phone.screenshot("builder-on-a-phone")
    phone.tap("Raise Languages")
    phone.fill("Languages: which", "Czech, Farsi")
    phone.fill("Drive", "Revenge")
    phone.tap("Pistol")
    phone.check_accessible()
    phone.tap("Send")
    phone.sees("Vera Lind is with the Director")
    director.tap("Accept")
    phone.page.wait_for_selector("[data-screen=phone]")
    return phone


def test_a_table_is_built_imported_and_printed(open_table, tmp_path):
    table = open_table("nba")
    director = table.director()
    director.tap("Team")
    phone = build_vera_on_a_phone(table, director)

    (tmp_path / "roster.csv").write_text(ROSTER, encoding="utf-8")
    director.tap(director.page.locator("main [data-open=import]").first)
    director.dialog.locator("[type=file]").set_input_files(tmp_path / "roster.csv")
    director.tap("Import")
    director.sees(LONG_NAMES[-1])

    table.do("node.add", name="Adriatica Notturna Holdings", level=2, notes="Launders the money")
    for number in range(6):
        table.do("node.add", name=f"Customs shed {number}", level=1, reports_to=["Adriatica Notturna Holdings"])
    table.do("node.reveal", name="Customs shed 1")
    table.do("response.fire", name="Red Herring")
    runner, pursuer = ({"who": who, "ability": "Athletics"} for who in ("Vera Lind", LONG_NAMES[0]))
    table.do("chase.start", runner=runner, pursuer=pursuer)

    open_print(director)
    director.tap("Letter")
    director.tap("Vera Lind")
    assert len(print_whole(director, "Letter")) == 1
    director.check_accessible()
    titles = ["Agent sheet", "Tracking sheet", "Conspyramid", "Vampyramid", "Lead track", "Reference"]
    printed = print_everything(director)
    for paper in PAPERS:
        assert [len(printed[title, paper, "Blank"]) for title in titles[:-1]] == [1] * 5
        assert [len(printed[title, paper, "Filled"]) for title in titles[:-1]] == [6, 1, 2, 1, 1]
        assert "Czech,Farsi" in printed["Agent sheet", paper, "Filled"][0]
        assert "7/9" in printed["Tracking sheet", paper, "Filled"][0]
        assert "VeraLind" in printed["Lead track", paper, "Filled"][0]
    assert not [secret for secret in ("Adriatica", "Launders", "RedHerring", "SECRET:") if secret in str(printed)]
    for title, secret in {
        "Conspyramid": "Laundersthemoney",
        "Vampyramid": "RedHerring",
        "Reference": "Vampyramid",
    }.items():
        director.tap(title)
        director.tap("Director's version, with secrets")
        pages = print_whole(director, "Letter")
        assert secret.upper() in "".join(pages).upper()
        assert all("SECRET:DIRECTORONLY" in page for page in pages)
    director.screenshot("print-secret")
    blanks = str([pages for (_, _, filling), pages in printed.items() if filling == "Blank"])
    assert not [secret for secret in ("Vera", "Adriatica", "RedHerring") if secret in blanks]

    open_print(phone)
    phone.screenshot("print-on-a-phone")
    phone.check_accessible()
    phone.tap("Conspyramid")
    phone.sees("Customs shed 1")
    assert "Adriatica" not in phone.page.content()
    assert phone.page.evaluate("fetch('vampyramid').then((reply) => reply.status)") == 403


def test_timewatch_prints_its_own_sheets_however_much_is_on_them(open_table):
    wordy = {
        "details": {"drive": "Curiosity " * 30, "origin_time": "W" * 300},
        "gear": [f"Anachronism number {number}" for number in range(100)],
        "notes": "A line of the diary.\n" * 120,
        "ratings": {"Health": 45, "Science!": 3, "Dead Languages of the Far Future": 2},
    }
    agents = [{"do": "agent.add", "name": f"{name} {series}"} for name in LONG_NAMES[:4] for series in "AB"]
    abilities = {"Dead Languages of the Far Future": {"kind": "investigative"}}
    table = open_table("timewatch", [agents[0] | wordy, *agents[1:]], house_rules={"abilities": abilities})
    director = table.director()
    open_print(director)
    printed = print_everything(director)
    assert {title for title, _, _ in printed} == {"Agent sheet", "Tracking sheet", "Team's board", "Reference"}
    assert "Anachronismnumber99" in "".join(printed["Agent sheet", "A4", "Filled"])
    assert "DeadLanguagesoftheFarFutureadded" in printed["Reference", "Letter", "Filled"][0]
