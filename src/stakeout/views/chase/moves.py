"""What the chase screens need beyond `chase.show`: the moves open to each member, and a chase as it would start."""

from stakeout.rules.characters.stage import on_stage
from stakeout.rules.chase.attacks import CHASE_FLOURISHES, attack_costs
from stakeout.rules.chase.chase import (
    ROLES,
    Chase,
    Role,
    chase_rules,
    chases_seen,
    leader,
    other,
    role_led_by,
    running_chase,
)
from stakeout.rules.chase.moves import use_action
from stakeout.rules.chase.pursuit import foes_left_behind, fugitives
from stakeout.rules.chase.ramming import who_rolls
from stakeout.rules.chase.rounds import held
from stakeout.rules.combat.actions import take_action
from stakeout.rules.combat.attack import require_fit_to_attack
from stakeout.rules.condition.fitness import first_roll, incapacity
from stakeout.rules.condition.pools import can_spend
from stakeout.rules.condition.spending import pay
from stakeout.rules.condition.whereabouts import those_there
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.views import View
from stakeout.views.characters.cast import at_hand
from stakeout.views.chase.chase import chase_view
from stakeout.views.chase.standing import escape_abilities
from stakeout.views.core.preview import cost_view, rehearse
from stakeout.views.harm.care import useful_points_view
from stakeout.views.rolls.roll import attempt_view


def live_chases_view(sight: Sight) -> list[View]:
    """Each chase, with a bid's limit and the legal moves for those members whom this seat plays."""
    views = []
    for chase in chases_seen(sight):
        view = chase_view(sight, chase)
        for role in ROLES if not chase.outcome else ():
            side, shown = chase.side(role), view[role]
            entries = {each["name"]: each for each in (shown, *shown["passengers"], *shown["piggyback"])}
            for who in filter(sight.plays, map(sight.by_id, side.members)):
                entries[sight.name(who)] |= {"mine": True, "moves": moves_view(sight, chase, role, who)}
            if shown.get("mine") and not view["waiting_for"] and shown["able"]:
                shown["most"] = can_spend(sight, leader(sight, chase, role), side.ability)
        views.append(view)
    return views


def moves_view(sight: Sight, chase: Chase, role: Role, who: Character) -> list[View]:
    """A move is offered if trying it is not refused. Those with a `dialog` need more than a tap."""
    side, rules = chase.side(role), chase_rules(sight)
    common = {"who": who.name, "chase": chase.id, "answers": chase.round_id}
    tries: list[View] = []

    def offer(do: str, label: str, effect: str, dialog: str = "", **fields: object) -> None:
        tries.append({"label": label, "effect": effect, "dialog": dialog, "command": {"do": do, **common, **fields}})

    if who.id == side.who:
        offer("chase.escape", "Sudden Escape", "one test to get away, or crash", "chase-escape")
        offer("chase.raise", "Raise", "both Difficulties +1")
        if not chase.swerved:
            offer("chase.swerve", "Swerve", f"no Speed, Lead change ×{rules.swerve_multiplier}")
            if others := swerve_abilities(sight, chase, who):
                offer("chase.swerve", "Swerve by a trick", "from another pool", "chase-swerve", pay=others[0])
        if who_rolls(sight, chase, role) == role:
            offer("chase.ram", "Ram", "gain Lead, or wreck them", "chase-ram")
        else:
            offer("chase.ram", "Ram", sight.rules.say("the agent rolls to dodge"), ask=True)
        if side.wheel_given:
            offer("chase.take_wheel", "Take the wheel back", "drive again", back=True)
        else:
            offer("chase.take_wheel", "Take the Wheel!", f"free attacks, Difficulty +{rules.wheel_difficulty}")
    for kind, (label, roles) in CHASE_FLOURISHES.items():
        if side.ability in sight.rules.roles.filled(*roles):
            spent = who.pool(side.ability) < who.rating(side.ability)
            effect = f"describe it, and refresh {rules.refresh}" if spent else "nothing to refresh yet"
            offer("flourish", label, effect, "chase-flourish", kind=kind, ability=side.ability)
    moves = _attack(sight, chase, role, who) + [move for each in tries if (move := _priced(sight, each))]
    return moves + ([] if sight.seat.directs or who.id == side.who else _along_for_the_ride(sight, chase, role, who))


