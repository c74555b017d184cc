"""Writes the list in docs/house-rules.md from the rulesets: python -m tests.builder.house_rules_page"""

from pathlib import Path

from stakeout import rulesets
from stakeout.views.campaign.house_rules import setting_text, settings_of

PAGE = Path(__file__).parents[2] / "docs" / "house-rules.md"
MARK = "<!-- From here on the page is written by `python -m tests.builder.house_rules_page`. -->\n"
GAMES = {"nba": "NBA", "timewatch": "TimeWatch"}


def _row(key, by_game):
    first = next(iter(by_game.values()))
    defaults = [setting_text(by_game[game], "default") if game in by_game else "–" for game in GAMES]
    takes = f"{first['min']} to {first['max']}" if first["kind"] == "number" else first["kind"]
    helps = list(dict.fromkeys(setting["help"] for setting in by_game.values()))
    effect = helps[0] if len(helps) == 1 else " ".join(f"{GAMES[game]}: {by_game[game]['help']}" for game in by_game)
    return f"| `{key}` | {takes} | {' | '.join(defaults)} | **{first['label']}.** {effect} |"


def brought_up_to_date(page):
    groups = {}
    for game in GAMES:
        for key, setting in settings_of(rulesets.load(game)).items():
            groups.setdefault(setting["group"], {}).setdefault(key, {})[game] = setting
    lines = []
    for group, rules in groups.items():
        lines += ["", f"### {group}", "", f"| Key | Takes | {' | '.join(GAMES.values())} | Effect |", "|---" * 5 + "|"]
        lines += [_row(key, by_game) for key, by_game in rules.items()]
    return page.partition(MARK)[0] + MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(brought_up_to_date(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
