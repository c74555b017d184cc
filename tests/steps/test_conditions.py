"""The table of conditions, and weaknesses."""


def test_a_row_has_a_penalty_and_a_threshold_and_stays_until_removed(game):
    game.define(Anaemic={"penalty": 1, "threshold": -1})
    game("condition", who="Mara", add=["ANAEMIC"])
    game("operation.end")
    assert (game.conditions("Mara"), game.threshold(), game.threshold("Orsk", "Mara")) == (["Anaemic"], 4, 3)


def test_a_built_in_row_can_be_changed_and_a_new_one_made_by_name(game):
    game.define(Surprised={"penalty": 3})
    game.refused("invalid", "condition", who="Mara", add=["Soaked"])
    game("condition", who="Mara", add=["surprised", "Soaked"], new=True)
    game("condition", who="Ilya", add=["soaked"])
    assert (game.threshold(), game.conditions("Ilya")) == (6, ["Soaked"])


def test_a_skipped_turn_runs_its_steps_and_counts(game):
    game.define(Frozen={"cannot_act": True, "each_turn": [{"harm": 1}]})
    game.give({"condition": "frozen", "lasts": 2})
    game.fight("Countess", "Mara", "Ilya").use("Mara")
    assert "Frozen" in game.cannot_attack()
    assert [game.turns()["turn"] for _ in range(5)] == ["Ilya", "Countess", "Ilya", "Countess", "Mara"]
    assert (game.health("Mara"), game.conditions("Mara")) == (10, [])


def test_the_helpless_still_answer_calls_and_take_the_way_out(game):
    game.define(Webbed={"cannot_act": True, "way_out": {"test": "Athletics", "difficulty": 5}})
    game.give({"condition": "Webbed"}, {"test": "Stability"})
    game.use("Mara")
    game.refused("not_allowed", "test", who="Mara", ability="Athletics")
    game("test", who="Mara", ability="Stability", as_="Mara")
    roll = game("condition.escape", who="Mara", name="webbed", dice=[4], as_="Mara")
    assert game.conditions("Mara") == ["Webbed"]
    game.amend(roll, modifier=1)
    assert game.conditions("Mara") == []


def test_the_clock_runs_steps_after_so_long_and_then_every_so_often(game):
    choke = {"lose": 1, "ability": "Athletics", "otherwise": [{"harm": 1}]}
    game.define(Choking={"clock": {"after": 120, "every": 10, "does": [choke]}})
    game("condition", who="Ilya", add=["Choking"])
    spent = [game("time.pass", minutes=1) and game.spent("Ilya") for _ in range(4)]
    assert spent == [{}, {"Athletics": 1}, {"Athletics": 7}, {"Athletics": 7, "Health": 6}]


def test_outside_a_fight_the_director_runs_a_turn(game):
    game.give({"condition": "venom-sick", "lasts": 2}, modifier=1)
    game.use("Mara")
    game("turn.ongoing", who="Mara")
    game("turn.ongoing", who="Mara")
    game.refused("not_allowed", "turn.ongoing", who="Mara")
    assert (game.health("Mara"), game.threshold(target="Countess")) == (10, 4)
    game("scene.end")
    assert game.threshold(target="Countess") == 3


def test_a_hidden_condition_is_never_named_even_to_its_bearer(game):
    game.define(
        Infected={"hidden": True, "penalty": 1, "threshold": -1, "cannot_act": True, "each_turn": [{"harm": 1}]},
        Bitten={"each_turn": [{"condition": "Infected", "lasts": 1}]},
    )
    game("condition", who="Mara", add=["Bitten", "Infected"])
    game.fight("Ilya", "Mara", "Orsk").turns(3)
    game.attack(6, 1, who="Orsk", target="Mara")
    assert (game.conditions("Mara", as_="Mara"), game.conditions("Mara")) == (["Bitten"], ["Bitten", "Infected"])
    told = game.cannot_attack(as_="Mara") + game.told_to("Mara")
    told += game.refused("unknown_name", "condition.escape", who="Mara", name="Infecte", as_="Mara")
    game.define(Bitten=False, Infected=False)
    told += game.told_to("Mara")
    game("condition", who="Mara", remove=["Infected"])
    assert "Infected" not in told + game.told_to("Mara")


def test_a_failed_dread_costs_the_next_turn_unless_it_has_steps(game):
    weaknesses = [{"name": "Mirrors", "kind": "dread"}, {"name": "Salt", "kind": "block", "does": [{"harm": 2}]}]
    game("monster.edit", who="Countess", weaknesses=[*weaknesses, "Native soil"])
    game.fight("Mara", "Countess", "Ilya")
    game("monster.expose", who="Countess", name="Salt", dice=[5])
    assert (game.health("Countess"), game.turns()["turn"]) == (12, "Countess")
    game("monster.expose", who="Countess", name="Mirrors", dice=[5])
    assert [game.turns()["turn"] for _ in range(5)] == ["Ilya", "Mara", "Ilya", "Mara", "Countess"]
    assert "die" not in game("monster.expose", who="Countess", name="Native soil")
    assert not [name for name in ("Mirrors", "Salt", "Native soil") if name in game.told_to("Mara")]


def test_an_ongoing_bane_counts_once_and_ends_with_the_scene(game):
    game("monster.edit", who="Countess", weaknesses=["Sunlight"])
    game("monster.expose", who="Countess", name="sunlight")
    game("monster.expose", who="Countess", name="sunlight")
    game.fight("Countess", "Mara")
    assert game.health("Countess") == 5
    assert "unlight" not in game.told_to("Mara")
    game("scene.end")
    game.fight("Countess", "Mara")
    assert game.health("Countess") == 5
