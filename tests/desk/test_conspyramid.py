import pytest

from tests.playing import Game


def board(game, **seat):
    return {node["name"]: node for node in game("conspiracy.show", **seat)["nodes"]}


@pytest.mark.parametrize(
    ("level", "numbers"), [(1, (4, 4, 0)), (2, (5, 6, 1)), (3, (6, 8, 1)), (4, (7, 10, 2)), (6, (9, 14, 3))]
)
def test_a_level_gives_a_node_its_numbers(game, level, numbers):
    node = game("node.add", name="Cell", level=level)
    assert (node["obstacle_difficulty"], node["opfor_ability"], node["alertness"]) == numbers
    assert node["stealth"] == node["alertness"]


def test_a_bad_node_is_refused(game):
    game("node.add", name="Dock gang", level=1)
    game.refused("invalid", "node.add", name="DOCK-GANG", level=2)
    game.refused("invalid", "node.add", name="Attic", level=7)
    assert "Dock gang" in game.refused("unknown_name", "node.add", name="Runner", level=1, reports_to=["Dock gong"])
    game.refused("invalid", "node.link", name="Dock gang", to="Dock gang")
    game.refused("forbidden", "node.reveal", name="Dock gang", as_="Mara")


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("node.add", {"name": "Cell", "level": 1}),
        ("node.reveal", {"name": "Cell"}),
        ("conspiracy.show", {}),
        ("vampyramid.show", {}),
        ("response.fire", {"name": "Frame Agent"}),
        ("contact.add", {"who": "Ada", "name": "Fixer", "points": 1}),
        ("city.add", {"name": "Ur"}),
        ("trust.place", {"who": "Ada", "target": "Ada"}),
    ],
)
def test_timewatch_has_none_of_it(do, fields):
    game = Game("timewatch")
    game.agent("Ada")
    game.refused("not_allowed", do, **fields)


def test_an_opponent_takes_from_its_node_only_what_it_was_not_given(game):
    game("node.add", name="Bank", level=4)
    game.opponent("Teller", {"health": 3, "Shooting": 0}, node="bank", stealth=0, pools={"Weapons": 2})
    teller = game.show("Teller")
    assert [teller["ratings"][each] for each in ("Health", "Shooting", "Athletics", "Weapons")] == [3, 0, 10, 10]
    assert (teller["pools"]["Weapons"], teller["alertness"], teller["stealth"]) == (2, 2, 0)


def test_moving_a_node_reorders_its_level_and_changes_its_numbers(game):
    for name in ("A", "B", "C"):
        game("node.add", name=name, level=1)
    game("node.edit", name="C", place=1)
    assert [board(game)[name]["place"] for name in "ABC"] == [2, 3, 1]
    assert game("node.edit", name="A", level=3, rename="Clinic")["obstacle_difficulty"] == 6


def test_a_node_is_flagged_until_a_trail_or_a_clue_leads_to_it(game):
    for name in ("Gang", "Bank", "Clinic"):
        game("node.add", name=name, level=2)
    game("node.link", name="Gang", to="Bank")
    assert all(node["unreachable"] for node in board(game).values())
    game("node.reveal", name="Gang")
    game("node.link", name="Gang", to="Bank", kind="trail")
    game("operation.add", name="Cold Cargo")
    game("scene.add", name="Docks")
    game("clue.add", scene="Docks", text="An ambulance", node="Clinic")
    assert not any(node["unreachable"] for node in board(game).values())


def test_a_line_reaches_players_only_when_it_and_both_its_ends_are_revealed(game):
    game("node.add", name="Bank", level=4)
    game("node.add", name="Gang", level=1, reports_to=["Bank"], leads_to=["Bank"])
    game("node.reveal", name="Gang")
    game("node.link", name="Gang", to="Bank", revealed=True)
    assert "Bank" not in str([game("table.show", as_="Mara"), game.log(as_="Mara")])
    game("node.reveal", name="Bank", state="suspected")
    assert game("conspiracy.show", as_="Mara")["links"] == [{"kind": "command", "source": "Gang", "target": "Bank"}]


def test_a_node_hidden_again_and_renamed_keeps_its_old_name_in_the_players_log(game):
    game("node.add", name="A charity", level=5)
    game("node.reveal", name="A charity")
    game("node.hide", name="A charity")
    game("node.edit", name="A charity", rename="The Dowager's purse")
    assert "Dowager" not in str(game.log(as_="Mara"))
    assert board(game, as_="Mara") == {}


def test_erasing_a_node_takes_its_lines_and_undo_brings_them_back(game):
    game("node.add", name="Bank", level=4)
    game("node.add", name="Gang", level=1, reports_to=["Bank"])
    before = game("conspiracy.show")
    game("node.remove", name="Bank")
    assert game("conspiracy.show")["links"] == []
    game("undo")
    assert game("conspiracy.show") == before


def test_a_test_called_from_a_node_has_its_difficulty_in_secret(game):
    game("node.add", name="Bank", level=4)
    game("node.test", name="Bank", who="Ilya", ability="Athletics")
    assert "difficulty" not in game.show("Ilya", as_="Ilya")["owed"][0]
    assert game("test", who="Ilya", ability="Athletics", dice=[6])["difficulty"] == 7


def test_a_node_sends_new_people_to_its_first_fight_and_the_same_to_its_next(game):
    game("node.add", name="Bank", level=4)
    order = game("node.fight", name="Bank", who=["Mara", "Ilya"])["order"]
    assert order == ["Guard 1", "Guard 2", "Mara", "Ilya"]
    assert "Bank" not in str([game("table.show", as_="Mara"), game.log(as_="Mara")])
    game("fight.end")
    game("harm", who="Guard 1", amount=10)
    assert game("node.fight", name="Bank", who=["Mara"])["order"] == ["Guard 2", "Mara"]


def test_a_node_gives_chase_with_a_driver_of_its_own_level(game):
    game("node.add", name="Bank", level=4)
    for driver in ("Driver", "Driver 2"):
        chase = game("node.chase", name="Bank", who="Mara", ability="Driving", called="Driver")
        assert (game.pool(driver, "Driving"), chase["pursuer_bonus"]) == (10, 1)
        game("chase.end")


def test_opponents_already_made_can_be_given_to_a_node(game):
    game("node.add", name="Bank", level=4)
    game.opponent("Kessler", {"Shooting": 3})
    assert game("node.staff", name="Bank", people=["Kessler"])["people"] == ["Kessler"]
    assert game("node.fight", name="Bank", who=["Mara"])["order"] == ["Mara", "Kessler"]
    game.refused("not_allowed", "node.staff", name="Bank", people=["Mara"])
