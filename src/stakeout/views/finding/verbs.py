"""The typed lines for what characters do: attacks, tests, spends and care."""

from stakeout.rules.characters.traits import arms
from stakeout.rules.combat.weapons import usual_weapon, weapon_label, weapons_to_hand
from stakeout.rules.kernel.names import spoken
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.rules.kernel.sight import Sight
from stakeout.views.finding.typed import Values, typed


def _rolled(command: str, values: Values) -> Values:
    """A line gives one real die at most."""
    return {"do": command, **values} | ({"dice": [values["dice"]]} if "dice" in values else {})


def _attack(sight: Sight, values: Values) -> Values:
    meant = _rolled("attack", values)
    if "range" in values:
        values["range"] = spoken(values["range"])
    if "weapon" in values:
        values["weapon"] = weapon_label(sight, values["weapon"])
    return meant


def _shoot(sight: Sight, values: Values) -> Values:
    """With a firearm for choice: the one in hand, or the first carried."""
    who = sight.character(values["who"])
    weapons = arms(sight, who)
    require(sight.plays(who), "A player acts only for their own agent.", "forbidden")
    to_hand = [values["weapon"]] if "weapon" in values else [usual_weapon(sight, who), *weapons_to_hand(sight, who)]
    guns = [key for key in to_hand if key in weapons and weapons[key].ability == sight.rules.roles.firearms]
    if not guns:
        raise Refusal("not_allowed", f"{who.name} cannot shoot with that. Name a firearm, or attack instead.")
    values["weapon"] = min(guns, key=lambda key: "firearm" not in weapons[key].traits)
    return _attack(sight, values)


def _condition(sight: Sight, values: Values) -> Values:
    return {"do": "condition"} | {key: value if key == "who" else [value] for key, value in values.items()}


SPEND, REASON = "spend|spends|spending? spend:points", "for|to reason:text"
DIE, AGAINST = "rolled|die dice:number", "vs|against|at|difficulty|diff|dc"
ATTACK = (
    f"target:person ; with|using? a|an|the|his|her|their|my? weapon:weapon , {SPEND} , in|at? the? called_shot:shot , "
    f"at range:range range? , {DIE}"
)
typed(f"who:actor attacks|attack|hits|hit|strikes|strike {ATTACK}", _attack, "{who} attacks {target}")
typed(f"who:actor shoots|shoot|fires|fire at? {ATTACK}", _shoot, "{who} shoots {target}")
typed(
    f"who:actor tests|test|rolls|roll? ability:general ; {SPEND} , {AGAINST} difficulty:number , {DIE} , {REASON}",
    lambda sight, values: _rolled("test", values),
    "{who} tests {ability}",
)
SPENDS = "{who} spends {points} {ability}"
typed(f"who:actor spends|spend points:count point|points? of|from|on? ability:ability ; {REASON}", "spend", SPENDS)
typed(f"who:actor spends|spend ability:ability points:number ; {REASON}", "spend", SPENDS)
typed(f"who:actor ability:investigative points:number ; {REASON}", "spend", SPENDS, last_resort=True)
typed(
    f"who:actor spends|spend ability:investigative ; {REASON}",
    lambda sight, values: {"do": "spend", "points": 1, **values},
    "{who} spends 1 {ability}",
    last_resort=True,
)
typed(
    "who:actor heals|heal target:person for|spend|spending? points:number",
    "heal",
    "{who} heals {target}, spending {points}",
)
typed(
    "who:actor shrinks|shrink target:person for|spend|spending? points:number",
    "shrink",
    "{who} steadies {target}, spending {points}",
)
typed(
    "who:actor anchors|anchor target:person for|spend|spending? points:number",
    "anchor",
    "{who} anchors {target}, spending {points}",
)
typed("who:actor stabilizes|stabilize target:person", "stabilize", "{who} stabilizes {target}")
typed("harm|hurt|damage who:person for|by? amount:number", "harm", "{who} loses {amount} Health")
typed("who:person takes|loses amount:number damage|harm|health?", "harm", "{who} loses {amount} Health")
typed("set who:person ability:ability to? to:number", "pool.set", "Set {who}'s {ability} pool to {to}")
typed("stitch target:agent", "stitch.give", "Give {target} a Stitch")
typed(f"roll count:count dice|die? ; {REASON}", "roll", "Roll {count}d6")
typed(f"roll? count:dice ; {REASON}", "roll", "Roll {count}d6")
typed("who:actor evades|evade steps:number", "evade", "{who} takes {steps} of Evasive maneuvers")
typed("who:actor feints|feint at? target:person steps:number", "feint", "{who} feints at {target}, by {steps}")
typed("who:actor aims|aim at? target:person ; with? weapon:weapon", "aim", "{who} aims at {target}")
typed("who:actor finishes|finish off? target:person", "finish", "{who} finishes {target}")
typed("who:actor reloads|reload", "reload", "{who} reloads")
typed(f"who:actor flees|flee ; {SPEND}", "flee", "{who} flees the fight")
typed("who:actor jumps|jump in with? pay:general", "jump_in", "{who} jumps in, paying {pay}")
typed("who:actor bids|bid spend:number", "chase.bid", "{who} bids {spend} in the chase")
typed(f"who:actor travels|travel ; {SPEND}", "travel", "{who} makes a Travel test")
typed(
    "who:actor uses|use name:power ; on|at|against targets:person",
    lambda sight, values: (
        {"do": "monster.power", **values} | {key: [values[key]] for key in values.keys() & {"targets"}}
    ),
    "{who} uses {name}",
)
typed(f"expose who:person to? name:weakness ; {SPEND}", "monster.expose", "Expose {who} to {name}")
typed(f"who:actor escapes|escape from? name:plight ; {SPEND}", "condition.escape", "{who} tries to get free of {name}")
typed("who:actor flashback spend|spending? spend:points reason:text", "flashback", "{who} has a Flashback")
typed("who:actor flashback reason:text", "flashback", "{who} has a Flashback", last_resort=True)


