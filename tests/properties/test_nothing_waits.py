"""Whatever is played, and whoever dies or leaves in the middle of it, nothing waits for what cannot come."""

import os

import pytest

from stakeout.rules.chase.chase import ROLES, Chase, leader
from stakeout.rules.chase.contest import BUSY, running_contest
from stakeout.rules.combat.fight import Fight
from stakeout.rules.condition.fitness import first_roll, incapacity, is_gone
from stakeout.rules.conspiracy.trust import Trust
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.deposit import Deposit
from stakeout.rules.kernel.effects import Effect
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.testing.help import Offer
from stakeout.rules.testing.zero_sum import ZeroSum
from tests.playing import Game
from tests.properties.random_play import RandomPlay, cast

OFTEN = {"zero_sum.start", "zero_sum.bid", "chase.start", "contest.start", "contest.act", "trust.place", "trust.help"}
OFTEN |= {"help.offer", "paradox.call", "test.call", "harm", "jump_in"}


def check(sight, rolls):
    gone = {each.id for each in sight.all(Character) if is_gone(sight, each)}
    owed, effects = list(sight.all(Owed)), list(sight.all(Effect))
    assert gone.isdisjoint(each.who for each in owed)
    assert gone.isdisjoint(who for each in sight.all(Offer) for who in (each.who, each.target))
    assert gone.isdisjoint(each.holder for each in sight.all(Trust))
    assert {each.id for each in sight.all(ZeroSum)} <= {each.stakes.get("contest") for each in owed}
    assert {each for each in rolls if sight.past.roll(each).waiting} <= {each.stakes.get("roll") for each in owed}
    for chase in sight.all(Chase):
        assert chase.outcome or not any(incapacity(sight, leader(sight, chase, role)) for role in ROLES)
    assert all(running_contest(sight, sight.by_id(each.holder)) for each in effects if each.kind == BUSY)
    jumps = {f"{who}.jump" for fight in sight.all(Fight) for who in fight.jumping}
    assert {each.bought for each in sight.all(Deposit)} <= jumps | {each.id for each in (*owed, *effects)}


@pytest.mark.parametrize("seed", range(int(os.environ.get("STAKEOUT_SEEDS", 2))))
@pytest.mark.parametrize("name", ["nba", "timewatch"])
def test_nothing_waits_on_someone_who_is_gone(name, seed):
    game = Game(name, **({"trust": True} if name == "nba" else {}))
    for command in cast(name):
        game.table.send(command)
    play, rolls, departures = RandomPlay(game.table, seed), set(), 0
    play.weights = [10 if verb in OFTEN else weight for verb, weight in zip(play.verbs, play.weights, strict=True)]
    for step in range(400):
        before = game.table.sight()
        seat, command = play.next()
        who = play.random.choice(list(before.all(Character)))
        if step % 8 == 0:
            withdrawals = [{"do": "test.withdraw", "answers": each.id} for each in before.all(Owed)][:1]
            ways = [{"do": "harm", "who": who.name, "amount": 40}, {"do": "character.retire", "who": who.name}]
            departures += game.table.send(play.random.choice(ways + withdrawals))["ok"]
        elif step % 8 == 4:
            game("seat.dice", real=play.random.random() < 0.3)
            for each in before.all(Character):
                if is_gone(before, each):
                    game.table.send({"do": "character.restore" if each.retired else "revive", "who": each.name})
        elif (reply := game.table.send(command, seat))["ok"] and seat.agent and "die" in reply["result"]:
            acted = command["do"] in ("attack", "test", "flee", "support", "contest.roll", "travel")
            assert not (acted and first_roll(before, before.by_id(seat.agent))), command
        sight = game.table.sight()
        rolls |= {roll.id for roll in sight.past.to_undo().rolls if roll.waiting}
        check(sight, rolls)
    assert departures > 20
