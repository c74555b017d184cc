"""Rounds and turns, mobs, encounters, and two fights at once."""

import pytest

ACTIONS = [
    {"do": "attack", "target": "Orsk"},
    {"do": "two_fisted", "weapon": "pistol", "targets": ["Orsk", "Orsk"]},
    {"do": "feint", "target": "Orsk", "steps": 1},
    {"do": "aim", "target": "Orsk", "weapon": "rifle"},
    {"do": "support", "ally": "Ilya"},
    {"do": "mook_shield", "target": "Thug 1"},
    {"do": "suppress", "weapon": "smg"},
    {"do": "flee"},
]


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action["do"])
def test_a_player_acts_once_on_their_own_turn_and_the_director_at_any_time(game, action):
    game("npc.reveal", who=["Orsk", "Thug 1"])
    game.refused("not_allowed", as_="Mara", who="Mara", **action)
    game.fight("Ilya", "Mara", "Orsk", "Thug 1").refused("not_allowed", as_="Mara", who="Mara", **action)
    game.refused("forbidden", as_="Ilya", who="Mara", **action)
    game.turns()
    game.attack(1, as_="Mara")
    game.refused("not_allowed", as_="Mara", who="Mara", **action)
    game(who="Mara", **action)


def test_nba_orders_by_the_ability_in_use_and_agents_win_ties(game):
    everyone = ["Thug 1", "Ilya", "Orsk", "Mara"]
    assert game("fight.start", combatants=everyone)["order"] == ["Mara", "Orsk", "Ilya", "Thug 1"]
    game("fight.end")
    assert game("fight.start", combatants=everyone, using={"Orsk": "Weapons"})["order"][-1] == "Orsk"
    game.refused("not_allowed", "turn.next", to="Orsk")


def test_in_timewatch_whoever_has_acted_picks_who_is_next(timewatch):
    timewatch.fight()
    assert timewatch("turn.next", as_="Mara", to="Orsk")["turn"] == "Orsk"
    timewatch.refused("not_allowed", "turn.next", to="Mara")
    timewatch.refused("not_allowed", "turn.next", to="Thug 1")
    timewatch.refused("not_allowed", "turn.next", as_="Mara", to="Ilya")
    timewatch("turn.next", to="Ilya")
    fight = timewatch("turn.next", as_="Ilya", to="Ilya")
    assert (fight["round"], fight["turn"]) == (2, "Ilya")


def test_the_fallen_are_skipped_latecomers_go_last_and_surprise_ends_with_the_first_round(game):
    game("fight.start", order=["Mara", "Thug 1", "Orsk"], surprised=["Orsk"])
    game.attack(3, 6, target="Thug 1")
    game("fight.join", who="Ilya")
    assert [game.turns()["turn"] for _ in range(2)] == ["Orsk", "Ilya"]
    assert game.threshold("Orsk", "Ilya") == 5
    assert (game.turns()["round"], game.threshold("Orsk", "Ilya")) == (2, 3)


def test_reordering_gives_nobody_a_second_turn(game):
    game.fight()("fight.set", order=["Orsk", "Ilya", "Mara"])
    assert [game.turns()["turn"] for _ in range(3)] == ["Orsk", "Ilya", "Orsk"]
    game.refused("invalid", "fight.set", order=["Orsk", "Mara"])


def test_a_tap_meant_for_a_turn_that_has_passed_is_refused(game):
    stale = game.fight()("fight.show")["turn_id"]
    game("turn.next", answers=stale)
    game.refused("not_allowed", "turn.next", answers=stale)
    game.cannot_attack(answers=stale)


def test_a_split_team_has_two_fights_with_their_own_turns_and_light(game):
    first = game("fight.start", order=["Mara", "Orsk"], darkness="dark")["id"]
    second = game("fight.start", order=["Ilya", "Thug 1"])["id"]
    game.refused("not_allowed", "fight.start", order=["Mara", "Thug 2"])
    game.refused("invalid", "turn.next")
    assert (game.threshold(), game.threshold("Ilya", "Thug 1")) == (4, 3)
    assert game("turn.next", as_="Ilya")["turn"] == "Thug 1"
    assert game("fight.show", fight=first)["turn"] == "Mara"
    game("fight.end", fight=second)
    assert game.turns()["turn"] == "Orsk"


def test_a_mob_of_six_is_added_and_joins_in_one_step(game):
    fight = game.fight()("fight.show")["id"]
    game("mob.add", name="Guard", fight=fight, hidden=True)
    assert game("fight.show")["order"][3:] == [f"Guard {number}" for number in range(1, 7)]
    assert (len(game("fight.show", as_="Mara")["order"]), game.show("Guard 6")["kind"]) == (3, "mook")


def test_a_mob_attacks_together_on_one_turn_and_leaves_the_fallen_alone(game):
    mob = ["Thug 1", "Thug 2", "Thug 3"]
    game.set("Ilya", "Health", -11)
    game.fight(*mob, "Mara", "Ilya")
    volley = game("mob.attack", who=mob, targets=["Ilya", "Mara"], weapon="pistol", end_turn=True, dice=[6, 1, 1, 1])
    assert [attack["target"] for attack in volley["attacks"]] == ["Ilya", "Mara", "Mara"]
    assert game("fight.show")["turn"] == "Mara"


def test_an_encounter_starts_as_it_was_prepared_and_can_be_run_again(game):
    game(
        "encounter.save",
        name="Ambush",
        opponents=["Thug 1"],
        hidden=["Orsk"],
        surprised="agents",
        darkness="dark",
        cover="full",
    )
    assert "Ambush" not in str(game("table.show", as_="Mara")) + str(game.log(as_="Mara"))
    assert game("encounter.start", name="Ambush")["order"] == ["Mara", "Orsk", "Ilya", "Thug 1"]
    assert (game("fight.show", as_="Mara")["order"], game.threshold(target="Thug 1")) == (["Mara", "Ilya", "Thug 1"], 7)
    game("harm", targets=["Thug 1", "Orsk"], amount=60)
    game("fight.end")
    game.refused("not_allowed", "encounter.start", name="Ambush")
    assert game("encounter.start", name="Ambush", agents=["Ilya"], fresh=True)["order"] == ["Orsk", "Ilya", "Thug 1"]
    game("encounter.remove", name="Ambush")
    game.refused("unknown_name", "encounter.start", name="Ambush")


def test_the_end_of_a_fight_ends_its_effects(game):
    game.fight()("evade", who="Mara", steps=3)
    game("aim", who="Mara", target="Orsk", weapon="rifle")
    game("fight.end")
    assert (game.threshold(), game.threshold("Orsk", "Mara")) == (3, 4)
