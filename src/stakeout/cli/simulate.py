"""`stakeout simulate`: the fight forecast, on a copy of a campaign."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from stakeout.cli.odds import bar, percent, print_table
from stakeout.cli.play import fail

if TYPE_CHECKING:
    from stakeout.odds.forecast.plan import Plan
    from stakeout.odds.forecast.running import Forecast
    from stakeout.odds.forecast.studies import Study
    from stakeout.rules.kernel.sight import Sight


def simulate(
    campaign: Annotated[Path, typer.Argument(help="A campaign file. It is only read, and may be open in a server.")],
    encounter: Annotated[str | None, typer.Argument(help="A prepared fight, if there is more than one.")] = None,
    mooks: Annotated[list[int] | None, typer.Option(help="How many mooks. Give it again to compare.")] = None,
    agent: Annotated[list[str] | None, typer.Option(help="An agent who takes part. By default, all.")] = None,
    rested: Annotated[bool, typer.Option("--rested", help="The agents start with every pool full.")] = False,
    tactics: Annotated[str, typer.Option(help="How the agents fight: plain, practiced or expert.")] = "plain",
    mooks_break: Annotated[
        bool, typer.Option("--mooks-break", help="Mooks may run once their side is losing.")
    ] = False,
    why: Annotated[bool, typer.Option("--why", help="Also say what decides the fight.")] = False,
    balance: Annotated[str | None, typer.Option(help="Find what makes it a scare, hard or deadly.")] = None,
    by: Annotated[str, typer.Option(help="What --balance changes: mooks or strength.")] = "mooks",
    spend: Annotated[int, typer.Option(help="The most that an agent spends on an attack.")] = 2,
    opponent_spend: Annotated[int, typer.Option(help="The same, for an opponent with no attack pattern.")] = 1,
    fights: Annotated[int, typer.Option(help="How many times to play it.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same forecast.")] = 1,
    cores: Annotated[int | None, typer.Option(min=1, max=256, help="By default, all.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each forecast.")] = False,
) -> None:
    """Forecast a prepared fight by playing it many times. Ctrl+C cancels."""
    from stakeout.exchange.exporting import copy_of
    from stakeout.odds.forecast.plan import read_plan
    from stakeout.odds.forecast.running import Forecast
    from stakeout.odds.forecast.studies import Study, what_decides
    from stakeout.rules.kernel.refusal import Refusal
    from stakeout.table import CampaignFileError

    fields = {"agents": agent or [], "rested": rested, "spend": spend, "opponent_spend": opponent_spend}
    fields |= {"tactics": tactics, "mooks_break": mooks_break}
    summaries = []
    try:
        with copy_of(campaign) as table:
            sight = table.sight()
        fields |= {"encounter": encounter or _only_encounter(sight), "fights": fights, "seed": seed}
        for plan in [read_plan(fields | {"mooks": count}) for count in mooks or (None,)]:
            plan = _balanced(sight, plan, balance, by, cores) if balance else plan
            summaries.append(_watched(Forecast(sight, plan, cores)))
            if why:
                summaries[-1]["decided_by"] = _findings(Study(sight, plan, what_decides, cores))
            if as_json:
                typer.echo(json.dumps(summaries[-1]))
            else:
                _print(summaries[-1])
    except (Refusal, CampaignFileError) as error:
        fail(str(error))
    if len(summaries) > 1 and not as_json:
        rows = ([s["mooks"], _ranged(s["won"]), _ranged(s["any_dead"]), bar(s["won"]["chance"])] for s in summaries)
        print_table(["Mooks", "The agents win", "An agent dies", ""], rows)


def _only_encounter(sight: "Sight") -> str:
    from stakeout.rules.combat.encounters import Encounter
    from stakeout.rules.kernel.names import listed

    names = [each.name for each in sight.all(Encounter)]
    if not names:
        fail("This campaign has no prepared fight. Make one on the Table page, or with encounter.save.")
    if len(names) > 1:
        fail(f"Say which prepared fight: {listed(names, 'or')}.")
    return names[0]


def _findings(study: "Study") -> list[dict[str, Any]]:
    try:
        study.wait()
    except KeyboardInterrupt:
        study.cancel()
        study.wait()
    if study.problem:
        fail(study.problem)
    return study.findings


def _balanced(sight: "Sight", plan: "Plan", danger: str, by: str, cores: int | None) -> "Plan":
    from stakeout.odds.forecast.studies import DANGERS, LEVERS, Study, balancing

    wanted, lever = (
        next((each for each in DANGERS if each == danger), None),
        next((each for each in LEVERS if each == by), None),
    )
    if not wanted or not lever:
        fail("Balance a fight as a scare, hard or deadly, by mooks or strength.")
    found = _findings(Study(sight, plan, balancing(sight, plan, wanted, lever), cores))[0]
    if found["limit"]:
        typer.echo(f"No change of {by} gives that danger. This is the {found['limit']} that can be tried.", err=True)
    return plan.model_copy(update={lever: found["summary"][lever]})


def _watched(forecast: "Forecast") -> dict[str, Any]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Fighting", total=forecast.plan.fights)
        try:
            while not forecast.wait(0.1):
                so_far = forecast.so_far()
                title = f"The agents win {_ranged(so_far['won'])}" if so_far else "Fighting"
                progress.update(task, completed=forecast.fought, description=title)
        except KeyboardInterrupt:
            forecast.cancel()
    return forecast.summary()


def _ranged(share: dict[str, float]) -> str:
    return f"{percent(share['chance'])} ({share['low'] * 100:.1f}–{share['high'] * 100:.1f})"


def _mean(figure: dict[str, float]) -> str:
    return f"{figure['mean']:.1f} ± {figure['high'] - figure['mean']:.1f}"


def _print(summary: dict[str, Any]) -> None:
    typer.echo(f"{summary['encounter']}, with {summary['mooks']} mooks: {summary['fights']:,} fights.")
    if summary["strength"] != 100:
        typer.echo(f"The other opponents have {summary['strength']}% of their Health and Aberrance.")
    for reason in summary.get("decided_by", ()):
        typer.echo(f"{reason['if']}, the agents win {_ranged(reason['won'])}.")
    typer.echo(f"It lasts {_mean(summary['rounds'])} rounds. Ranges are 95% confidence intervals.")
    endings = {"won": "The agents win", "lost": "They lose", "undecided": "Undecided"}
    endings |= {"any_dead": "An agent dies, or is left dying", "any_killed": "An agent is killed outright"}
    rows = ([label, _ranged(summary[key]), bar(summary[key]["chance"])] for key, label in endings.items())
    print_table(["Outcome", "Chance", ""], rows)
    agents, wounds = summary["agents"], ("hurt", "seriously_wounded", "dead", "dying")
    rows = ([agent["name"], *(_ranged(agent[wound]) for wound in wounds)] for agent in agents)
    print_table(["Agent", "Hurt", "Seriously wounded", "Killed", "Left dying"], rows)
    pools = list(dict.fromkeys(ability for agent in agents for ability in agent["pools"]))
    rows = ([a["name"], *(_mean(a["pools"][pool]) if pool in a["pools"] else "" for pool in pools)] for a in agents)
    print_table(["Left", *pools], rows)