def _hazard(sight: Sight, values: Values) -> Values:
    if "less" in values:
        values["modifier"] = -values.pop("less")
    return {"do": "harm", **values}


for _start in ("harm|hurt who:person with|by?", "who:person suffers|suffer"):
    for _size in ("modifier:points?", "less:less"):
        typed(
            f"{_start} a|an? preset:hazard {_size} ; in|after delay:number minutes|minute|min?",
            _hazard,
            "{who} suffers {preset}",
        )
for _words, _field, _says in (
    ("is|gets", "add", "is now"),
    ("is not", "remove", "is no longer"),
    ("is no longer", "remove", "is no longer"),
):
    typed(f"who:person {_words} {_field}:condition", _condition, f"{{who}} {_says} {{{_field}}}")


def _refresh(sight: Sight, values: Values) -> Values:
    require(sight.seat.directs or "points" not in values, "Ask for the refresh, without a number.", "forbidden")
    meant = {"do": "refresh" if sight.seat.directs else "refresh.ask", **values}
    values.setdefault("ability", "pools")
    values["verb"] = "Refresh" if sight.seat.directs else "Ask to refresh"
    if "ability" in meant:
        meant["abilities"] = [meant.pop("ability")]
    return meant


def _call_two(sight: Sight, values: Values) -> Values:
    values["who"] = [values["who"], values.pop("other")]
    return {"do": "test.call", **values}


TEST = f"ability:general test|roll|check? ; {AGAINST}? difficulty:number , loss loss:number , {REASON}"
typed("refresh who:actor ability:ability? by? points:number?", _refresh, "{verb} {who}'s {ability}")
typed("refresh all|everyone|team", "refresh", "Refresh every agent's pools")
typed(f"call for|all|everyone? a|an? {TEST}", "test.call", "Call for a test of {ability} from every agent")
typed(f"call who:person for? a|an? {TEST}", "test.call", "Call for a test of {ability} from {who}")
typed(f"call who:agent and? other:agent {TEST}", _call_two, "Call for a test of {ability} from {who}", last_resort=True)
typed("call for? preset:incident", "test.call", "Call for a test against {preset} from every agent", last_resort=True)
typed(
    "call who:person for? preset:incident", "test.call", "Call for a test against {preset} from {who}", last_resort=True
)
