"""The odds, each question asked cold, beside icepool and SciPy. Run: python -m benchmarks.odds"""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from benchmarks.versions import both
from stakeout import Table
from stakeout.odds import ChaseSide, Duelist
from stakeout.odds.chase import coming_round, solver
from stakeout.odds.forecast.plan import Plan
from stakeout.odds.forecast.running import Forecast
from tests.odds import oracles
from tests.odds.raid import prepare_raid

STAKEOUT = [sys.executable, "-c", "from stakeout.cli import main; main()"]


def timed(work, repeats):
    """The median time, and the answer. No solved chase is kept from one call to the next."""
    times = []
    for _ in range(repeats):
        solver.solve.cache_clear()
        coming_round._later.cache_clear()
        start = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - start)
    return median(times), answer


def asked(question, **sides):
    table = Table.unbegun()
    fields = {name: {key: value for key, value in asdict(side).items() if value != ()} for name, side in sides.items()}
    return timed(lambda: table.send({"do": question, **fields})["result"], 9)


def in_a_new_process(*arguments):
    """The time from start to exit, the most memory that it and its workers held together, and what it printed."""
    start, peak = time.perf_counter(), 0
    with psutil.Popen([*STAKEOUT, *arguments, "--json"], stdout=subprocess.PIPE) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
            time.sleep(0.03)
        return time.perf_counter() - start, peak / 1e6, json.loads(process.stdout.read())


def compared(name, ours, theirs, rival, target):
    ratio = theirs / ours
    return name, f"{ours * 1000:.1f} ms; {rival} {theirs:.2f} s; {ratio:,.0f} times", f"{target} times", ratio >= target


def fixed_chase():
    runner = pursuer = ChaseSide(20, 1)
    ours, answer = asked("odds.chase", runner=runner, pursuer=pursuer)
    theirs, expected = timed(lambda: oracles.icepool_chase(runner, pursuer), 3)
    assert abs(answer["escape"] - expected) < 1e-9
    return compared("Chase, 20 v 20, spending 1", ours, theirs, "icepool", 200)


def duel():
    first, second = Duelist(10, 8, 2, 4, 1), Duelist(12, 12, 3, 4, 1)
    ours, answer = asked("odds.duel", first=first, second=second)
    theirs, (expected, _) = timed(lambda: oracles.icepool_duel(first, second), 3)
    assert abs(answer["first_wins"] - expected) < 1e-9
    return compared("Duel, Health 10 v 12, pools 8 v 12", ours, theirs, "icepool", 200)


def equilibrium():
    """SciPy is handed each game ready made and solves it once, though alone it would have to iterate."""
    side = ChaseSide(12, "best")
    ours, _ = asked("odds.chase", runner=side, pursuer=side)
    escape, chances = oracles.solved_by_pools(side, side, 10, 4).escape, oracles.round_chances(side, side, 10, 4)
    games = [game for pools in np.ndindex(13, 13) for game in oracles.bids_game(chances, escape, *pools)[1:-1]]
    theirs, values = timed(lambda: [oracles.linprog_value(game) for game in games], 3)
    assert abs(escape[:, :, 1:-1].ravel() - values).max() < 1e-6
    return compared("Equilibrium, 12 v 12", ours, theirs, "SciPy", 10)


def solved_chase(pool, goal):
    side = f"pool={pool},spend=best"
    return in_a_new_process("odds", "chase", "--runner", side, "--pursuer", side, "--goal", str(goal))[:2]


def large_equilibrium():
    seconds, memory = solved_chase(30, 10)
    return "Equilibrium, 30 v 30", f"{seconds:.1f} s, {memory:.0f} MB", "5 s, 300 MB", seconds < 5 and memory < 300


def with_moves():
    runner, pursuer = (f"pool=12,spend=best,moves=gear_devil+swerve{more}" for more in ("+raise+sudden_escape", ""))
    seconds, memory, _ = in_a_new_process("odds", "chase", "--runner", runner, "--pursuer", pursuer)
    return "Every move, 12 v 12, from a cold start", f"{seconds:.1f} s, {memory:.0f} MB", "3 s", seconds < 3


def largest_equilibrium():
    seconds, memory = solved_chase(50, 20)
    return "Equilibrium at the limits, 50 v 50, goal 20", f"{seconds:.1f} s, {memory:.0f} MB", "none", True


def forecast():
    """Each version plays the same plain fight from a file of its own, turn and turn about."""
    script = [{"do": "campaign.new", "game": "nba"}]
    prepare_raid(lambda do, **fields: script.append({"do": do, **fields}))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "raid.jsonl").write_text("\n".join(map(json.dumps, script)), encoding="utf-8")
        files = {version: version.folder / "raid.stakeout" for version in both(folder)}
        for version, path in files.items():
            version.timed("play", folder / "raid.jsonl", "--campaign", path)
            version.timed("simulate", path, "--fights", 10)
        rounds = [[version.timed("simulate", path, "--cores", 2) for version, path in files.items()] for _ in range(3)]
    ratio, seconds = median(now / was for was, now in rounds), median(now for _, now in rounds)
    measured = f"{seconds:.1f} s, {ratio:.2f} times the release"
    return "Forecast: 1,000 fights, 4 agents v 6 mooks and a named foe", measured, "0.7 times", ratio <= 0.7


def first_figures():
    with Table.create(game="nba") as table:
        prepare_raid(table.play)
        start, running = time.perf_counter(), Forecast(table.sight(), Plan(encounter="Raid", tactics="expert"))
    while not running.so_far():
        time.sleep(0.005)
    seconds = time.perf_counter() - start
    running.cancel()
    running.wait()
    return "Its first figures, with no worker started", f"{seconds:.2f} s", "1 s", seconds < 1


def main():
    print("| Question | Measured | Target | Met |\n|---|---|---|---|")
    all_met = True
    chases = (equilibrium, with_moves, large_equilibrium, largest_equilibrium)
    for measure in (fixed_chase, duel, *chases, forecast, first_figures):
        *cells, met = measure()
        print(f"| {' | '.join(cells)} | {'yes' if met else 'NO'} |", flush=True)
        all_met = all_met and met
    return int(not all_met)


if __name__ == "__main__":
    sys.exit(main())
