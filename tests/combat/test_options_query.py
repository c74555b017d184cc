"""What a character may do now, and switching options off."""

import pytest

from tests.combat.arena import Arena

OPTIONS = Arena().table.sight().rules.combat.options
OPENING = {
    "autofire": {"weapon": "smg"},
    "extra_shooting": {"weapon": "pistol"},
    "extra_melee": {"weapon": "knife"},
    "finish": {"called_shot": "gut"},
}
CHOSEN = [name for name in OPTIONS if name not in ("critical_hit", "multiple_targets")]


def ready_for(name, **house_rules):
    game = Arena(**house_rules)
    game("character.edit", who="Mara", build_points=6)
    game.set("Orsk", "Health", 0)
    game.fight(*(("Orsk", "Ilya", "Mara") if name == "jump_in" else ("Mara", "Ilya", "Orsk", "Thug 1")))
    if name in OPENING:
        game.attack(5, 1, **OPENING[name])
    return game


@pytest.mark.parametrize("name", CHOSEN)
def test_an_offered_option_works_at_the_price_shown(name):
    game = ready_for(name)
    offer = game.option(name, as_="Mara")
    assert offer["available"], offer["reason"]
    game(**offer["command"], as_="Mara", dice=[6, 1, 6, 1])
    paid = game.spent() | ({} if game.show("Mara")["build_points"] else {"build points": 6})
    assert paid == {each["pool"]: each["points"] for each in offer["cost"]}


@pytest.mark.parametrize("name", sorted(set(CHOSEN) - {"disarm"}))  # without which a held object can still be hit
def test_a_house_rule_switches_an_option_off(name):
    game = ready_for(name)
    command = game.option(name)["command"]
    game("house_rules.set", rules={f"option_{name}": False})
    assert "switched off" in game.refused("not_allowed", **command)
    assert "switched off" in game.option(name)["reason"]


def test_the_passive_options_switch_off_too():
    game = Arena(option_critical_hit=False, option_multiple_targets=False)
    assert not game.attack(6, spend=5)["critical"]
    game.cannot_attack(target="Thug 1", extra=True)


@pytest.mark.parametrize("name", sorted(set(CHOSEN) - {"flee", "grab", "grenade"}))
def test_timewatch_has_none_of_them(name, timewatch):
    command = ready_for(name).option(name)["command"]
    command |= {"weapon": "rifle"} if "rifle" in command.get("weapon", "") else {}
    timewatch.fight("Mara", "Ilya", "Orsk", "Thug 1").refused("not_allowed", **command)


def test_the_rest_come_with_the_reason(game):
    game.fight()
    game.set("Mara", "Athletics", 1)
    reasons = [
        game.option("sniping", "Ilya"),
        game.option("evade"),
        game.option("autofire"),
        game.option("feint", "Ilya", as_="Ilya"),
    ]
    assert [(each["code"], each["reason"]) for each in reasons] == [
        ("rating_too_low", "Sniping needs Shooting 8+, and Ilya has 7."),
        ("insufficient_pool", "Mara has 1 Athletics left, and this needs 2."),
        ("not_allowed", "This follows a hit."),
        ("not_allowed", "It is not Ilya's turn."),
    ]
    game.refused("forbidden", "options", as_="Ilya", who="Mara")


def test_threshold_gives_the_price_and_pays_nothing(game):
    game.attack(3, 1, weapon="smg")
    answer = game("threshold", who="Mara", target="Orsk", extra=True, autofire=["Orsk"])
    assert [tuple(each.values()) for each in answer["cost"]] == [
        ("Shooting", 4, False),
        ("Stability", 1, False),
        ("Shooting", 3, True),
    ]
    assert game.spent() == {}
