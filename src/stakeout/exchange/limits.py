"""How large and how deeply nested a file may be. docs/import-export.md states these."""

from stakeout.rules.kernel.refusal import require

MB = 1_000_000

LARGEST_FILE = 5 * MB
LARGEST_PDF = 150 * MB
MOST_PAGES = 600
MOST_LINES = 200_000
MOST_FILES = 300
MOST_STAT_BLOCKS = 1000
LARGEST_EXPORT = 300 * MB
LARGEST_HOUSE_RULES = MB // 5
LARGEST_UNPACKED = 10 * MB
LONGEST_LINE = MB
DEEPEST = 40
MOST_ROWS, MOST_COLUMNS = 1000, 300
MOST_WORKSHEETS = 30
MOST_CHARACTERS = 200
MOST_ITEMS = 1000

TOO_MANY_FILES = f"One import takes at most {MOST_FILES} files."
TOO_DEEP = f"is nested more than {DEEPEST} levels deep, which is the limit."


def require_size(size: int, limit: int, what: str) -> None:
    require(size <= limit, f"{what} is larger than the limit of {limit / MB:g} MB.", "invalid")


def require_shallow(value: object, what: str) -> None:
    level = [value]
    for _ in range(DEEPEST):
        level = [
            inner
            for held in level
            for inner in (held.values() if isinstance(held, dict) else held if isinstance(held, list) else ())
            if isinstance(inner, dict | list)
        ]
    require(not level, f"{what} {TOO_DEEP}", "invalid")
