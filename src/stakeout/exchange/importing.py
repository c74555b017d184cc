"""Adding what a file holds to a campaign, as one step, and saying what that does."""

from collections.abc import Collection
from typing import Any

from stakeout.exchange.arrivals import Arrival, Haul
from stakeout.rules.kernel.dispatch import run
from stakeout.rules.kernel.names import find, listed, name_key
from stakeout.rules.kernel.play import Play
from stakeout.rules.kernel.refusal import Refusal, require
from stakeout.table import Table
from stakeout.views import View
from stakeout.views.characters.sheets import character_view
from stakeout.views.core.telling import signed


def renamings(pairs: Collection[str]) -> dict[str, str]:
    """From "THEIRS=OURS", as the command line and the preview both say that one ability is to be read as another."""
    split = [pair.rpartition("=") for pair in pairs]
    require(all(theirs for theirs, _, _ in split), "Name both abilities, as in Surveilance=Surveillance.", "invalid")
    return {theirs.strip(): ours.strip() for theirs, _, ours in split}


def keep_only(haul: Haul, names: Collection[str]) -> None:
    """Drop the other characters, and the custom abilities and weapons that only they needed."""
    everyone = [(who.name, who) for who in haul.arrivals]
    chosen = {find(name, everyone, "character in the file").name for name in names}
    haul.arrivals = [who for who in haul.arrivals if who.name in chosen]
    carried = {weapon for who in haul.arrivals for weapon in who.fields.get("weapons", ())}
    haul.weapons = {name: row for name, row in haul.weapons.items() if name in carried}
    used = {name for who in haul.arrivals for name in (*who.ratings, who.fields.get("mos"))}
    used |= {row["ability"] for row in haul.weapons.values()}
    haul.abilities = {name: row for name, row in haul.abilities.items() if name in used}


def already_here(haul: Haul) -> list[str]:
    """The file's characters whose names the campaign is using."""
    taken = {name_key(name) for each in haul.sight.known() for name in (each.name, each.alias) if name}
    return [who.name for who in haul.arrivals if name_key(who.name) in taken]


def rehearse(haul: Haul) -> View:
    """Each sheet as it would be, and every remark. Raises the Refusal that the import would get."""
    if clashing := already_here(haul):
        raise Refusal("invalid", f"The campaign already has {listed(clashing)}. Leave out or rename whoever is twice.")
    trial = Play.rehearsal(haul.sight)
    for command in _commands(haul):
        name = command.get("name")
        try:
            run(trial, command)
        except Refusal as refusal:
            cause = refusal.message.removeprefix(f"In {command['do']}, ")
            raise Refusal(refusal.code, f"{name or 'A new ability or weapon'} cannot be added: {cause}") from None
    characters = [
        character_view(trial, trial.character(who.name)) | {"remarks": [*who.told(), *_gaps(haul, who)]}
        for who in haul.arrivals
    ]
    labels = [trial.rules.house_rules[key].label for key in haul.house_rules]
    return {"characters": characters, "house_rules": labels, "remarks": _remarks(haul)}


def bring_in(table: Table, haul: Haul) -> View:
    """Returns what `rehearse` does."""
    report = rehearse(haul)
    table.play("batch", commands=_commands(haul))
    return report


def _commands(haul: Haul) -> list[dict[str, Any]]:
    tables = {"abilities": haul.abilities, "weapons": haul.weapons}
    rules = haul.house_rules | {key: rows for key, rows in tables.items() if rows}
    require(rules or haul.arrivals, "There is nothing to import.", "invalid")
    setting = {"do": "house_rules.set", "rules": rules, "secret": _only_opponents(haul)}
    return [*([setting] if rules else []), *(who.command() for who in haul.arrivals)]


def _only_opponents(haul: Haul) -> bool:
    return bool(haul.arrivals) and not any(who.is_agent for who in haul.arrivals)


def _remarks(haul: Haul) -> list[str]:
    ranges = haul.rules.combat.ranges
    weapons = [
        f"“{name}” is added to the campaign's weapons: {row['ability']}, damage {signed(row['damage'])}, "
        f"reach {ranges[row['reach']]}."
        for name, row in haul.weapons.items()
    ]
    remarks = [*map(haul.ability_remark, haul.abilities), *weapons]
    if remarks and not all(who.is_agent for who in haul.arrivals):
        remarks.append("Players can look up custom abilities and weapons, though not which opponent has them.")
    return [*remarks, *haul.remarks]


def _gaps(haul: Haul, who: Arrival) -> list[str]:
    """Ratings in a file are final, so points that a new agent gets free are not added to them."""
    free = haul.rules.build.free
    vital = [name for name in haul.rules.vitals if name not in who.ratings]
    gaps = [
        f"The file gives no {name}, so it is {free[name]}."
        for name in vital
        if who.is_agent or name == haul.rules.roles.health
    ]
    lacking = [name for name in free if name not in (*who.ratings, *vital)] if who.is_agent else []
    if lacking:
        usual = listed(f"{name} {free[name]}" for name in lacking)
        gaps.append(f"The file gives no {listed(lacking, 'or')}, which means 0. A new agent would have {usual}.")
    return gaps
