"""Nothing is stuck, and no point is wasted."""

import pytest

from stakeout.rules.kernel.seat import DIRECTOR
from stakeout.views.harm.care import useful_points_view
from stakeout.web.first_rolls import send_from_a_screen
from stakeout.web.visit import Visit
from tests.playing import Game

ABLE = {"Athletics": 8, "Health": 8, "Shooting": 10, "Medic": 8}
LEAVING = [
    {"do": "harm", "who": "Bo", "amount": 30},
    {"do": "pool.set", "who": "Bo", "ability": "Health", "to": -12},
    {"do": "character.retire", "who": "Bo"},
]


def table(name="nba", more=None, **house_rules):
    game = Game(name, **house_rules)
    for agent in ("Ann", "Bo", "Cy"):
        game.agent(agent, ABLE | (more or {}))
    game.opponent("Orsk", ABLE)
    game("npc.reveal", who="Orsk")
    return game


def owed(game):
    return game("table.show")["owed"]


def on_screen(game, **command):
    return send_from_a_screen(Visit(game.table, DIRECTOR, "", None), command)


def test_a_player_makes_the_consciousness_roll_before_anything_else():
    game = table()
    game("harm", who="Ann", amount=9)
    for action in ({"do": "test", "ability": "Athletics"}, {"do": "spend", "ability": "Medic", "points": 1}):
        assert "Consciousness roll first" in game.refused("not_allowed", who="Ann", as_="Ann", **action)
    game("consciousness", who="Ann", as_="Ann", dice=[6])
    game("test", who="Ann", as_="Ann", ability="Athletics")


def test_the_directors_screen_rolls_first_for_an_opponent_and_asks_first_for_an_agent():
    game = table()
    game("harm", targets=["Ann", "Orsk"], amount=8)
    assert on_screen(game, do="test", who="Orsk", ability="Athletics")["ok"]
    [anns] = owed(game)
    assert on_screen(game, do="attack", who="Ann", target="Orsk")["owed"] == anns["id"]
    assert game("attack", who="Ann", target="Orsk")["total"]


@pytest.mark.parametrize("leaving", [*LEAVING, {"do": "condition", "who": "Bo", "add": ["unconscious"]}, None])
def test_a_zero_sum_contest_rolls_without_someone_who_is_gone(leaving):
    game = table()
    game("zero_sum.start", ability="Athletics")
    game("zero_sum.bid", who="Ann", spend=2, dice=[6])
    game("zero_sum.bid", who="Cy", dice=[1])
    story = game(**leaving or {"do": "test.withdraw", "answers": owed(game)[0]["id"]})["story"]
    assert (story[-1], game.pool("Ann", "Athletics")) == ("The gain falls to Ann.", 6)


@pytest.mark.parametrize("leaving", LEAVING)
def test_a_passenger_takes_over_from_a_leader_who_is_gone(leaving):
    game = table()
    game("chase.start", runner={"who": "Bo", "passengers": ["Cy"]}, pursuer={"who": "Orsk"})
    game(**leaving)
    game("chase.bid", who="Orsk")
    assert game("chase.bid", who="Cy", as_="Cy")["resolved"]


def test_a_chase_is_lost_with_its_runner_and_resumes_if_the_wound_never_was():
    game = table()
    game("chase.start", runner={"who": "Bo"}, pursuer={"who": "Orsk"})
    entry = game(**LEAVING[0])["entry"]
    assert game("table.show")["chases"][0]["outcome"] == "caught"
    game("amend", entry=entry, damage=1)
    assert game("chase.round")["resolved"]


@pytest.mark.parametrize("leaving", [*LEAVING, None])
def test_the_table_rolls_a_real_die_that_will_never_come(leaving):
    game = table()
    game("seat.dice", real=True)
    roll = game("test", who="Bo", ability="Athletics", spend=1)["roll"]
    game(**leaving or {"do": "test.withdraw", "answers": owed(game)[0]["id"]})
    assert (game.table.sight().past.roll(roll).waiting, owed(game)) == (False, [])


def test_each_real_die_is_listed_under_its_victim_or_names_its_target():
    game = table()
    game("seat.dice", real=True)
    game("harm", targets=["Ann", "Bo"], count=1, dice=[1])
    game("attack", who="Cy", target="Orsk", weapon="pistol", dice=[4])
    waiting = [(each["who"], each["label"]) for each in owed(game)]
    assert waiting == [("Bo", "Damage die"), ("Cy", "Damage die for attack on Orsk")]


@pytest.mark.parametrize("leaving", LEAVING)
def test_trust_in_someone_who_is_gone_can_be_placed_again(leaving):
    game = table(trust=True)
    game("trust.place", who="Ann", target="Bo", points=5)
    game(**leaving)
    game("trust.place", who="Ann", target="Cy", points=5)


