"""`stakeout odds`: each question sends one `odds.*` command and prints its result as a table."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import typer

from stakeout.views.core.percent import percent as views_percent

app = typer.Typer(help="Exact odds for a test, an attack, a contest, a duel or a chase.", no_args_is_help=True)

Json = Annotated[bool, typer.Option("--json", help="Print the command's result as JSON.")]
Spend = Annotated[int, typer.Option(help="Points spent.")]
Difficulty = Annotated[int, typer.Option(help="With any penalties added.")]


def _side_option(fields: str) -> Any:
    return typer.Option(metavar="FIELD=N,…", help=f"Any of: {fields}.")


def _side(text: str) -> dict[str, object]:
    """Read `pool=8,spend=best,moves=raise+swerve`."""
    side: dict[str, object] = {}
    for pair in text.replace(",", " ").split():
        field, equals, value = pair.partition("=")
        if not equals:
            raise typer.BadParameter(f"Write each field with its value, as in pool=8,spend=2, not {pair!r}.")
        try:
            side[field.replace("-", "_")] = int(value)
        except ValueError:
            side[field.replace("-", "_")] = value.replace("-", "_").split("+") if field == "moves" else value
    return side


def _ask(question: str, as_json: bool = False, **fields: object) -> dict[str, Any]:
    from stakeout.table import Table

    given = {name: value for name, value in fields.items() if value is not None}
    reply = Table.unbegun().send({"do": f"odds.{question}", **given})
    if not reply["ok"]:
        typer.echo(reply["error"]["message"], err=True)
        raise typer.Exit(1)
    if as_json:
        typer.echo(json.dumps(reply["result"]))
        raise typer.Exit
    return dict(reply["result"])


def percent(chance: float) -> str:
    return views_percent(chance, places=1)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index and heading else "left")
    for row in rows:
        table.add_row(*map(str, row))
    Console(markup=False, highlight=False, emoji=False).print(table)


def bar(chance: float) -> str:
    return ("█" if sys.stdout.encoding.lower().startswith("utf") else "#") * round(chance * 24)


@app.command("test")
def roll(spend: Spend = 0, difficulty: Difficulty = 4, as_json: Json = False) -> None:
    """The chance that a test succeeds, beside that of the other spends."""
    asked = _ask("test", as_json, spend=spend, difficulty=difficulty)
    typer.echo(f"Spending {spend} against Difficulty {difficulty} succeeds {percent(asked['success'])} of the time.")
    options = _ask("spend", difficulty=difficulty)["options"]
    print_table(["Spend", "Success", ""], ([o["spend"], percent(o["success"]), bar(o["success"])] for o in options))


@app.command("spend")
def cheapest(
    difficulty: Difficulty = 4,
    loss: Annotated[int | None, typer.Option(help="What failing costs (Stability, Paradox).")] = None,
    chance: Annotated[float | None, typer.Option(help="With no loss: the chance wanted, 1 by default.")] = None,
    most: Annotated[int | None, typer.Option(help="The most that can be spent.")] = None,
    as_json: Json = False,
) -> None:
    """The cheapest spend on a Consciousness, Stun, Stability or Paradox test."""
    asked = _ask("spend", as_json, difficulty=difficulty, loss=loss, chance=chance, most=most)
    typer.echo(f"The cheapest spend is {asked['cheapest']}.")
    rows = ([o["spend"], percent(o["success"]), f"{o['mean_cost']:.2f}"] for o in asked["options"])
    print_table(["Spend", "Success", "Mean cost"], rows)


@app.command()
def attack(
    spend: Spend = 0,
    hit_threshold: Annotated[int, typer.Option(help="With every modifier added.")] = 3,
    damage: Annotated[int, typer.Option(help="The weapon's modifier.")] = 0,
    armor: Annotated[int, typer.Option(help="The target's armor.")] = 0,
    criticals: Annotated[bool, typer.Option("--criticals", help="Allow critical hits.")] = False,
    health: Annotated[int | None, typer.Option(help="The target's Health, for the chance to drop it.")] = None,
    as_json: Json = False,
) -> None:
    """The chance to hit, and of each amount of damage."""
    blow = {"spend": spend, "hit_threshold": hit_threshold, "damage": damage, "armor": armor}
    asked = _ask("attack", as_json, **blow, criticals=criticals, health=health)
    typer.echo(f"It hits {percent(asked['hit'])} of the time, and deals {asked['mean_damage']:.2f} on average.")
    if health is not None:
        typer.echo(f"It drops a target with {health} Health {percent(asked['drop'])} of the time.")
    rows = ([row["damage"], percent(row["chance"]), bar(row["chance"])] for row in asked["distribution"])
    print_table(["Damage", "Chance", ""], rows)


def _print_match(asked: dict[str, Any]) -> None:
    outcomes = {"First wins": asked["first_wins"], "Second wins": asked["second_wins"]}
    if asked["stalemate"]:
        outcomes["Never ends"] = asked["stalemate"]
    print_table(["Outcome", "Chance", ""], ([name, percent(chance), bar(chance)] for name, chance in outcomes.items()))


Contestant = Annotated[str, _side_option("pool, spend, difficulty (4)")]
Duelist = Annotated[str, _side_option("health, pool, spend, hit_threshold (3), damage, armor")]
ChaseSide = Annotated[
    str, _side_option("pool, spend (a number, or best), bonus, speed, rating, spare, moves (joined by +)")
]


@app.command()
def contest(first: Contestant = "", second: Contestant = "", as_json: Json = False) -> None:
    """Two take turns to test, until one fails."""
    _print_match(_ask("contest", as_json, first=_side(first), second=_side(second)))


@app.command()
def duel(first: Duelist, second: Duelist, as_json: Json = False) -> None:
    """Two take turns to attack, until one is at 0 Health."""
    usual = {"hit_threshold": 3}
    _print_match(_ask("duel", as_json, first=usual | _side(first), second=usual | _side(second)))


@app.command()
def chase(
    runner: ChaseSide = "",
    pursuer: ChaseSide = "",
    lead: Annotated[int | None, typer.Option(help="5 by default.")] = None,
    goal: Annotated[int, typer.Option(help="The Lead at which the runner escapes.")] = 10,
    difficulty: Annotated[int, typer.Option(help="For both sides.")] = 4,
    as_json: Json = False,
) -> None:
    """A thriller chase, with fixed spends or played to win."""
    sides = {"runner": _side(runner), "pursuer": _side(pursuer)}
    asked = _ask("chase", as_json, **sides, lead=lead, goal=goal, difficulty=difficulty)
    typer.echo(f"The runner escapes {percent(asked['escape'])} of the time. It lasts {asked['rounds']:.1f} rounds.")
    if not asked["exact"]:
        typer.echo("Pools this large are not solved with Raises or Swerves. This is an estimate, from playing it out.")
    for side, moves in asked.get("moves", {}).items():
        if moves:
            typer.echo(f"Before bidding, the {side} should use {', '.join(moves).replace('_', ' ').title()}.")
    verdict = "helps" if asked["raise_helps"] else "does not help"
    typer.echo(f"A Raise {verdict}: it makes that {percent(asked['escape_if_raised'])}.")
    for side, mix in asked.get("advice", {}).items():
        rows = ([row["spend"], percent(row["chance"]), bar(row["chance"])] for row in mix)
        print_table([f"The {side} spends", "How often", ""], rows)