def _along_for_the_ride(sight: Sight, chase: Chase, role: Role, who: Character) -> list[View]:
    """What else a player can do while someone else bids."""
    if incapacity(sight, who) or first_roll(sight, who):
        return []
    rules, ability, driver = sight.rules, chase.side(role).ability, leader(sight, chase, role)
    moves: list[View] = []

    def offer(label: str, pool: str, effect: str, dialog: str, **arguments: str) -> None:
        moves.append({"label": label, "cost": [pool], "effect": effect, "dialog": dialog, "arguments": arguments})

    if driver.is_agent and can_spend(sight, who, ability) > rules.tests.cooperation_loss:
        helping = {"who": who.name, "target": driver.name, "ability": ability}
        offer(f"Help {driver.name}", ability, "add to the next roll", "help", **helping)
    medic = rules.harm.medic
    if medic and can_spend(sight, who, medic) and (aboard := _patients(sight, chase, role, who)):
        offer("First aid", medic, "patch up someone aboard", "heal", target=aboard[0])
    offer("Something else", "Any ability", "navigate, jam, throw something out", "pick-ability", who=who.name)
    return moves


def _patients(sight: Sight, chase: Chase, role: Role, medic: Character) -> list[str]:
    helped = useful_points_view(sight, "heal", medic.name)
    return [sight.name(each) for each in map(sight.by_id, chase.side(role).members) if helped.get(sight.name(each))]


def swerve_abilities(sight: Sight, chase: Chase, who: Character) -> list[str]:
    """The other pools that could pay for a Swerve, the fullest first."""
    own, cost = chase.side(role_led_by(sight, chase, who)).ability, chase_rules(sight).swerve_cost
    return [each for each in escape_abilities(sight, who) if each != own and can_spend(sight, who, each) >= cost]


def _attack(sight: Sight, chase: Chase, role: Role, who: Character) -> list[View]:
    """The attack form has the weapons and the options, so this asks only for an action left and the price."""
    costs, trial = attack_costs(sight, chase, who), Play.rehearsal(sight)
    try:
        require_fit_to_attack(trial, who)
        use_action(trial, chase, who)
        for pool, points in costs:
            pay(trial, who, pool, points)
    except Refusal:
        return []
    rival = leader(sight, chase, other(role))
    arguments = {"who": who.name} | ({"target": sight.name(rival)} if sight.knows_of(rival) else {})
    effect = f"Hit Threshold +{chase_rules(sight).attack_threshold}"
    return [{"label": "Attack", "effect": effect, "dialog": "attack", "arguments": arguments, "cost": _price(trial)}]


def contest_attack_view(sight: Sight, who: Character, rivals: list[View]) -> View | None:
    """The first of the other side who is still in, if this contestant has an action left to attack them with."""
    trial = Play.rehearsal(sight)
    try:
        require_fit_to_attack(trial, who)
        take_action(trial, who, attacking=True)
    except Refusal:
        return None
    return next(({"target": each["name"]} for each in rivals if not each["out"]), None)


def _price(trial: Play) -> list[str]:
    return [f"{each['points']} {each['pool']}" for each in cost_view(trial)]


def _priced(sight: Sight, move: View) -> View | None:
    try:
        trial = rehearse(sight, move["command"] | ({"phrase": "…"} if "kind" in move["command"] else {}))
    except Refusal:
        return None
    return move | {"cost": _price(trial)}


def staked_roll_view(sight: Sight, command: View) -> View:
    """A ram or a Sudden Escape up to its die: what it is against, and the most that is left to spend on it."""
    require(command.get("do") in ("chase.ram", "chase.escape"), "That is not a ram or a Sudden Escape.", "invalid")
    trial = rehearse(sight, {key: value for key, value in command.items() if key not in ("spend", "mos")})
    roll = next((roll for roll in trial.settled.values()), None)
    if roll is None:
        raise Refusal("invalid", "That move has no roll yet.")
    who, ability = trial.by_id(roll.attempt.who), roll.attempt.ability
    return {
        **attempt_view(trial, roll, roll.attempt),
        "most": can_spend(trial, who, ability) - held(trial, who, ability),
        "cost": _price(trial),
    }


def opening_view(sight: Sight, command: View) -> View:
    """The chase that a chase.start would begin."""
    require(command.get("do") == "chase.start", "That does not start a chase.", "invalid")
    trial = rehearse(sight, command)
    return chase_view(trial, list(trial.all(Chase))[-1])


def fugitives_view(sight: Sight) -> View | None:
    """For the Director: who has fled a fight, and who could go after them."""
    quarries = fugitives(sight) if sight.seat.directs else []
    if foes := foes_left_behind(sight, quarries):
        return {"quarries": [who.name for who in quarries], "foes": [who.name for who in foes]}
    return None


def candidates_view(sight: Sight) -> list[View]:
    """Everyone who could be put in a chase or a contest, agents first, as options for the Director's forms."""
    able, there = [each for each in sight.known() if not incapacity(sight, each)], those_there(sight)
    near = at_hand(sight)
    return [
        {"id": each.name, "name": each.name, "agent": each.is_agent, "free": not running_chase(sight, each)}
        | {"near": each.id in near}
        for each in sorted(
            able,
            key=lambda each: (
                not each.is_agent,
                each not in there,
                not on_stage(sight, each),
                each.id not in near,
                not each.in_play,
            ),
        )
    ]
