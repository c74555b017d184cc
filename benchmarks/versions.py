"""This Stakeout and the first release, each ready to run in processes of its own."""

import json
import os
import subprocess
import sys
import tarfile
import time
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

RELEASE = "09868fd"
PROJECT = Path(__file__).resolve().parent.parent
_LAUNCHER = """#!{python}
import sys
sys.path[:0] = {paths!r}
from {module} import main
if __name__ == "__main__":
    main()
"""


@dataclass(frozen=True)
class Version:
    name: str
    folder: Path

    @classmethod
    def of(cls, name: str, source: Path, folder: Path) -> "Version":
        (folder / name).mkdir(exist_ok=True)
        for program, module in (("stakeout", "stakeout.cli"), ("inside", "benchmarks.inside")):
            path = folder / name / f"run-{program}"
            path.write_text(_LAUNCHER.format(python=sys.executable, paths=[str(source), str(PROJECT)], module=module))
            path.chmod(0o755)
        return cls(name, folder / name)

    @property
    def program(self) -> str:
        return str(self.folder / "run-stakeout")

    def timed(self, *arguments: object) -> float:
        """The seconds that `stakeout ARGUMENTS` takes."""
        start = time.perf_counter()
        subprocess.run([self.program, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start

    def inside(self, job: str, *arguments: object) -> Any:
        """What a function of `benchmarks.inside` returns in a new process."""
        command = [str(self.folder / "run-inside"), job, *map(str, arguments)]
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def both(folder: Path) -> tuple[Version, Version]:
    """The release, and this. Both keep their compiled modules in `folder`, as an installed program has them."""
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=PROJECT, check=True, stdout=subprocess.PIPE)
    if not (folder / "src").exists():
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(folder, filter="data")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.update(PYTHONPYCACHEPREFIX=str(folder / "compiled"), STAKEOUT_HOME=str(folder / "home"))
    return Version.of("release", folder / "src", folder), Version.of("now", PROJECT / "src", folder)
