"""Two campaigns that differ only in their secrets look the same from a player's seat.

Both are sent the same random commands. In the second, every secret value is twisted and further secret commands are
slipped in. A step whose outcome play itself would disclose differently, such as a hit in one and a miss in the other,
is passed over. After every other step, everything that a player or the shared display could be sent must match.
"""

import json
import os
import random
import re

import pytest

from stakeout import Refusal, Table
from stakeout.rules.chase.chase import Chase
from stakeout.rules.combat.fight import Fight
from stakeout.rules.kernel.arithmetic import FACES
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import VERBS
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.effects import conditions
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.seat import DIRECTOR, DISPLAY, Seat
from stakeout.web.catalogue import catalogue
from stakeout.web.drawing import draw_fragment, draw_regions
from stakeout.web.network import Network
from stakeout.web.panel import SCREEN_OF_ROLE
from stakeout.web.visit import Visit
from tests.properties.random_play import RandomPlay, cast

SEEDS = range(int(os.environ.get("STAKEOUT_SEEDS", 3)))
STEPS = 250
PETRA = Seat("player", "agent1")
TIMES = re.compile(r"\d{4}-\d\d-\d\dT[\d:+]+")
# The comparison is made from Petra's seat, so she keeps it and her name.
UNSEATING = ("character.retire", "character.edit")


def twisted(command, table):
    """The same command, with another value for whatever players may not know."""
    do, command = command["do"], dict(command)
    opponents = {each.name for each in table.sight().known() if not each.is_agent}
    by_opponent = isinstance(command.get("who"), str) and command["who"] in opponents
    if do == "npc.add":
        ratings = {name: rating + 1 for name, rating in command.get("ratings", {}).items()}
        command |= {"ratings": ratings | {"Preparedness": 5}, "notes": "twisted", "armor": 2, "hit_threshold": 4}
    elif do in ("test", "test.call", "challenge.start") and not command.get("open") and "difficulty" in command:
        known = str(command.get("ability")) == "Chronal Stability"
        command["difficulty"] += 0 if known else 1
    elif do in ("node.add", "response.fire", "scene.add", "operation.add", "encounter.save"):
        command["notes"] = "twisted"
    if by_opponent and do in ("test", "attack", "chase.bid", "contest.roll", "zero_sum.bid", "support", "suppress"):
        command["spend"] = command.get("spend", 0) + 1
    if by_opponent and do in ("evade", "feint", "reckless"):
        command["steps"] = command["steps"] % 3 + 1
    return command


def secret_commands(number):
    lurker, other = f"Lurker {number}a", f"Lurker {number}b"
    return [
        [{"do": "npc.add", "name": lurker}, {"do": "test", "who": lurker, "ability": "Athletics"}],
        [{"do": "npc.add", "name": lurker}, {"do": "harm", "who": lurker, "amount": 9}],
        [{"do": "npc.add", "name": lurker}, {"do": "test.call", "who": lurker, "ability": "Athletics"}],
        [{"do": "npc.add", "name": lurker}, {"do": "encounter.save", "name": lurker, "opponents": [lurker]}],
        [
            *(
                {"do": do, "name" if do == "npc.add" else "who": each}
                for each in (lurker, other)
                for do in ("npc.add", "npc.hide")
            ),
            {"do": "fight.start", "order": [lurker, other]},
            {"do": "attack", "who": lurker, "target": other},
            {"do": "turn.next", "who": lurker},
            {"do": "fight.leave", "who": lurker},
            {"do": "fight.leave", "who": other},
        ],
        [{"do": "test", "who": "Petra", "ability": "Athletics", "secret": True}],
        [{"do": "roll", "secret": True}, {"do": "undo"}],
        [{"do": "pool.set", "who": "Thug 1", "ability": "Disguise", "to": number % 9}],
        [{"do": "node.add", "name": f"Front {number}", "level": 1 + number % 6}],
        [{"do": "response.fire", "name": "Shadow Agent", "target": "Petra"}],
        [{"do": "trust.place", "as": "Osei", "who": "Osei", "target": "Petra", "points": 0}],
        [{"do": "operation.add", "name": f"Plan {number}"}],
    ]


def disclosed(table, seat, command, seed):
    """What play itself would let on if this command were played, worked out without the views. None if refused."""
    dice = random.Random(seed)
    play = Play(table.log.state, lambda: dice.choice(FACES), seat, table.log.now, table.log.tallies)
    try:
        run(play, command)
    except Refusal:
        return None
    seen = [who for who in play.all(Character) if who.in_play]
    names = {who.id: who.public_name for who in seen}
    heard = [roll for roll in play.settled.values() if roll.audience]
    return (
        [(who.public_name, who.wound, conditions(play, who), who.is_agent and who.pools) for who in seen],
        [(each.success, each.shown and each.total) for roll in heard for each in roll.attempts],
        [(roll.results.get("critical"), roll.results.get("overcome"), len(roll.injuries)) for roll in heard],
        [[names.get(each) for each in roll.results.get("singled_out", ())] for roll in heard],
        [[names.get(each) for each in (fight.turn, *fight.order)] for fight in play.all(Fight)],
        [
            (chase.lead, chase.outcome, names.get(chase.runner.who), names.get(chase.pursuer.who))
            for chase in play.all(Chase)
        ],
        [(event.kind, event.facts.get("wound")) for event in play.events if event.kind == "wound_changed"],
        [
            [who.rating(side.ability) >= 8 for side in (chase.runner, chase.pursuer) for who in [play.by_id(side.who)]]
            for chase in play.all(Chase)
        ],
    )


