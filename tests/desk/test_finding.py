"""Search and typed lines."""

import pytest

from stakeout.views.finding.typed import meanings
from tests.playing import Game


@pytest.fixture
def case(game):
    game("character.edit", who="Mara", weapons=["knife", "heavy pistol"])
    game.opponent("Dario Kessler", alias="The man in grey", role="Priest", notes="Owes money in Łódź.")
    game.opponent("Thug", kind="mook", count=2)
    game("operation.add", name="Cold Cargo")
    game("scene.add", name="The quay", notes="Father Benedek waits here.")
    game("clue.add", scene="The quay", name="Manifest", text="Twelve crates for Varna.")
    return game


def hits(game, text, **seat):
    return [(each["kind"], each["name"]) for each in game("search", text=text, **seat)["hits"]]


def texts(game, text, **seat):
    return [each["text"] for each in game("search", text=text, **seat)["hits"] if each["kind"] == "log"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((text, "Dario Kessler") for text in ("kes", "KESLER", "kesslre", "lodz", "priest", "grey man")),
        ("benedek", "The quay"),
        ("crate", "Manifest"),
        ("jonas", "Mara"),
        ("preparedness", "Preparedness"),
    ],
)
def test_the_best_match_comes_first(case, text, name):
    assert hits(case, text)[0][1] == name


def test_falling_finds_falls(case):
    assert hits(case, "falling")[0][1].startswith("Fall")


def test_a_player_finds_only_what_they_know(case):
    for text in ("kessler", "kesler", "benedek", "varna", "lodz", "quay", "cargo"):
        assert [hit for hit in hits(case, text, as_="Ilya") if hit[0] != "rule"] == []
    case("npc.reveal", who="Dario Kessler")
    case("clue.give", name="Manifest", to="Ilya")
    case("character.retire", who="Dario Kessler")
    assert hits(case, "grey", as_="Ilya")[0] == ("person", "The man in grey")
    assert (hits(case, "varna", as_="Ilya"), hits(case, "varna", as_="Noor")) == ([("clue", "Manifest")], [])
    assert hits(case, "priest", as_="Ilya") == []


def test_the_log_is_searched_as_it_now_stands(case):
    case("spend", who="Mara", ability="Notice", points=1, reason="the belfry")
    assert len(texts(case, "belfry")) == 1
    case("undo")
    assert texts(case, "belfry") == []
    case("redo")
    case("character.edit", who="Mara", name="Petra")
    assert (len(texts(case, "petra belfry")), texts(case, "mara belfry")) == (1, [])


