"""Writes the lists in docs/commands.md and docs/rulings.md from the product: python -m tests.manual.pages"""

from pathlib import Path

from stakeout import rulesets
from stakeout.rules.kernel.command import VERBS, Command
from stakeout.table import command_models

DOCS = Path(__file__).parents[2] / "docs"
MARK = "<!-- From here on the page is written by `python -m tests.manual.pages`. -->\n"
GAMES = {"nba": "NBA", "timewatch": "TimeWatch"}
SUBJECTS = {
    "Looking": ("views",),
    "The campaign": ("campaign", "housekeeping"),
    "Characters": ("characters",),
    "Tests and spends": ("testing", "rolls"),
    "Harm and time": ("harm", "condition", "time"),
    "Fights": ("combat",),
    "Powers and conditions": ("steps",),
    "Chases": ("chase",),
    "TimeWatch": ("timewatch",),
    "The conspiracy": ("conspiracy",),
    "Scenes and clues": ("casework",),
    "The team's board": ("board",),
    "Odds": ("odds", "chances", "chase_chances"),
}


def _subject(verb):
    steps = verb.handler.__module__.split(".")
    return next(title for title, packages in SUBJECTS.items() if set(packages) & set(steps[1:3]))


def _fields(verb):
    own = {name: field for name, field in verb.model.model_fields.items() if name not in Command.model_fields}
    shown = []
    for name in sorted(own, key=lambda name: not own[name].is_required()):
        text = f"**`{name}`**" if own[name].is_required() else f"`{name}`"
        shown.append(text + "†" * (bool(verb.roles) and name not in verb.open_fields))
    return " ".join(shown)


def commands():
    rows = {title: [] for title in SUBJECTS}
    for verb in map(VERBS.get, command_models()):
        who = next((role for role in ("player", "guest") if role in verb.roles), "")
        rows[_subject(verb)].append(f"| `{verb.name}` | {who} | {_fields(verb)} | {verb.summary} |")
    for title, lines in rows.items():
        yield from ("", f"### {title}", "", "| Command | Also | Fields | Does |", "|---|---|---|---|", *lines)


def rulings():
    games_of = {}
    for game, title in GAMES.items():
        for ruling in rulesets.load(game).rulings:
            games_of.setdefault(ruling.topic, {}).setdefault((ruling.text, ruling.house_rule), []).append(title)
    for topic, listed in games_of.items():
        yield from ("", f"## {topic}", "", "| Game | Ruling | House rule |", "|---|---|---|")
        for (text, key), games in listed.items():
            yield f"| {games[0] if len(games) == 1 else 'Both'} | {text} | {f'`{key}`' if key else ''} |"


PAGES = {DOCS / "commands.md": commands, DOCS / "rulings.md": rulings}


def up_to_date(path):
    return path.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join(PAGES[path]()) + "\n"


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(up_to_date(page), encoding="utf-8")
