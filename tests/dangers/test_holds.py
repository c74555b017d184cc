"""Disarming, grabbing, and training the fist."""

LUCK = {"reason": "luck", "value": -3}


def test_the_weapon_last_used_is_gone_until_a_turn_is_spent(game):
    game("fight.start", order=["Orsk", "Mara"])
    game("attack", who="Orsk", target="Mara", weapon="knife", dice=[1])
    game.turns(1)
    roll = game("attack", who="Mara", target="The porter", called_shot="held_object", dice=[6], as_="Mara")
    assert (game.health("Orsk"), game.tags("Orsk")) == (20, ["disarmed"])
    game.refused("not_allowed", "attack", who="Orsk", target="Mara", weapon="knife")
    assert game("attack", who="Orsk", target="Mara", dice=[1])["weapon"] == "SMG"
    game("amend", roll=roll["roll"], die=1)
    assert game.tags("Orsk") == []

    game("attack", who="Orsk", target="Mara", called_shot="held_object", spend=0, modifiers=[LUCK], dice=[6])
    game.turns(2)
    game.refused("not_allowed", "attack", who="Mara", target="The porter", weapon="pistol", as_="Mara")
    game("rearm", who="Mara", as_="Mara")
    game.refused("not_allowed", "attack", who="Mara", target="The porter", as_="Mara")
    assert game("attack", who="Mara", target="Orsk", dice=[1])["weapon"] == "pistol"


def test_bare_hands_cannot_be_disarmed_and_the_rule_can_be_switched_off(game):
    game("attack", who="Mara", target="Doc", called_shot="held_object", dice=[6])
    game("house_rules.set", rules={"option_disarm": False})
    assert game("attack", who="Mara", target="Orsk", called_shot="held_object", dice=[6])["hit"]
    assert (game.tags("Doc"), game.tags("Orsk")) == ([], [])


def test_the_grabbed_cannot_flee_until_they_match_the_total(game):
    game("fight.start", order=["Orsk", "Mara"])
    game("attack", who="Orsk", target="Mara", move="grab", spend=3, dice=[4])
    game.turns(1)
    assert (game.health(), game.tags()) == (12, ["grabbed"])
    game.refused("not_allowed", "flee", who="Mara")
    roll = game("grab.break", who="Mara", spend=2, dice=[4], as_="Mara")
    assert (roll["success"], "difficulty" in roll) == (False, False)
    game.refused("not_allowed", "grab.break", who="Mara", as_="Mara")
    game("amend", roll=roll["roll"], spend=3)
    assert game.tags() == []
    game("attack", who="Mara", target="Orsk", move="grab", dice=[6])
    game("condition", who="Mara", add=["unconscious"])
    assert game.tags("Orsk") == []


def test_hand_to_hand_8_allows_training_the_fist(game):
    game("character.edit", who="Mara", build_points=6)
    game("train", who="Mara", weapon="fist")
    assert game("attack", who="Mara", target="Orsk", weapon="fist", dice=[5, 4])["damage"] == 3