def test_a_script_without_spaces_is_searched(case):
    case("note.add", text="神父は嘘をついた")
    assert hits(case, "嘘")[0][0] == "note"


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("mara attacks kessler", {"do": "attack", "who": "Mara", "target": "Dario Kessler"}),
        ("mara attacks thug 2", {"do": "attack", "who": "Mara", "target": "Thug 2"}),
        ("grey shoots ilya", {"do": "attack", "who": "Dario Kessler", "target": "Ilya", "weapon": "pistol"}),
        (
            "Mara shoots Thug 2 head spend 3",
            {
                "do": "attack",
                "who": "Mara",
                "target": "Thug 2",
                "called_shot": "head",
                "spend": 3,
                "weapon": "heavy_pistol",
            },
        ),
        (
            "il hits kes 1 knife",
            {"do": "attack", "who": "Ilya", "target": "Dario Kessler", "spend": 1, "weapon": "knife"},
        ),
        ("mara hand to hand 2", {"do": "test", "who": "Mara", "ability": "Hand-to-Hand", "spend": 2}),
        ("mara spends 1 law", {"do": "spend", "who": "Mara", "points": 1, "ability": "Law"}),
        (
            "mara cop talk 1 for a Ride",
            {"do": "spend", "who": "Mara", "ability": "Cop Talk", "points": 1, "reason": "a Ride"},
        ),
        ("noor heals mara 2", {"do": "heal", "who": "Noor", "target": "Mara", "points": 2}),
        ("refresh mara shooting 3", {"do": "refresh", "who": "Mara", "abilities": ["Shooting"], "points": 3}),
        ("harm thug 1 3", {"do": "harm", "who": "Thug 1", "amount": 3}),
        ("call sense trouble 5", {"do": "test.call", "ability": "Sense Trouble", "difficulty": 5}),
        (
            "call ilya stab 4 loss 3",
            {"do": "test.call", "who": "Ilya", "ability": "Stability", "difficulty": 4, "loss": 3},
        ),
        ("1 hour 30 minutes", {"do": "time.pass", "hours": 1, "minutes": 30}),
        ("End Scene", {"do": "scene.end"}),
        ("note Mara attacks  Kessler, 2!", {"do": "note.add", "text": "Mara attacks  Kessler, 2!"}),
        ("whisper ilya: run", {"do": "note.add", "to": "Ilya", "text": "run"}),
        ("2h 30m", {"do": "time.pass", "hours": 2, "minutes": 30}),
        ("an hour later.", {"do": "time.pass", "hours": 1}),
        ("rest for two weeks", {"do": "time.pass", "days": 14, "resting": True}),
        ("kessler takes 4", {"do": "harm", "who": "Dario Kessler", "amount": 4}),
        ("mara spends a point of law", {"do": "spend", "who": "Mara", "points": 1, "ability": "Law"}),
        ("mara spends law", {"do": "spend", "who": "Mara", "points": 1, "ability": "Law"}),
        ("call for an athletics test at 6", {"do": "test.call", "ability": "Athletics", "difficulty": 6}),
        (
            "call mara and ilya driving 3",
            {"do": "test.call", "who": ["Mara", "Ilya"], "ability": "Driving", "difficulty": 3},
        ),
        (
            "mara athletics +2 vs 5 rolled 4",
            {"do": "test", "who": "Mara", "ability": "Athletics", "spend": 2, "difficulty": 5, "dice": [4]},
        ),
        (
            "mara attacks kessler with her heavy pistol at near range",
            {"do": "attack", "who": "Mara", "target": "Dario Kessler", "weapon": "heavy_pistol", "range": "near"},
        ),
        ("ilya is not surprised", {"do": "condition", "who": "Ilya", "remove": ["surprised"]}),
        (
            "tell kessler: He casts no shadow.",
            {"do": "npc.tell", "who": "Dario Kessler", "text": "He casts no shadow."},
        ),
        ("heat -1", {"do": "heat.change", "by": -1}),
        ("2d6 for the weather", {"do": "roll", "count": 2, "reason": "the weather"}),
        ("begin quay", {"do": "scene.begin", "name": "The quay"}),
        ("give man to noor", {"do": "clue.give", "name": "Manifest", "to": "Noor"}),
    ],
)
def test_a_line_means_a_command(case, line, command):
    assert case("parse", text=line)["command"] == command


def test_a_line_with_two_meanings_names_them_and_an_exact_name_wins(case):
    message = case.refused("invalid", "parse", text="mara attacks thug")
    assert "Thug 1" in message
    assert "Thug 2" in message
    case.opponent("Marat")
    assert case("parse", text="harm mara 3")["command"]["who"] == "Mara"
    case.refused("invalid", "parse", text="harm mar 3")
    case.refused("invalid", "parse", text="what now")
    assert "Ilya" in case.refused("unknown_name", "parse", text="harm ilia 3")


def test_a_player_leaves_out_their_name_and_learns_no_other(case):
    assert case("parse", text="athletics 2", as_="Ilya")["command"]["who"] == "Ilya"
    unknown = [
        case.refused("unknown_name", "parse", text=f"shoot {it}", as_="Mara").replace(it, "") for it in ("grey", "gray")
    ]
    assert unknown[0] == unknown[1]
    case.refused("forbidden", "parse", text="harm mara 3", as_="Ilya")
    case.refused("forbidden", "parse", text="mara athletics 3", as_="Ilya")


def test_timewatch_shoots_with_what_is_carried():
    game = Game("timewatch")
    game.agent("Ada", weapons=["pacifist"])
    game.opponent("Guard")
    assert game("parse", text="ada shoots guard")["command"]["weapon"] == "pacifist"


@pytest.mark.parametrize("line", ["kesler atacks mraa 2", "kessler att mara two"])
def test_only_a_line_that_is_shown_first_may_have_slips(case, line):
    meant = [each["command"] for each in meanings(case.table.sight(), line, forgiving=True)]
    assert meant == [{"do": "attack", "who": "Dario Kessler", "target": "Mara", "spend": 2}]
    assert not case.table.send({"do": "parse", "text": line})["ok"]
