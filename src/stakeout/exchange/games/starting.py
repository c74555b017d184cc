"""Starting a campaign from the game file that is among some files."""

from collections.abc import Sequence

from stakeout import rulesets
from stakeout.exchange.house_rule_files import Settings, is_rule_file, read_game_file, says_its_game
from stakeout.exchange.limits import LARGEST_FILE
from stakeout.exchange.loading import HEAD, File, is_pdf
from stakeout.exchange.settings import is_setting
from stakeout.exchange.text import decode
from stakeout.rules.kernel.refusal import Refusal, require


def game_among(files: Sequence[File], named: str | None) -> tuple[str | Settings | None, list[File]]:
    """The game of a new campaign, and the files that are still to be imported into it."""
    first = next(filter(_holds_rules, files), None)
    if first is None or (named and not says_its_game(first.content[:])):
        return named, list(files)
    game, _ = read_game_file(first.content[:])
    if isinstance(game, str):
        return named or game, list(files)
    base = rulesets.load(game).game
    require(named in (None, base), f"The file describes a game that starts from {base}. Leave out --game.", "invalid")
    return game, [each for each in files if each is not first]


def _holds_rules(file: File) -> bool:
    if len(file.content) > LARGEST_FILE or is_pdf(file.content[:HEAD]):
        return False
    try:
        text = decode(file.content[:])
    except Refusal:
        return False
    a_note = text.lstrip().startswith("+++")
    return not (is_setting(text) or a_note) and (is_rule_file(text) or file.name.lower().endswith(".toml"))
