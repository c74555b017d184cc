"""Leads, kinds of clue, the stage and notes."""

import pytest

from stakeout.views.casework.spends import open_spends_view


@pytest.fixture
def case(game):
    game("operation.add", name="Cold Cargo")
    for name in ("Quay", "Office", "Crypt"):
        game("scene.add", name=name)
    game.opponent("Kessler", {"Shooting": 4}, alias="The man in grey", role="Renfield")
    return game


def found(game, who="Mara"):
    return [each["name"] for each in game("casebook.show", as_=who)["findings"]]


def test_leads_open_when_given_and_close_when_begun(case):
    case("scene.add", name="Ambush", type="reaction", leads_to=["Crypt"])
    case("clue.add", scene="Quay", name="Manifest", leads_to="Office")
    assert case("operation.show")["unreachable"] == ["Crypt"]
    case("clue.give", name="Manifest", to="Ilya")
    assert case("operation.show")["open_leads"] == ["Office"]
    case("scene.edit", name="Office", leads_to=["Crypt", "Quay"])
    case("scene.begin", name="Office")
    shown = case("operation.show")
    assert (shown["open_leads"], shown["unreachable"], shown["scenes"][1]["leads_to"]) == ([], [], ["Crypt", "Quay"])


def test_a_floating_clue_belongs_to_the_operation(case):
    case.refused("invalid", "clue.add", name="Rumour")
    case("clue.add", name="Rumour", floating=True, leads_to="Crypt")
    case("clue.add", name="Ticket", floating=True, scene="Office")
    case("scene.remove", name="Office")
    shown = case("operation.show")
    assert ([each["name"] for each in shown["floating"]], shown["unreachable"]) == (["Rumour", "Ticket"], [])
    case.refused("invalid", "clue.edit", name="Rumour", floating=False)
    case("operation.remove", name="Cold Cargo")
    case.refused("unknown_name", "clue.give", name="Rumour")


def test_an_alternative_ability_finds_and_pays(case):
    case("clue.add", scene="Quay", name="Ledger", ability="Law", alternatives=["accounting"], cost=2)
    assert case("clue.give", name="Ledger")["who"] == "Mara"
    assert case.pool("Mara", "Accounting") == 1


def test_a_leveraged_clue_waits_on_another_but_may_be_given(case):
    case("clue.add", scene="Quay", name="Photo")
    assert not case("clue.add", scene="Quay", name="Confession", needs="Photo")["ready"]
    case.refused("invalid", "clue.edit", name="Photo", needs="Confession")
    assert case("clue.give", name="Confession")["given"]
    case("clue.give", name="Photo")
    assert case("clue.edit", name="Confession")["ready"]


def test_a_timed_clue_falls_due_by_the_clock_and_is_paid_for_once(case):
    case("clue.add", scene="Quay", name="Audit", ability="Accounting", cost=1, delay=120)
    case("time.pass", days=1)
    assert case("clue.give", name="Audit", to="Mara")["due_in"] == 120
    case("time.pass", minutes=119)
    assert found(case) == []
    case("time.pass", minutes=1)
    assert (found(case), found(case, "Ilya")) == (["Audit"], [])
    case("undo")
    case("clue.give", name="Audit")
    assert (found(case), found(case, "Ilya"), case.pool("Mara", "Accounting")) == (["Audit"], [], 2)


def test_a_spend_pays_for_one_clue_in_its_scene(case):
    for name, cost in (("Ledger", 2), ("Receipt", 1)):
        case("clue.add", scene="Quay", name=name, ability="Accounting", cost=cost)
    case("spend", who="Mara", ability="Accounting", points=1, reason="the books", as_="Mara")
    case("clue.give", name="Ledger", spent=True)
    assert case.pool("Mara", "Accounting") == 1
    case.refused("not_allowed", "clue.give", name="Receipt", spent=True)
    case("spend", who="Mara", ability="Accounting", points=1)
    case("scene.end")
    case.refused("not_allowed", "clue.give", name="Receipt", spent=True)


def test_a_cast_comes_on_stage_unrevealed_and_leaves_with_the_scene(case):
    case("scene.edit", name="Quay", cast=["Kessler"])
    case("scene.begin", name="Quay")
    assert case.show("Kessler")["on_stage"]
    case.refused("unknown_name", "show", who="The man in grey", as_="Mara")
    case("npc.reveal", who="Kessler")
    seen = case.show("The man in grey", as_="Mara")
    assert seen["on_stage"]
    assert "Renfield" not in str(seen)
    case("scene.begin", name="Office")
    assert not case.show("The man in grey", as_="Mara")["on_stage"]
    assert case.show("Kessler")["last_seen"] == {"session": 1, "scene": "Quay"}
    case("attack", who="Kessler", target="Mara", secret=True, dice=[1])
    assert case.show("Kessler")["on_stage"]
    assert not case.show("The man in grey", as_="Mara")["on_stage"]


