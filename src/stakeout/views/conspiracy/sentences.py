"""Sentences about the conspiracy, Heat and the agents' lives."""

from stakeout.views.core.telling import SAME, Telling, counted, signed, tells
from stakeout.views.rolls.sentences import retold


def _linked(telling: Telling) -> str:
    source, target = telling["node"], telling["other"]
    return (
        f"{source} answers to {target}."
        if telling["sort"] == "command"
        else f"A trail leads from {source} to {target}."
    )


def _fired(telling: Telling) -> str:
    clauses = ((", against ", telling["against"]), (", by ", telling["by"]), (": ", telling["notes"].rstrip(".")))
    return f"The conspiracy responds with {telling['response']}{''.join(a + b for a, b in clauses if b)}."


def _authorities(told: Telling) -> str:
    where = "".join(f" in {city}" for city in told.names("city"))
    return f"The authorities{where} {'look elsewhere' if told['success'] else 'close in'}."


def _heat(telling: Telling) -> str:
    was, to = telling["was"], telling["to"]
    change = "stays at" if was == to else "rises to" if to > was else "falls to"
    reason = f" ({telling['reason']})" if telling["reason"] else ""
    return f"Heat in {telling['city']} {change} {to}{reason}."


def _trust_spent(telling: Telling) -> str:
    spent = f"{counted(telling['points'], 'point')} of Trust"
    return f"{telling['who']} {'helps' if telling['helps'] else 'betrays'} {telling['target']}, spending {spent}."


tells("node_added", "{node} joins the conspiracy at level {level}.")
tells("node_edited", "{node} is revised.")
tells("node_renamed", "{was} is now called {node}.")
tells("node_removed", "{node} is erased from the conspiracy.")
tells("node_revealed", "{node} is {state} as part of the conspiracy.")
tells("node_hidden", "{node} comes off the players' board.")
tells("node_taken_down", "{node} is taken down.")
tells("node_restored", "{node} is back in business.")
tells("nodes_linked", _linked)
tells("nodes_unlinked", "The line from {node} to {other} is erased.")
tells("response_fired", _fired)
tells("response_waived", "The loss of {node} goes unanswered.")
tells("response_changed", "{response} {how}.")
tells("city_entered", "The team arrives in {city}.")
tells("heat_changed", _heat)
tells("heat_rolled", _authorities)
tells("heat_unrolled", "This operation has had no Heat roll.")
tells("asset_added", "{who} puts {points} {ability} into a new {sort}: {asset}.")
tells("asset_changed", "{who}'s {sort} {asset} now has {pool}.")
tells("asset_noted", "{who}'s {sort} {asset} is updated.")
tells("asset_removed", "{who} drops the {sort} {asset}.")
tells("source_marked", "{who}'s {source} is {state}.")
tells("tag_teamed", "{who} sets {target} up: +{bonus} on the next {ability} roll.")
tells("trust_placed", "{who} places {points} Trust in {target}.")
tells("trust_spent", _trust_spent)
tells("trust_felt", lambda told: f"{told['who']}'s next roll is at {signed(told['bonus'])}: {told['label']}.")
tells("trust_amended", retold("{label} changes the roll."), SAME)
tells("trust_reset", "Trust is to be placed afresh by {who}.")
