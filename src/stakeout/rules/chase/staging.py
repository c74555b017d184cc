"""Starting a thriller chase, changing it as it runs, and ending it."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from stakeout.rules.characters.roster import come_into_play
from stakeout.rules.chase.breaking_off import break_off
from stakeout.rules.chase.chase import (
    ROLES,
    Chase,
    InChase,
    Role,
    Side,
    Terrain,
    awaited,
    chase_rules,
    find_chase,
    leader,
    out_of_sight,
    put_side,
)
from stakeout.rules.chase.rounds import Bidding, reopen_bids, roll_if_both_have_bid
from stakeout.rules.chase.terms import bonuses, chase_ability, starting_lead
from stakeout.rules.condition.fitness import incapacity, require_able
from stakeout.rules.kernel.character import Character
from stakeout.rules.kernel.command import (
    Command,
    Difficulty,
    Fields,
    Modifier,
    Name,
    Names,
    OptionalName,
    Points,
    command,
)
from stakeout.rules.kernel.events import NOBODY, TABLE
from stakeout.rules.kernel.moments import character_leaves, play_moves_on, scene_ends
from stakeout.rules.kernel.names import find_name
from stakeout.rules.kernel.owed import Owed
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import require

Goal = Annotated[int, Field(ge=2, le=99)]


class SideChange(Fields):
    """A `vehicle` from the list gives the ability, Speed, Maneuver and weight that are left out; "" is on foot."""

    who: Name | None = None
    vehicle: OptionalName | None = None
    ability: Name | None = None
    speed: Modifier | None = None
    maneuver: Modifier | None = None
    weight: Points | None = None
    passengers: Names | None = None
    piggyback: Names | None = None
    pattern: Annotated[list[Points], Field(max_length=30)] | None = None


class NewSide(SideChange):
    who: Name


class Setting(Fields):
    terrain: Terrain | None = None
    goal: Goal | None = None
    lead: Points | None = None
    difficulty: Difficulty | None = None
    faster: Role | None = None
    nimbler: Role | None = None
    crash_modifier: Modifier | None = None


class StartChase(Setting, Command):
    name: OptionalName = ""
    runner: NewSide
    pursuer: NewSide
    leave_fights: bool = False


@command("chase.start")
def start_chase(play: Play, order: StartChase) -> Chase:
    """Begin a thriller chase. `faster` and `nimbler` name a side where the ratings tie.

    Each side has a leader (`who`), and may have `passengers`, others who `piggyback`, and a `pattern` of bids.
    With `leave_fights`, they all step out of any fight that they are in.
    """
    return begin_chase(play, planned_chase(play, order), order.leave_fights)


def planned_chase(play: Play, order: StartChase) -> Chase:
    rules = chase_rules(play)
    runner, pursuer = (
        _changed_side(play, Side("", play.rules.roles.athletics), fields) for fields in (order.runner, order.pursuer)
    )
    chase = Chase(
        "", runner, pursuer, 0, rules.goal, rules.difficulty, crash_modifier=rules.crash_modifier, name=order.name
    )
    chase = chase.but(**{name: getattr(order, name) for name in Setting.model_fields if order.given(name)})
    chase = chase if order.given("lead") else chase.but(lead=starting_lead(chase))
    require(0 < chase.lead < chase.goal, f"The Lead must start between 1 and {chase.goal - 1}.", "invalid")
    _require_each_once(chase)
    return chase


def begin_chase(play: Play, chase: Chase, leave_fights: bool) -> Chase:
    for role in ROLES:
        require_able(play, leader(play, chase, role))
    members = _gather(play, chase)
    break_off(play, members, leave_fights)
    unseen = out_of_sight(play, members)
    chase = play.put(chase.but(id=play.new_id("unseen_chase" if unseen else "chase"), secret=unseen))
    play.tell(
        "chase_started",
        runner=leader(play, chase, "runner"),
        pursuer=leader(play, chase, "pursuer"),
        terrain=chase.terrain,
        lead=chase.lead,
        goal=chase.goal,
        audience=NOBODY if unseen else TABLE,
    )
    return chase


def _changed_side(play: Play, side: Side, fields: SideChange) -> Side:
    changes: dict[str, Any] = {}
    if fields.vehicle:
        vehicles = chase_rules(play).vehicles
        name = find_name(fields.vehicle, vehicles, "vehicle")
        changes = {"vehicle": name, **vehicles[name].model_dump()}
    elif fields.vehicle == "" or (
        fields.ability and play.general_ability(fields.ability) == play.rules.roles.athletics != side.ability
    ):
        changes = {
            "vehicle": "",
            "ability": play.rules.roles.athletics,
            "speed": 0,
            "maneuver": 0,
            "weight": 0,
            "wheel_given": False,
        }
    changes |= {name: getattr(fields, name) for name in ("speed", "maneuver", "weight") if fields.given(name)}
    changes["ability"] = chase_ability(play, fields.ability or changes.get("ability", side.ability))
    if fields.who and (who := require_able(play, play.character(fields.who)).id) != side.who:
        side = _led_by(side, who)
    for group in ("passengers", "piggyback"):
        if fields.given(group):
            changes[group] = tuple(each.id for each in play.characters(getattr(fields, group)))
    if fields.pattern is not None:
        changes["pattern"] = tuple(fields.pattern)
    side = replace(side, **changes)
    require(not (side.pattern and play.by_id(side.who).is_agent), "Only an opponent bids from a pattern.", "invalid")
    return side


def _led_by(side: Side, who: str) -> Side:
    passengers, piggyback = (
        tuple(side.who if each == who else each for each in group) for group in (side.passengers, side.piggyback)
    )
    return replace(side, who=who, wheel_given=False, pattern=(), passengers=passengers, piggyback=piggyback)


def _require_each_once(chase: Chase) -> None:
    require(len(set(chase.members)) == len(chase.members), "Someone is named twice in the chase.", "invalid")


def _gather(play: Play, chase: Chase) -> list[Character]:
    """Bring the members into play. A finished chase that one of them was in is cleared away."""
    for earlier in list(play.all(Chase)):
        shared = [each for each in chase.members if each in earlier.members and earlier.id != chase.id]
        if shared:
            require(earlier.outcome, f"{play.by_id(shared[0]).name} is in a chase already. End that one first.")
            clear_away(play, earlier)
    return [come_into_play(play, play.by_id(each)) for each in chase.members]


class ChangeChase(Setting, InChase):
    runner: SideChange | None = None
    pursuer: SideChange | None = None
    hazard: Difficulty | None = None


@command("chase.set")
def change_chase(play: Play, order: ChangeChase) -> Bidding:
    """Change anything that chase.start sets, or give the next round a `hazard`: a Difficulty for that round alone.

    A null `hazard`, `faster` or `nimbler` takes it away. Changing the terms of the roll reopens the bids.
    """
    was = find_chase(play, order)
    named = [name for name in (*Setting.model_fields, "hazard") if name in order.model_fields_set]
    nullable = ("hazard", "faster", "nimbler")
    chase = was.but(**{name: getattr(order, name) for name in named if order.given(name) or name in nullable})
    require(
        not was.outcome or was.down or order.given("lead"),
        "That chase is over. Set its Lead to take it up again.",
        field="lead",
    )
    require(chase.lead <= chase.goal, f"The Lead cannot be past the goal of {chase.goal}.", "invalid")
    chase = play.put(chase.but(crashed=None, slipped_away=False, down=None))
    for role in ROLES:
        if fields := getattr(order, role):
            chase = put_side(play, chase, role, _changed_side(play, chase.side(role), fields))
    _require_each_once(chase)
    _gather(play, chase)
    _tell_changes(play, was, chase)
    if _terms(play, chase) != _terms(play, was):
        if chase.bids:
            play.tell("chase_bids_reopened")
        chase = reopen_bids(play, chase)
    if chase.outcome or any(chase.side(role).who != was.side(role).who for role in ROLES):
        _excuse_dodges(play, chase)
    able = not any(incapacity(play, leader(play, chase, role)) for role in ROLES)
    ready = able and not chase.outcome and not awaited(play, chase)
    return Bidding(chase, roll_if_both_have_bid(play, chase) if ready else None)


def _terms(play: Play, chase: Chase) -> list[object]:
    """What a bid is made on. It is all public, so reopening the bids gives no secret away."""
    sides = [(chase.side(role).who, chase.side(role).ability, bonuses(play, chase, role)) for role in ROLES]
    return [sides, chase.terrain, chase.difficulty, chase.hazard]


def _tell_changes(play: Play, was: Chase, chase: Chase) -> None:
    told = len(play.events)
    for name in ("terrain", "goal", "lead", "difficulty", "hazard"):
        if getattr(chase, name) != getattr(was, name):
            play.tell("chase_changed", what=name, to=getattr(chase, name))
    for role in ROLES:
        old, new = was.side(role), chase.side(role)
        if (old.who, old.ability, old.vehicle) != (new.who, new.ability, new.vehicle):
            who = leader(play, chase, role)
            play.tell("chase_side_changed", who=who, role=role, ability=new.ability, vehicle=new.vehicle)
    if len(play.events) == told:
        play.tell("chase_adjusted", audience=NOBODY)


@command("chase.end")
def end_chase(play: Play, order: InChase) -> Chase:
    """Clear a chase from the table, whether or not it has been decided."""
    chase = find_chase(play, order)
    play.tell("chase_ended")
    clear_away(play, chase)
    return chase


def clear_away(play: Play, chase: Chase) -> None:
    _excuse_dodges(play, chase)
    play.remove(chase)


def _excuse_dodges(play: Play, chase: Chase) -> None:
    play.remove(*(owed for owed in play.all(Owed) if owed.stakes.get("chase") == chase.id))


@scene_ends
def _chases_end(play: Play) -> None:
    play.remove(*play.all(Chase))


def _hand_over(play: Play, chase: Chase, role: Role) -> Chase | None:
    """The first of a side who can go on takes the lead, and its old leader becomes one of those carried."""
    others = (play.by_id(each) for each in chase.side(role).members[1:])
    heir = next((who for who in others if not incapacity(play, who) and (who.in_play or chase.secret)), None)
    if heir is None:
        return None
    now = put_side(play, chase, role, _led_by(chase.side(role), heir.id))
    play.secret, secret = play.secret or chase.secret, play.secret
    _tell_changes(play, chase, now)
    play.secret = secret
    _excuse_dodges(play, chase)
    return reopen_bids(play, now)


@play_moves_on
def _follow_the_leaders(play: Play) -> None:
    """A side with nobody left loses. It follows the state, so the chase resumes if they turn out to be well."""
    for was in play.all(Chase):
        if was.but(down=None).outcome:
            continue
        fallen = [role for role in ROLES if incapacity(play, leader(play, was, role))]
        down = next((role for role in fallen if not _hand_over(play, play.now(was), role)), None)
        if down != was.down:
            reopen_bids(play, play.update(was, down=down))
            if down:
                _excuse_dodges(play, was)
                heard = NOBODY if was.secret else TABLE
                play.tell("chase_cut_short", who=leader(play, play.now(was), down), role=down, audience=heard)


@character_leaves
def _leaves_the_chase(play: Play, who: Character) -> None:
    for chase in list(play.all(Chase)):
        role = chase.role_of(who.id)
        if role and chase.side(role).who == who.id and (chase.outcome or not _hand_over(play, chase, role)):
            clear_away(play, chase)
        elif role:
            side = play.now(chase).side(role)
            passengers, piggyback = (
                tuple(each for each in group if each != who.id) for group in (side.passengers, side.piggyback)
            )
            put_side(play, chase, role, replace(side, passengers=passengers, piggyback=piggyback))
