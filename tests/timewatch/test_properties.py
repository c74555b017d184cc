"""What holds whatever is played."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.timewatch.crew import Mission

seeded = settings(max_examples=80, deadline=None, derandomize=True, database=None)
agents = st.sampled_from(["Ada", "Bram", "Cleo"])
faces = st.integers(1, 6)
counts = st.integers(1, 3)


def commands(do, **fields):
    return st.fixed_dictionaries({"do": st.just(do), **fields})


award = commands("stitch.give", target=agents)
play = st.one_of(
    award,
    commands("stitch.give", target=agents, **{"as": agents}),
    commands("stitch.refresh", who=agents, ability=st.sampled_from(["Athletics", "Health"])),
    commands("stitch.boost", who=agents, count=counts),
    commands("stitch.reduce", who=agents, count=counts),
    commands("stitch.teamwork", who=agents, target=agents),
    commands("travel", who=agents, stitch=st.booleans()),
    commands("test", who=agents, ability=st.just("Athletics"), teamwork=st.lists(agents, max_size=2)),
    commands("attack", who=agents, target=agents, dice=st.lists(faces, min_size=2, max_size=2)),
    commands("harm", who=agents, amount=st.integers(3, 9)),
    commands("scene.end"),
    commands("operation.end"),
)


def cost_of(command):
    """By the price list, and not by asking the engine. A reduction is left out, since it may take less than asked."""
    prices = {"stitch.give": -1, "stitch.refresh": 1, "stitch.teamwork": 2, "stitch.boost": command.get("count")}
    return prices.get(command["do"], command.get("stitch", 0) + 2 * len(command.get("teamwork", [])))


@seeded
@given(
    st.integers(1, 4),
    st.integers(1, 5),
    st.lists(award, max_size=6),
    st.lists(st.tuples(play, st.booleans()), min_size=8, max_size=25),
)
def test_stitches_in_hands_and_bowl_always_add_up(per_player, limit, awards, steps):
    game = Mission(stitches_per_player=per_player, stitch_limit=limit)
    bowl = 3 * per_player - 3
    for command, regretted in [*((each, False) for each in awards), *steps]:
        health = game.pool(command.get("who", "Ada"), "Health")
        if game.table.send(command)["ok"]:
            if regretted:
                game("undo")
            elif command["do"] == "stitch.reduce":
                bowl += game.pool(command["who"], "Health") - health
            else:
                bowl += cost_of(command)
        shown = game("table.show")["stitches"]
        assert shown["bowl"] == bowl >= 0
        assert shown["bowl"] + sum(shown["held"].values()) == 3 * per_player
        assert all(0 <= held <= limit for held in shown["held"].values())


def wounded_before(health, asleep):
    game = Mission().fill_hands("Ada")
    game("pool.set", who="Ada", ability="Health", to=health)
    game("test.call", who="Ada", ability="Athletics")
    if asleep:
        game("condition", who="Ada", add=["unconscious"])
    return game


@settings(seeded, max_examples=150)
@given(st.integers(-11, 8), st.integers(1, 22), counts, st.booleans(), st.booleans())
def test_reducing_damage_by_n_equals_having_taken_n_less(health, damage, count, one_by_one, asleep):
    count = min(count, damage)
    reduced, lighter = wounded_before(health, asleep), wounded_before(health, asleep)
    reduced("harm", who="Ada", amount=damage)
    for step in [1] * count if one_by_one else [count]:
        reduced("stitch.reduce", who="Ada", count=step)
    lighter("harm", who="Ada", amount=damage - count)
    assert reduced.standing("Ada") == lighter.standing("Ada")
    assert reduced.stitches("Ada") == 3 - count


@settings(seeded, max_examples=150)
@given(st.integers(-3, 8), st.integers(3, 8), st.integers(1, 12), counts)
def test_so_does_reducing_the_first_of_two_wounds(health, first, second, count):
    reduced, lighter = wounded_before(health, False), wounded_before(health, False)
    for game, amount in ((reduced, first), (lighter, first - count)):
        game("harm", who="Ada", amount=amount)
        game("harm", who="Ada", amount=second)
    opening = reduced("table.show")["stitches"]["openings"][0]
    reduced("stitch.reduce", who="Ada", count=count, answers=opening["id"])
    assert wound_of(reduced, "Ada") == wound_of(lighter, "Ada")


def wound_of(game, who):
    sheet = game.show(who)
    return sheet["pools"]["Health"], sheet["wound"], "consciousness" in sheet["pending"]


@settings(seeded, max_examples=150)
@given(st.sampled_from(["Warlord", "Raider 1"]), st.integers(1, 10), st.integers(1, 3), counts, st.integers(0, 14))
def test_boosting_by_n_equals_having_rolled_n_more_whatever_wound_came_next(target, health, die, count, later):
    boosted, luckier = Mission().fill_hands("Ada"), Mission()
    for game, face in ((boosted, die), (luckier, die + count)):
        game("pool.set", who=target, ability="Health", to=health)
        game("attack", who="Ada", target=target, weapon="beam", dice=[6, face])
        game("harm", who=target, amount=later)
    boosted("stitch.boost", who="Ada", count=count)
    assert wound_of(boosted, target) == wound_of(luckier, target)
