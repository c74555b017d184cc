"""What players learn of a fight, real dice in one, and correcting an attack."""

from stakeout.rules.kernel.seat import Seat
from stakeout.views.combat.option_form import option_form_view


def test_a_player_gets_the_situations_modifiers_and_none_of_the_opponents_numbers(game):
    game("character.edit", who="Orsk", armor=2, modifiers=[{"reason": "uncanny speed", "value": 1}])
    game("scene.darkness", darkness="dark")
    game.fight()("evade", who="Orsk", steps=1)
    for reply in (
        game("threshold", as_="Mara", who="Mara", target="Orsk", weapon="pistol"),
        game.attack(6, 5, as_="Mara"),
    ):
        assert reply["breakdown"] == [{"reason": "dark at Close", "value": 1}]
        assert not reply.keys() & {"hit_threshold", "difficulty", "margin", "damage", "base"}
    assert (reply["hit"], reply["rolled_damage"]) == (True, 5)
    assert game.effects("Orsk", as_="Mara") == [
        {"kind": "evade", "label": "evasive maneuvers", "ends": "when Orsk's next turn starts"}
    ]
    game.refused("forbidden", "threshold", as_="Mara", who="Orsk", target="Mara")


def test_players_hear_that_an_opponent_hit_and_the_harm_but_not_its_dice(game):
    game.attack(2, 5, who="Orsk", target="Mara", spend=7)
    assert game.log(as_="Ilya")[-1] == "Orsk attacks Mara (pistol). Hit. Mara loses 5 Health."


def test_crossing_an_opponents_line_does_not_give_its_total_away(game):
    game.fight()("suppress", who="Orsk", weapon="smg", spend=3, dice=[4])
    run = game("cross", as_="Mara", who="Mara", line="Orsk", dice=[6, 2])
    assert (run["crossed"], run["damage"], run.keys() & {"difficulty", "margin"}) == (False, 2, set())


def test_a_hidden_combatant_is_nowhere_in_a_players_view_until_it_strikes(game):
    game("fight.start", order=["Mara", "Orsk", "Ilya"], hidden=["Orsk"])
    game.cannot_attack("unknown_name", as_="Mara")
    seen = game("turn.next", as_="Mara")
    assert (seen["turn"], seen["turn_id"], seen["order"]) == (None, None, ["Mara", "Ilya"])
    assert "Orsk" not in str(
        [game("table.show", as_="Mara"), game.log(as_="Mara"), game("options", as_="Mara", who="Mara")]
    )
    game.attack(1, who="Orsk", target="Mara")
    assert game("fight.show", as_="Mara")["turn"] == "Orsk"


def test_an_options_form_tells_nothing_of_the_other_sides_sealed_bid(game):
    game("chase.start", runner={"who": "Orsk"}, pursuer={"who": "Mara"})
    seat, forms = Seat("player", game.show("Mara")["id"]), []
    for spend in (0, 5):
        game("chase.bid", who="Orsk", spend=spend)
        forms.append(option_form_view(game.table.sight(seat), {"do": "chase.bid", "who": "Mara"}, {}))
        game("undo")
    assert forms[0] == forms[1]


def test_turn_ids_do_not_count_the_turns_of_the_hidden(game):
    game("fight.start", order=["Mara", "Orsk", "Ilya"], hidden=["Orsk"])
    assert game.turns(2)["turn_id"] == "fight1.turn2"


def test_in_timewatch_the_hidden_act_before_the_round_ends_whoever_is_picked(timewatch):
    timewatch("fight.start", order=["Mara", "Orsk"], hidden=["Orsk"])
    timewatch("turn.next", as_="Mara", to="Mara")
    assert timewatch("fight.show")["turn"] == "Orsk"


def test_real_dice_are_asked_for_one_at_a_time_and_hold_up_nothing(game):
    seat = Seat("player", game.show("Mara")["id"], real_dice=True)

    def send(do, **fields):
        reply = game.table.send({"do": do, "who": "Mara", **fields}, seat)
        assert reply["ok"], reply
        return game.show("Mara")["pending"]

    game.fight()
    assert send("attack", target="Orsk", weapon="smg") == ["die"]
    assert send("die", dice=[5]) == ["damage"]
    assert game.option("extra_shooting", as_="Mara")["available"]
    assert send("die", dice=[4]) == []
    assert send("autofire", targets=["Orsk"]) == ["damage"]
    assert send("die", dice=[2]) == []
    assert send("attack", target="Orsk", extra=True, dice=[1]) == []
    assert (game.spent("Orsk"), game.spent()) == ({"Health": 6}, {"Shooting": 7, "Stability": 1})


def test_a_miss_corrected_to_a_hit_deals_its_damage_and_can_be_followed_up(game):
    miss = game.fight().attack(2)
    assert game.amend(miss, spend=1, dice=[4])["damage"] == 4
    assert game.option("extra_shooting")["available"]
    game.amend(miss, modifier=-1)
    assert (game.spent("Orsk"), game.option("extra_shooting")["available"]) == ({}, False)


def test_correcting_an_old_attack_leaves_later_play_alone(game):
    first = game.fight().attack(3, 6)
    game.turns()
    game.attack(3, 2, who="Ilya")
    game.amend(first, damage=1)
    assert (game.spent("Orsk"), game("fight.show")["turn"]) == ({"Health": 3}, "Ilya")
    game("fight.end")
    game.amend(first, die=1)
    assert game.spent("Orsk") == {"Health": 2}


def test_correcting_a_throw_after_others_have_joined_keeps_them_in_the_fight(game):
    throw = game.fight("Mara", "Orsk", "Ilya").attack(3, weapon="fist", move="throw")
    game("fight.join", who="Thug 1")
    game.amend(throw, die=1)
    assert sorted(game("fight.show")["order"]) == ["Ilya", "Mara", "Orsk", "Thug 1"]
