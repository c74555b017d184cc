"""Tests and spends: making one, calling for one, helping with one, and continuing challenges."""

from typing import Literal

from stakeout.rules.characters.gear import gear_to_be_had
from stakeout.rules.condition.whereabouts import apart
from stakeout.rules.kernel.names import find
from stakeout.rules.kernel.sight import Sight
from stakeout.rules.testing.calls import usual_ability
from stakeout.rules.testing.spends import too_hurt_to_spend
from stakeout.views.characters.attendance import to_tick_view
from stakeout.views.characters.cast import options_view
from stakeout.views.characters.sheets import character_view
from stakeout.views.core.screens import ability_view, friends_calls_view, team_vitals_view
from stakeout.views.core.table import challenges_view, offers_view, owed_rolls_view
from stakeout.views.reference.abilities import about_view
from stakeout.views.testing.calls import incidents_view, watchers_view
from stakeout.web.panel import AT_THE_TABLE, Data, Fragment, Panel, Region
from stakeout.web.visit import Visit


def difficulties(sight: Sight) -> list[list[object]]:
    return [[named.value, named.value, named.name] for named in sight.rules.tests.named]


def names(characters: list[Data]) -> list[list[str]]:
    """Characters as the options of a list or a set of keys, with a note of who is away or in another year."""
    return [
        [each["name"], each["name"], "away" if each.get("away") else each.get("elsewhen", "")] for each in characters
    ]


def _within_reach(sight: Sight, name: str) -> list[list[str]]:
    """The other agents who are here tonight, and in the same year."""
    who = sight.character(name)
    near = {each.id for each in sight.agents() if each.id != who.id and not (each.away or apart(sight, who, each))}
    return names([agent for agent in team_vitals_view(sight) if agent["id"] in near])


def test(visit: Visit, who: str, ability: str) -> Data:
    sight = visit.sight
    roll = ability_view(sight, who, ability)
    for_gear = roll["ability"] == sight.rules.tests.gear_ability and not roll["call"]
    return {
        "roll": roll,
        "about": about_view(sight.rules, roll["ability"]),
        "too_hurt": too_hurt_to_spend(sight, sight.character(who)),
        "has_loss": roll["ability"] in sight.rules.at_stake,
        "incidents": incidents_view(sight),
        "difficulties": difficulties(sight),
        "usual": sight.rules.tests.difficulty,
        "friends": _within_reach(sight, who) if roll["agent"] else [],
        "gear": [each["label"] for each in gear_to_be_had(sight)] if for_gear else [],
        "teamwork": sight.rules.stitches is not None,
    }


def call(
    visit: Visit,
    kind: Literal["test", "toll", "challenge", "contest"] = "test",
    who: str = "",
    ability: str = "",
    difficulty: int | None = None,
    command: Data | None = None,
) -> Data:
    sight, rules = visit.sight, visit.sight.rules
    chosen = (command or {}) if kind == "test" else {}
    hints = {"incident": bool(chosen.get("preset")), "past": bool(chosen.get("past")), "spot": bool(chosen.get("spot"))}
    suggested = ability or usual_ability(sight, **hints)
    has_loss = chosen.get("ability", suggested) in rules.at_stake
    usual = {"toll": rules.tests.toll_difficulty, "challenge": rules.tests.challenge_difficulty}
    return {
        "kind": kind,
        "who": [who],
        "ticked": [who] if who else to_tick_view(sight),
        "ability": suggested,
        "agents": names(team_vitals_view(sight)),
        "opponents": options_view(sight),
        "abilities": [[name, name] for name in rules.abilities.all_general],
        "difficulties": difficulties(sight),
        "usual": usual.get(kind, rules.tests.difficulty) if difficulty is None else difficulty,
        "has_loss": has_loss,
        "incidents": [[it["key"], it["label"], it["loss"]] for it in incidents_view(sight) if has_loss],
        "watchers": watchers_view(sight),
        **hints,
        "known_stakes": rules.mind.known_stakes,
    }


def offer_help(visit: Visit, who: str, target: str = "", ability: str = "", command: Data | None = None) -> Data:
    sight, chosen = visit.sight, command or {}
    helper = character_view(sight, sight.agent(who))
    ability = str(chosen.get("ability", ability))
    return {
        "who": helper["name"],
        "target": target,
        "kind": chosen.get("kind", "assist"),
        "friends": _within_reach(sight, who),
        "abilities": [[name, f"{name} ({helper['pools'][name]})"] for name in sight.rules.abilities.all_general],
        "roll": ability_view(sight, who, ability) if ability else None,
        "teamwork": sight.rules.stitches is not None,
        "loss": sight.rules.tests.cooperation_loss,
        "cost": sight.rules.tests.piggyback_cost,
    }


def help_in_hand(sight: Sight) -> Data:
    """Offers that stand, and for a player with nothing to roll, the friends who could use one."""
    idle = not sight.seat.directs and not owed_rolls_view(sight)
    return {"offers": offers_view(sight), "calls": friends_calls_view(sight) if idle else []}


def roll_challenge(visit: Visit, name: str, who: str) -> Data:
    challenge = find(name, ((each["name"], each) for each in challenges_view(visit.sight)), "challenge")
    return {"challenge": challenge, "roll": ability_view(visit.sight, who, challenge["ability"])}


def challenges(sight: Sight) -> Data | None:
    standing = challenges_view(sight)
    return {"challenges": standing, "agents": names(team_vitals_view(sight))} if standing else None


PANEL = Panel(
    regions=[
        Region("help", ["director.rail", "phone.now"], "testing/offers.html", help_in_hand, order=60),
        Region("challenges", ["director.play", "phone.now", "display.play"], "testing/challenges.html", challenges, 70),
    ],
    fragments=[
        Fragment("test", "testing/test.html", test, AT_THE_TABLE),
        Fragment("call", "testing/call.html", call),
        Fragment("help", "testing/help.html", offer_help, AT_THE_TABLE),
        Fragment("challenge", "testing/challenge.html", roll_challenge, AT_THE_TABLE),
        Fragment("dice", "testing/dice.html", lambda _: {}, AT_THE_TABLE),
    ],
)
