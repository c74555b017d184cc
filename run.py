#!/usr/bin/env python3
"""Start Stakeout from a clone, or check it. Needs only Python 3.11 or later.

python3 run.py [FLAGS]         play the demo; FLAGS go to `stakeout demo`, such as --lan
python3 run.py serve [FLAGS]   your own campaigns; `play` and the other commands work the same way
python3 run.py test [ARGS]     run every check; ARGS go to pytest
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
DEMO_GAMES = ("nba", "timewatch")


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def install(*, for_checks: bool) -> None:
    """Make the environment and install the project in it, unless that is done for this pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    receipt = ENVIRONMENT / "stakeout-installed"
    installed = receipt.read_text() if receipt.exists() else ""
    if installed == f"{wanted} dev" or (installed == wanted and not for_checks):
        return
    print("Setting up .venv. This happens once, and takes a minute or two.", file=sys.stderr, flush=True)
    if not shutil.which("pip", path=str(PROGRAMS)):
        try:
            venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Could not make .venv ({error}). On Debian or Ubuntu, install python3-venv.")
    target = ".[dev]" if for_checks else "."
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target):
        sys.exit("pip could not install Stakeout's dependencies. The first run needs a network connection.")
    receipt.write_text(f"{wanted} dev" if for_checks else wanted)


def find_browser() -> str | None:
    """The Chromium for the browser tests. None leaves Playwright to use the one that it has installed."""
    return os.environ.get("STAKEOUT_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


def install_browser() -> None:
    if find_browser():
        return
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds("apt-get", "update", "-qq")
        packages = ("chromium", "fonts-liberation")
        if succeeds("apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages) and find_browser():
            return
    if not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        sys.exit("The tests need Chromium or Chrome. Put one on PATH, or name it in STAKEOUT_CHROMIUM.")


def check(pytest_arguments: list[str]) -> int:
    install(for_checks=True)
    install_browser()
    checks = {
        "lint": (PYTHON, "-m", "ruff", "check", "."),
        "format": (PYTHON, "-m", "ruff", "format", "--check", "."),
        "types": (PYTHON, "-m", "mypy"),
        "layers": (str(PROGRAMS / "lint-imports"),),
        "tests": (PYTHON, "-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=4", *pytest_arguments),
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if not succeeds(*command):
            failed.append(name)
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nEvery check passed.")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python would run)
        sys.exit("Stakeout needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        return check(arguments[1:])
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__, flush=True)
    install(for_checks=False)
    if not arguments or arguments[0] in DEMO_GAMES or (arguments[0].startswith("-") and arguments != ["--version"]):
        arguments = ["demo", *arguments]
    command = [str(PROGRAMS / "stakeout"), *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches the server too, so wait for it to close its files.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.run(command, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
