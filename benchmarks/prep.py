"""How long prep takes to import, and to refuse. Run: python -m benchmarks.prep"""

import resource
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from stakeout import Refusal, Table
from stakeout.exchange.files import read_file
from stakeout.exchange.importing import bring_in
from stakeout.exchange.limits import MB
from stakeout.exchange.loading import load
from tests.exchange.layouts import LOW_TIDE, SEXTON
from tests.exchange.paper import pdf_of

PROSE = "The parish has kept no records since the fire, and"
HEAD = "Ghoul\nAbilities: Health 3, Weapons 2\n"
SCENE = "# A\n## B\nScene Type: Core\n"
SHAPES = {
    "prose": ("", f"{PROSE} wants none.\n"),
    "one line": (HEAD, "word "),
    "wrapped lines": (HEAD + "Powers: ", "and so on and so forth with-\n"),
    "labels": (HEAD, "Hit Threshold: 3 (at night)\n"),
    "stray labels": ("", "Some Name Here\nArmor: 2 or so\n\n"),
    "ratings": ("Ghoul\nAbilities: ", "Health 3, "),
    "attacks": (HEAD + "Attack: ", "bite, "),
    "armor": (HEAD + "Armor: ", "(1 vs. "),
    "powers": (HEAD + "Powers: ", "Hum (a), "),
    "brackets": (SCENE + "- Core (Notice): ", "[[(*_"),
    "comments": (SCENE + "- Core (Notice): ", "<!-- %a "),
    "pictures": (SCENE + "### Handout: C\n", "![](a "),
    "spaces": (SCENE + "> a", " "),
    "quotes": (SCENE, "> > > some words to be read out\n"),
    "clues": (SCENE, "- Core (Notice): A thing. -> B\n"),
    "leads": (SCENE, "Lead-Outs: Here, There and B\n"),
    "headings": (SCENE, "### Another lower heading 1\n"),
    "tables": (SCENE, "| Ability | Clue |\n|---|---|\n| Law | A lien that is long overdue |\n\n"),
    "blocks in a scene": (SCENE, f"### {HEAD}\n"),
}


def seconds(content: bytes, *, refused: bool = False) -> float:
    table, start = Table.create(game="nba"), time.process_time()
    with suppress(*[Refusal] * refused):
        bring_in(table, read_file(table.sight(), content))
    return time.process_time() - start


def block(number: int) -> str:
    return SEXTON["a book"].replace("The Sexton", f"Sexton No. {number}")


def peak() -> str:
    return f"peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def main() -> None:
    seconds(pdf_of([[block(0).split("\n")]]))
    with TemporaryDirectory() as folder:
        for name, start, size in (("6 MB of text", b"Ghoul\n", 6), ("a PDF of 151 MB", b"%PDF-1.4\n", 151)):
            with (path := Path(folder) / name).open("wb") as file:
                file.write(start)
                file.truncate(size * MB)
            began = time.process_time()
            with suppress(Refusal):
                load(path)
                raise AssertionError("The file was accepted.")
            print(f"Refusing {name}: {time.process_time() - began:.3f} s, {peak()}")
    print(f"Refusing a PDF of 601 pages: {seconds(pdf_of([[[PROSE]]] * 601), refused=True):.3f} s, {peak()}")
    print(f"200 stat blocks: {seconds(''.join(map(block, range(200))).encode()):.2f} s")
    scenes = LOW_TIDE["plain Markdown"].partition("## 1.")[2]
    operation = "# Long\n" + "".join(f"## 1.{scenes}".replace("The ", f"The {at}th ") for at in range(30))
    print(f"An operation of 90 scenes: {seconds(operation.encode()):.2f} s")
    pages = [[[PROSE] * 55, [*[PROSE] * 42, *block(page).split("\n")]] for page in range(300)]
    print(f"A PDF of 300 pages in two columns, with 300 stat blocks: {seconds(pdf_of(pages)):.1f} s, {peak()}")
    for name, (start, piece) in SHAPES.items():
        times = [seconds((start + piece * int(size * MB / len(piece))).encode(), refused=True) for size in (0.49, 4.9)]
        print(f"{name}: {times[0]:.2f} s for 0.5 MB, {times[1]:.2f} s for 5 MB", flush=True)
    print(peak())


if __name__ == "__main__":
    main()
