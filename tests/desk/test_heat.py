import pytest


@pytest.fixture(autouse=True)
def in_trieste(game):
    game("city.add", name="Trieste", hooks=["A customs officer who will not stay buried"])
    game("city.add", name="Vienna")
    game("city.enter", name="Trieste")


def test_each_city_keeps_its_own_heat_and_never_goes_below_one(game):
    assert game("heat.change", act="gunfire in public")["heat"] == 3
    assert game("heat.change", city="Vienna", by=1)["heat"] == 2
    cooled = game("heat.change", by=-9, reason="A year abroad")
    assert [(each["by"], each["to"]) for each in cooled["history"]] == [(2, 3), (-2, 1)]
    game.refused("invalid", "heat.change", by=1, to=4)


def test_the_director_edits_the_table(game):
    game("heat.table", act="A bishop is staked", by=5)
    game("heat.table", act="a quiet week")
    assert game("heat.change", act="A bishop is staked")["heat"] == 6
    game.refused("unknown_name", "heat.change", act="A quiet week")


def test_players_know_the_heat_only_where_they_have_been(game):
    game("heat.change", city="Vienna", by=3)
    assert game("heat.show", as_="Mara") == {"cities": [{"name": "Trieste", "here": True, "heat": 1}]}
    assert "Vienna" not in str(game.log(as_="Mara"))
    game("house_rules.set", rules={"open_heat": False})
    assert game("heat.show", as_="Mara") == {"cities": [{"name": "Trieste", "here": True}]}


def test_the_heat_roll_is_made_once_in_an_operation_against_the_heat(game):
    game("heat.change", to=5)
    game("heat.call", who="Mara", ability="Driving")
    assert game("heat.show")["roll"] == "called"
    roll = game("test", who="Mara", ability="Driving", spend=1, dice=[3], as_="Mara")
    assert (roll["difficulty"], roll["interference"]) == (5, True)
    game.refused("not_allowed", "heat.roll", who="Mara", ability="Driving")
    game("amend", roll=roll["roll"], die=4)
    assert game("heat.show")["roll"] == "passed"
    game("operation.end")
    assert game("heat.show")["roll"] == "due"


def test_only_the_director_is_told_that_an_operation_had_no_heat_roll(game):
    assert "This operation has had no Heat roll." in game("operation.end")["story"]
    assert "Heat" not in str(game.log(as_="Mara"))
