#!/usr/bin/env python3
"""Start Stakeout from a clone, or check it. Needs only Python 3.11 or later.

python3 run.py [FLAGS]         play the demo; FLAGS go to `stakeout demo`, such as --lan
python3 run.py serve [FLAGS]   your own campaigns; `play` and the other commands work the same way
python3 run.py test [ARGS]     run every check; ARGS go to pytest
python3 run.py test --quick    all but the browser tests

On Windows, write `py` for `python3`.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
import zipfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
DEMO_GAMES = {script.parent.name for script in Path(__file__).parent.glob("src/stakeout/demos/*/*.jsonl")}
# An editable install rests on a .pth file. Python skips those in an iCloud folder, and on Windows 3.11 misreads a
# path that is not ASCII. This module is installed instead, and gives way to the clone's package when imported.
SIGNPOST = f"""import sys
sys.path.insert(0, {str(ROOT / "src")!a})
del sys.modules["stakeout"]
import stakeout
"""


def succeeds(*command: str, **variables: str) -> bool:
    return subprocess.run(command, cwd=ROOT, env=os.environ | variables, check=False).returncode == 0


def signpost_wheel(folder: Path, project: dict[str, Any]) -> Path:
    """A wheel with the project's name, version and commands, whose only module leads to `src`."""
    name = f"{project['name'].replace('-', '_')}-{project['version']}"
    scripts = "".join(f"{script} = {target}\n" for script, target in project["scripts"].items())
    about = {
        "METADATA": f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {project['version']}\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "entry_points.txt": f"[console_scripts]\n{scripts}",
        "RECORD": "",
    }
    files = {"stakeout.py": SIGNPOST} | {f"{name}.dist-info/{file}": text for file, text in about.items()}
    files[f"{name}.dist-info/RECORD"] = "".join(f"{file},,\n" for file in files)
    path = folder / f"{name}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for file, text in files.items():
            wheel.writestr(file, text)
    return path


def install(*, for_checks: bool) -> None:
    """Make the environment and install the project in it, unless that is done for this pyproject.toml."""
    import tomllib  # Not at the top, so that an older Python gets as far as being told that it is too old.

    declared = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    wanted = hashlib.sha256((declared + SIGNPOST).encode()).hexdigest()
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
    project = tomllib.loads(declared)["project"]
    needed = project["dependencies"] + (project["optional-dependencies"]["dev"] if for_checks else [])
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    if not succeeds(*pip, *needed):
        sys.exit("pip could not install Stakeout's dependencies. The first run needs a network connection.")
    if not succeeds(*pip, "--force-reinstall", "--no-index", str(signpost_wheel(ENVIRONMENT, project))):
        sys.exit("pip could not install the stakeout command. Delete .venv, and try again.")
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


def check(arguments: list[str]) -> int:
    install(for_checks=True)
    if "--quick" not in arguments:
        install_browser()
    chosen = ["--ignore=tests/browser" if each == "--quick" else each for each in arguments]
    # Work-stealing keeps a file's tests on one worker, where they share their browser and servers.
    workers = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
    checks = {
        "lint": (PYTHON, "-m", "ruff", "check", "."),
        "format": (PYTHON, "-m", "ruff", "format", "--check", "."),
        "types": (PYTHON, "-m", "mypy"),
        "layers": (str(PROGRAMS / "lint-imports"),),
        "tests": (PYTHON, "-m", "pytest", "-q", *workers, *chosen),
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if not succeeds(*command, PYTHONPATH=str(ROOT / "src")):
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