def test_the_retired_can_be_read(case):
    case("character.retire", who="Kessler")
    assert case.show("Kessler", retired=True)["role"] == "Renfield"
    case.refused("unknown_name", "show", who="The man in grey", retired=True, as_="Mara")


def test_an_id_names_a_character_but_tells_a_player_nothing(case):
    kessler = case.show("Kessler")["id"]
    case("npc.reveal", who=kessler)
    assert case.show(case.show("Ilya")["id"], as_="Mara")["name"] == "Ilya"
    refusals = {case.refused("unknown_name", "show", who=each, as_="Mara") for each in (kessler, "opponent9")}
    assert len(refusals) == 1


@pytest.mark.parametrize(
    ("writer", "to", "readers"),
    [
        (None, [], []),
        (None, ["Ilya"], ["Ilya"]),
        ("Mara", [], ["Mara"]),
        ("Mara", "director", ["Mara"]),
        ("Mara", ["Ilya", "director"], ["Mara", "Ilya"]),
        ("Mara", "table", ["Mara", "Ilya", "Noor"]),
    ],
)
def test_a_note_reaches_its_readers(game, writer, to, readers):
    game("note.add", text="Varna", to=to, as_=writer) if writer else game("note.add", text="Varna", to=to)
    for query in ("note.show", "log.show"):
        assert [who for who in ("Mara", "Ilya", "Noor") if "Varna" in str(game(query, as_=who))] == readers
        assert "Varna" in str(game(query))


def test_only_its_writer_or_the_director_strikes_a_note_out(game):
    note = game("note.add", text="Varna", to="table", as_="Mara")["id"]
    game.refused("unknown_name", "note.remove", note=note, as_="Ilya")
    game("note.remove", note=note, as_="Mara")
    assert game("note.show")["notes"] == []


def test_a_spend_is_shown_beside_the_clues_that_it_could_buy(case):
    case("clue.add", scene="Quay", name="Dear", ability="Accounting", cost=2)
    case("clue.add", scene="Quay", name="Fair", ability="Notice", alternatives=["Accounting"], cost=1)
    case("clue.add", scene="Quay", name="Other", ability="Notice", cost=1)
    case("clue.add", scene="Office", name="Elsewhere", ability="Accounting", cost=1)
    case("scene.begin", name="Quay")
    case("spend", as_="Mara", who="Mara", ability="Accounting", points=1, reason="the wages")
    (spend,) = open_spends_view(case.table.sight())
    assert (spend["reason"], [(it["name"], it["more"]) for it in spend["clues"]]) == (
        "the wages",
        [("Fair", 0), ("Dear", 1)],
    )
    case.table.send(case("parse", text="give fair")["command"])
    assert (found(case), case.pool("Mara", "Accounting"), case.pool("Ilya", "Notice")) == (["Fair"], 2, 2)
    assert open_spends_view(case.table.sight()) == []


def test_any_roll_says_what_it_is_for(case):
    case("test", as_="Ilya", who="Ilya", ability="Athletics", reason="the wall")
    assert case("table.show")["unjudged"][0]["reason"] == "the wall"
    case("test.call", who="Mara", ability="Stability", loss=2, reason="the box")
    case("stability.test", as_="Mara", who="Mara", reason="Jonas")
    case("roll", reason="the weather")
    told = case.log(as_="Noor")
    assert all(
        words in line
        for words, line in zip(("the wall", "the box", "the box; Jonas", "the weather"), told[-4:], strict=True)
    )


@pytest.mark.parametrize("ending", ["scene.end", "session.end", "operation.end"])
def test_an_ending_sweeps_away_only_fallen_mooks_and_only_if_asked(case, ending):
    case.opponent("Thug", kind="mook", count=2)
    case("harm", targets=["Thug 1", "Kessler"], amount=30)
    case(ending)
    assert len(case("table.show")["opponents"]) == 3
    case(ending, sweep=True)
    assert [each["name"] for each in case("table.show")["opponents"]] == ["Kessler", "Thug 2"]
    assert "Thug" not in str(case.log(as_="Mara"))


def test_a_corrected_handout_is_marked_until_it_is_sent_again(case):
    case("handout.add", scene="Quay", name="Letter", text="Come at nine.")
    case("handout.give", name="Letter", to=["Mara", "Ilya"])
    assert case("handout.edit", name="Letter", text="Come at ten.")["outdated"] == ["Mara", "Ilya"]
    case("handout.give", name="Letter", to="Mara")
    assert case("operation.show")["scenes"][0]["handouts"][0]["outdated"] == ["Ilya"]