def queries(names):
    plain = [name for name, verb in VERBS.items() if verb.query and verb.needs_campaign]
    yield from ({"do": name} for name in plain if name != "rules.show")
    yield {"do": "options", "who": "Petra"}
    for do in ("test", "chase.bid", "contest.roll", "stability.test", "chase.escape"):
        yield {
            "do": "odds.preview",
            "command": {"do": do, "who": "Petra", **({"ability": "Athletics"} if do == "test" else {})},
        }
    for name in (*names, "Lurker", "Sabel"):
        attack = {"do": "attack", "who": "Petra", "target": name, "weapon": "pistol"}
        yield from ({"do": "show", "who": name}, attack | {"do": "threshold"})
        yield from ({"do": do, "command": attack} for do in ("preview", "odds.preview"))


def everything_sent(table, names, *, dialogs):
    sent = {}
    for seat in (PETRA, DISPLAY):
        visit = Visit(table, seat, "token", Network(0))
        for query in queries(names) if dialogs else ({"do": "table.show"}, {"do": "log.show", "limit": 5}):
            sent[seat.role, str(query)] = json.dumps(table.send(query, seat))
        for page in catalogue().pages_of(SCREEN_OF_ROLE[seat.role]) if dialogs else ():
            if page.when(visit.sight):
                drawn = draw_regions(catalogue().regions_of(page), visit, {"page": page.name})
                sent |= {(seat.role, name): html for name, html in drawn.items()}
        for fragment in catalogue().fragments.values() if dialogs else ():
            if seat.role in fragment.roles:
                attack = {"do": "attack", "who": "Petra", "target": names[0], "weapon": "pistol"}
                arguments = {"who": "Petra", "target": names[0], "ability": "Athletics", "command": attack}
                try:
                    sent[seat.role, "dialog", fragment.name] = str(draw_fragment(fragment, visit, arguments))
                except Refusal as refusal:
                    sent[seat.role, "dialog", fragment.name] = refusal.message
    return {key: TIMES.sub("", text) for key, text in sent.items()}


def counterpart(command, plain, twin):
    """The Director names log entries and opponents' owed rolls by ids that differ between the two campaigns."""
    if "entry" in command:
        return command | {"entry": twin["entries"].get(command["entry"], 1)}
    if owed := plain.sight().get(Owed, command.get("answers")):
        ids = [[each.id for each in table.sight().all(Owed) if alike(each, owed)] for table in (plain, twin["table"])]
        return command | {"answers": dict(zip(*ids, strict=False)).get(owed.id, "gone")}
    return command


def alike(one, other):
    return (one.who, one.label, one.secret) == (other.who, other.label, other.secret)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["nba", "timewatch"])
def test_players_cannot_tell_two_campaigns_apart(game, seed, caplog):
    plain, other = (Table.create(game=game, mode="mirror" if game == "nba" else None) for _ in range(2))
    twin = {"table": other, "entries": {}}
    for command in cast(game):
        assert plain.send(command)["ok"]
        assert other.send(twisted(command, other))["ok"]
    play, compared = RandomPlay(plain, seed, leave_out=UNSEATING), 0
    for step in range(STEPS):
        if step % 10 == 0:
            for extra in play.random.choice(secret_commands(step)):
                other.send(extra)
        seat, command = play.next()
        counter = twisted(counterpart(command, plain, twin), other) if seat == DIRECTOR else command
        pair = ((plain, command), (other, counter))
        outcomes = [disclosed(table, seat, each, step) for table, each in pair]
        if seat != DIRECTOR:
            assert (outcomes[0] is None) == (outcomes[1] is None), f"{command} is refused in only one"
        if outcomes[0] != outcomes[1] or (outcomes[0] is None and seat == DIRECTOR):
            continue
        replies = []
        for table, each in pair:
            table._dice = random.Random(step)
            replies.append(table.send(each, seat))
        twin["entries"][plain.log.length] = other.log.length
        assert seat == DIRECTOR or replies[0] == replies[1], command
        names = [each["name"] for each in plain.send({"do": "table.show"}, PETRA)["result"]["opponents"]][:2]
        views = [everything_sent(table, names or ["Thug 1"], dialogs=compared % 8 == 0) for table, _ in pair]
        differing = [key for key in views[0] | views[1] if views[0].get(key) != views[1].get(key)]
        assert not differing, (
            step,
            command,
            differing[0],
            *first_difference(*(each.get(differing[0], "") for each in views)),
        )
        compared += 1
    assert compared > STEPS // 8
    assert not caplog.records


def first_difference(one, other):
    at = next((n for n, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), 0)
    return one[max(0, at - 200) : at + 100], other[max(0, at - 200) : at + 100]