def test_trust_on_a_next_roll_comes_back_only_if_that_roll_never_comes():
    game = table(trust=True)
    game("trust.place", who="Ann", target="Bo", points=2)
    game("trust.help", who="Bo", target="Ann", points=2)
    assert "Bo gets back 2 Trust." in game("scene.end")["story"]
    game("trust.help", who="Bo", target="Ann", points=2)
    game("attack", who="Ann", target="Orsk")
    game("scene.end")
    game.refused("insufficient_pool", "trust.help", who="Bo", target="Ann")


@pytest.mark.parametrize(("ending", "back"), [("test.withdraw", True), ("paradox", False)])
def test_paradox_prevention_comes_back_only_with_a_withdrawn_call(ending, back):
    game = table("timewatch", {"Paradox Prevention": 4})
    preset = next(key for key, each in game.table.sight().rules.time_travel.paradoxes.items() if each.prevention)
    game("paradox.call", who="Ann", preset=preset)
    game(ending, who="Ann")
    assert (game.pool("Ann", "Paradox Prevention") == 4) == back


def test_a_jump_in_comes_before_the_rest_of_a_mob_and_is_refunded_if_the_fight_ends():
    game = table()
    game.opponent("Thug", {"Health": 3}, kind="mook", count=3)
    mob = ["Thug 1", "Thug 2", "Thug 3"]
    game("fight.start", order=[*mob, "Ann", "Bo"])
    game("jump_in", who="Ann", pay="Athletics", wait=True)
    assert len(game("mob.attack", who=mob, targets=["Bo"], end_turn=True, dice=[1])["attacks"]) == 1
    assert game("table.show")["fights"][0]["turn"] == "Ann"
    game("jump_in", who="Bo", pay="Athletics", wait=True)
    game("fight.end")
    assert game.pool("Ann", "Athletics") < game.pool("Bo", "Athletics") == 8


def test_a_piggybacker_is_named_and_owes_no_roll_of_their_own():
    game = table()
    game("test.call", ability="Athletics")
    game("help.offer", who="Bo", target="Ann", kind="piggyback", ability="Athletics")
    assert "Bo pays 1 Athletics to follow Ann's lead." in game("test", who="Ann", ability="Athletics")["story"]
    assert [each["who"] for each in owed(game)] == ["Cy"]


def test_doing_two_things_hinders_no_owed_roll_and_lapses_with_the_next_rounds_test():
    game = table("timewatch")
    game("contest.start", quarries=["Ann"], pursuers=["Orsk"])
    game("contest.act", who="Ann")
    assert game("travel", who="Ann", dice=[6])["difficulty"] == 4
    for who in ("Ann", "Orsk", "Ann"):
        game("contest.roll", who=who, dice=[6])
    assert game("test", who="Ann", ability="Medic")["difficulty"] == 4


def test_the_mos_takes_no_spend_and_no_help():
    game = table()
    game("character.edit", who="Ann", mos="Shooting")
    game("help.offer", who="Bo", target="Ann", ability="Shooting", spend=3)
    game("test", who="Ann", ability="Shooting", spend=4, mos=True)
    game("session.end")
    game("attack", who="Ann", target="Orsk", weapon="pistol", spend=4, mos=True)
    assert game.pool("Ann", "Shooting") == game.pool("Bo", "Shooting") == 10


def test_a_reckless_attack_is_not_offered_after_the_attack():
    game = table()
    game("fight.start", order=["Ann", "Orsk"])
    game("attack", who="Ann", target="Orsk", dice=[1])
    assert not next(each for each in game("options", who="Ann")["options"] if each["option"] == "reckless")["available"]
    game.refused("not_allowed", "reckless", who="Ann", as_="Ann", target="Orsk", steps=1)


def test_care_is_offered_only_as_far_as_it_helps_and_a_healed_wound_cannot_be_reduced():
    game = table("timewatch")
    game("harm", who="Ann", amount=3)
    assert useful_points_view(game.table.sight(), "heal", "Bo") == {"Ann": 2}
    assert useful_points_view(game.table.sight(), "anchor", "Bo") == {}
    game("heal", who="Bo", target="Ann", points=2)
    game.refused("not_allowed", "stitch.reduce", who="Ann")


def test_a_contact_is_burned_after_its_roll():
    game = table(more={"Network": 5})
    game("contact.add", who="Ann", name="Anton", points=2)
    rolled = game("test", who="Ann", contact="Anton", spend=2)
    assert rolled["story"][-1] == "Anton is burned."


def test_the_log_keeps_a_guests_name():
    game = table()
    game("guest.invite", name="Sam")
    invited = game.log()[-1]
    game("agent.propose", guest="Sam", name="Vera")
    game("guest.accept", who="Sam")
    assert invited in game.log()


def test_no_thirty_first_agent_comes_back():
    game = table()
    game("character.retire", who="Bo")
    for number in range(28):
        game.agent(f"Agent {number}")
    game.refused("not_allowed", "character.restore", who="Bo")
