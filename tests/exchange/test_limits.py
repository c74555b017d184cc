"""A file past a limit is refused before the work that it would cause, which shows in how little memory that takes."""

import io
import struct
import tracemalloc
import zipfile

import pytest

from stakeout import Refusal
from stakeout.exchange import limits
from stakeout.exchange.loading import load
from stakeout.exchange.scripts import read_command
from tests.exchange.bringing import Imported, refusal_of, workbook
from tests.playing import Game

TEAM = workbook(Team=[["Agent", "Health"], ["Vera", 8]])
WORKSHEET = "xl/worksheets/sheet1.xml"


def repacked(change):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(TEAM)) as team, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in sorted(team.namelist(), key=WORKSHEET.__eq__):
            copy.writestr(name, change(team.read(name)) if name == WORKSHEET else team.read(name))
    return out.getvalue()


def claiming(content, size):
    """The workbook with another size declared for its last part."""
    place = content.rindex(b"PK\x01\x02") + 24
    return content[:place] + struct.pack("<I", size) + content[place + 4 :]


def refusal_and_memory(content):
    game = Game()
    tracemalloc.start()
    try:
        return refusal_of(content, game), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture(scope="module")
def swollen():
    return repacked(lambda xml: xml + b" " * (50 * limits.MB))


@pytest.mark.parametrize(("size", "said"), [(4_000_000_000, "limit of 10 MB"), (500, "damaged")])
def test_a_workbook_that_unpacks_to_too_much_is_never_unpacked_whatever_size_it_claims(swollen, size, said):
    message, memory = refusal_and_memory(claiming(swollen, size))
    assert said in message
    assert memory < 5 * limits.MB


@pytest.mark.parametrize("cell", ["A1001", "XFD3", "A999999999"])
def test_a_workbook_with_a_cell_far_away_is_refused(cell):
    number = cell.lstrip("AXFD")
    row = f'<row r="{number}"><c r="{cell}"><v>1</v></c></row></sheetData>'.encode()
    assert "1,000 rows and 300 columns" in refusal_of(repacked(lambda xml: xml.replace(b"</sheetData>", row)))


def test_a_workbook_that_defines_xml_entities_is_refused():
    entity = b'<!DOCTYPE worksheet [<!ENTITY name "Vera">]><worksheet'
    assert "damaged" in refusal_of(repacked(lambda xml: xml.replace(b"<worksheet", entity, 1)))


@pytest.mark.parametrize(
    ("start", "size", "said"),
    [(b"Agent", limits.LARGEST_FILE, "5 MB"), (b'{"format": "stakeout-campaign"', limits.LARGEST_EXPORT, "300 MB")],
)
def test_a_file_that_is_too_large_is_refused_by_its_size(tmp_path, start, size, said):
    with (tmp_path / "large").open("wb") as stream:
        stream.write(start)
        stream.truncate(size + 1)
    with pytest.raises(Refusal, match=f"limit of {said}"):
        load(tmp_path / "large")


DEEP = "nested more than 40 levels"
PAST_A_LIMIT = {
    "JSON a little too deep": ('{"items":' + "[" * 40 + "]" * 40 + "}", DEEP),
    "JSON far too deep": ("[" * 200_000, DEEP),
    "TOML far too deep": ('game = "nba"\nx = ' + "[" * 50_000, DEEP),
    "a TOML key far too deep": ('game = "nba"\n' + "a." * 50_000 + "b = 1", DEEP),
    "house rules too large": ('game = "nba"\n' + "#" * limits.LARGEST_HOUSE_RULES, "limit of 0.2 MB"),
    "a number too long": ('{"items": ' + "9" * 5000 + "}", "too long"),
    "too many rows": ("Agent,Health\n" + "Vera,8\n" * 1000, "1,000 rows"),
    "too many columns": ("Agent,Health" + ",x" * 299, "300 columns"),
    "too many characters": ("NPC,Health\n" + "".join(f"Thug {n},3\n" for n in range(201)), "200 characters"),
    "too many agents": ("Agent,Health\n" + "".join(f"Spy {n},3\n" for n in range(31)), "holds 30 agents"),
    "too many worksheets": (workbook(**{f"Page{n}": [] for n in range(31)}), "30 worksheets"),
    "a cell too long": ("Agent,Health\n" + "x" * 200_000, "far too long"),
    "too many contacts": ("Agent,Contacts\nVera," + ";".join(f"Friend {n} (1)" for n in range(101)), "100 contacts"),
    "too many items": ('{"name": "Vera", "type": "pc", "items": [' + "{}," * 1000 + "{}]}", "1,000 items"),
    "nothing but line ends": ("Agent,Health" + "\n" * 4 * limits.MB, "1,000 rows"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_told_which(case):
    content, said = PAST_A_LIMIT[case]
    assert said in refusal_of(content)


def test_a_file_just_within_the_limits_is_read():
    game = Imported("\n" * 799 + "NPC,Health\n" + "".join(f"Thug {n},3\n" for n in range(200)))
    assert game.points("Thug 199", "Health") == (3, 3)


@pytest.mark.parametrize(("line", "said"), [("[" * 100_000, DEEP), (" " * limits.LONGEST_LINE, "1 MB")], ids="ab")
def test_a_line_of_a_script_has_limits_too(line, said):
    with pytest.raises(Refusal, match=said):
        read_command(line)
