"""Kill a server at random moments while three clients play, and check its file each time."""

import argparse
import tempfile
from contextlib import closing
from pathlib import Path

from tests.trust.crashing import Crashes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as folder, closing(Crashes(Path(folder))) as crashing:
        for _ in range(kills):
            crashing.once()
    print(f"{kills} kills: all {crashing.acknowledged:,} acknowledged commands kept")


if __name__ == "__main__":
    main()
