"""An index gives what looking through the whole table gives, whatever has been done to the table."""

import pickle
import random

from stakeout.rules.casework.dossier import Clue
from stakeout.rules.kernel import changes
from stakeout.rules.kernel.state import EMPTY


def test_an_index_follows_records_that_are_added_changed_and_removed():
    dice, states = random.Random(1), [EMPTY]
    for _ in range(1500):
        before = dice.choice(states[-3:])
        clue = Clue(f"clue{dice.randrange(120)}", dice.choice("ab"), dice.choice("xyz"), cost=dice.randrange(9))
        state = before.remove(clue) if dice.random() < 0.1 else before.put(clue)
        states.append(state)
        for each in (state, before):
            by, value = dice.choice([("name", "a"), ("scene", "x"), ("scene", "y"), ("scene", "none"), ("id", clue.id)])
            assert list(each.where(Clue, by, value)) == [it for it in each.all(Clue) if getattr(it, by) == value]
        earlier = dice.choice(states[-8:])
        again = changes.apply(earlier, changes.between(earlier, state, keeping_order=True))
        assert list(again.all(Clue)) == list(state.all(Clue))
    assert len(state.table(Clue)) > 80
    assert pickle.loads(pickle.dumps(state)).where(Clue, "name", "b") == state.where(Clue, "name", "b")
