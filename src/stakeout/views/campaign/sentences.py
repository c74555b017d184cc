"""Sentences about the campaign and its characters."""

from stakeout.rules.kernel.names import listed, name_key, spoken
from stakeout.views.core.telling import SAME, Telling, counted, tells


def _conditions(telling: Telling) -> str:
    hazards, states = set(map(name_key, telling.sight.rules.harm.hazards)), dict[str, list[str]]()
    for fact, verbs in (("added", ("is", "suffers from")), ("removed", ("is no longer", "is free of"))):
        for name in telling[fact]:
            states.setdefault(verbs[name_key(name.removesuffix(" to come")) in hazards], []).append(spoken(name))
    return f"{telling['who']} {', and '.join(f'{verb} {listed(names)}' for verb, names in states.items())}."


def _dice(telling: Telling) -> str:
    roller = telling["who"] if "who" in telling.event.cast else f"The {telling.sight.rules.words.director}"
    real = f" ({counted(telling['entered'], 'real die', 'real dice')})" if telling["entered"] else ""
    purpose = f": {reason}" if (reason := telling.event.facts.get("reason")) else ""
    return f"{roller} rolls {listed(map(str, telling['dice']))}{real}{purpose}."


tells("campaign_begun", "{campaign} begins: a campaign of {title}.")
tells("campaign_renamed", "The campaign is now called {name}.")
tells("house_rules_changed", "House rules change: {rules}.")
tells("agent_joined", "{who} joins the team.")
tells("opponents_added", "Waiting in the wings: {who}.")
tells("renamed", "{was} is now called {who}.")
tells("unmasked", "{alias} turns out to be {who}.", SAME)
tells("edited", lambda told: f"{told['who']}'s sheet changes: {listed(map(spoken, told['fields']))}.")
tells("retired", "{who} leaves the table.", SAME)
tells("returned", "{who} is back.", SAME)
tells("revealed", "Into view: {who}.", SAME)
tells("hidden", "Out of the players' view: {who}.")
tells("pool_set", "{who}'s {ability} is set to {to}, from {was}.")
tells("conditions_changed", _conditions, SAME)
tells(
    "rating_raised",
    lambda told: f"{told['who']} spends {counted(told['points'], 'build point')}: {told['ability']} {told['rating']}.",
)
tells("build_points_earned", lambda told: f"{told['who']} earns {counted(told['points'], 'build point')}.")
tells("dice_rolled", _dice)
