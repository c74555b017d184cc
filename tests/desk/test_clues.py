import pytest

from tests.playing import Game


def prepare(game):
    game("operation.add", name="Cold Cargo")
    game("scene.add", name="Docks")
    return game


@pytest.fixture(autouse=True)
def at_the_docks(game):
    prepare(game)


def casebook(game, who):
    return [each["text"] for each in game("casebook.show", as_=who)["findings"]]


def test_a_core_clue_is_free_and_goes_to_the_highest_pool(game):
    clue = game("clue.add", scene="Docks", text="Twelve crates", ability="notice")
    assert [each["name"] for each in clue["finders"]] == ["Ilya", "Mara"]
    assert game("clue.give", name="Twelve crates")["who"] == "Ilya"
    assert (game.pool("Ilya", "Notice"), casebook(game, "Noor")) == (2, ["Twelve crates"])


def test_the_director_is_warned_of_a_core_clue_that_no_living_agent_can_find(game):
    game("clue.add", scene="Docks", name="Ledger", ability="Accounting")
    game("clue.add", scene="Docks", name="Soil", ability="Vampirology")
    game("clue.add", scene="Docks", name="Extra", ability="Vampirology", cost=1)
    assert game("operation.show")["scenes"][0]["unfindable"] == ["Soil"]
    for who in ("Mara", "Ilya"):
        game("harm", who=who, amount=30)
    assert game("operation.show")["scenes"][0]["unfindable"] == ["Ledger", "Soil"]


def test_a_benefit_is_paid_for_once(game):
    game("clue.add", scene="Docks", name="Ledger", text="It all goes to Vienna", ability="Accounting", cost=2)
    game.refused("insufficient_pool", "clue.give", name="Ledger", who="Ilya")
    game.refused("insufficient_pool", "clue.give", name="Ledger", to="Noor")
    game("clue.give", name="Ledger", to="Mara")
    assert (casebook(game, "Mara"), casebook(game, "Ilya")) == (["It all goes to Vienna"], [])
    game("clue.give", name="Ledger")
    assert (game.pool("Mara", "Accounting"), casebook(game, "Mara")) == (1, ["It all goes to Vienna"])


def test_a_hurt_agent_is_passed_over_for_one_who_can_pay(game):
    game("clue.add", scene="Docks", name="Ledger", ability="Accounting", cost=1)
    game("pool.set", who="Mara", ability="Health", to=0)
    assert game("clue.give", name="Ledger")["who"] == "Ilya"


def test_a_fading_agent_gets_a_benefit_only_on_a_successful_roll():
    game = prepare(Game("timewatch"))
    game.agent("Ada", {"Research": 2})
    game("pool.set", who="Ada", ability="Chronal Stability", to=-4)
    game("clue.add", scene="Docks", text="The tide tables are wrong", ability="Research", cost=1)
    failed = game("clue.give", name="The tide tables are wrong", dice=[1])
    assert (failed["given"], casebook(game, "Ada"), game.pool("Ada", "Research")) == (False, [], 2)
    game("amend", entry=failed["entry"], die=6)
    assert (casebook(game, "Ada"), game.pool("Ada", "Research")) == (["The tide tables are wrong"], 1)


def test_a_player_keeps_the_copy_that_they_were_given_and_may_share_it(game):
    game("handout.add", scene="Docks", name="Letter", text="Come alone.")
    game("handout.give", name="Letter", to="Mara")
    game("handout.edit", name="Letter", text="It is a trap.")
    game("operation.remove", name="Cold Cargo")
    assert "Letter" not in game.refused("unknown_name", "casebook.share", who="Ilya", name="Leter", as_="Ilya")
    game("casebook.share", who="Mara", name="Letter", as_="Mara")
    assert casebook(game, "Ilya") == casebook(game, "Mara") == ["Come alone."]


def test_beginning_a_scene_ends_the_one_in_play(game):
    game("scene.add", name="Road")
    game("scene.begin", name="Docks")
    game("test.call", who="Mara", ability="Driving")
    game("scene.begin", name="Road")
    assert [scene["progress"] for scene in game("operation.show")["scenes"]] == ["played", "playing"]
    assert game.show("Mara")["pending"] == []
    game("operation.end")
    assert game("operation.show")["progress"] == "played"


def test_a_name_used_twice_means_the_one_in_the_scene_in_play(game):
    game("scene.add", name="Road")
    for scene in ("Docks", "Road"):
        game("clue.add", scene=scene, name="Tracks", text=f"Tracks at the {scene}")
    game.refused("invalid", "clue.give", name="Tracks")
    game("scene.begin", name="Road")
    game("clue.give", name="Tracks")
    assert casebook(game, "Mara") == ["Tracks at the Road"]


def test_a_scene_holds_a_fight_and_a_chase(game):
    game.opponent("Kessler")
    game("chase.save", name="Coast road", runner={"who": "Mara"}, pursuer={"who": "Kessler"})
    scene = game("scene.attach", name="Docks", encounter="Ambush", opponents=["Kessler"], chase="coast road")
    assert (scene["encounters"], scene["chases"]) == (["Ambush"], ["Coast road"])
    game("chase.forget", name="Coast road")
    scene = game("scene.detach", name="Docks", encounter="Ambush")
    assert (scene["encounters"], scene["chases"]) == ([], [])


def test_a_title_taken_from_the_text_follows_it_so_that_old_words_are_not_given_away(game):
    clue = game("clue.add", scene="Docks", text="The mayor is a vampire")
    game("clue.edit", name=clue["id"], text="The mayor keeps odd hours")
    game("clue.give", name=clue["id"])
    assert "vampire" not in str(game("casebook.show", as_="Mara"))
