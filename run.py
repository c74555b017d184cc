#!/usr/bin/env python3
"""Start Stakeout from a clone, or check it. Needs only Python 3.11 or later.

python3 run.py [FLAGS]         play the demo; FLAGS go to `stakeout demo`, such as --lan
python3 run.py serve [FLAGS]   your own campaigns; `play` and the other commands work the same way
python3 run.py test [ARGS]     run every check; ARGS go to pytest
python3 run.py test --quick    all but the browser tests and the lowest versions
python3 run.py test --strict   fail if Firefox or WebKit cannot be installed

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
PIP = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
TOUR = "tests/browser/test_other_browsers.py"
# What each browser of that tour needs: its programs, and Debian's packages.
TOURED = {
    "firefox": (("firefox", "geckodriver"), ("firefox-esr",)),
    "webkit": (
        ("WebKitWebDriver", "xvfb-run", "dbus-run-session", "nss_wrapper"),
        ("webkit2gtk-driver", "xvfb", "xauth", "dbus", "libnss-wrapper"),
    ),
}
GECKODRIVER = ENVIRONMENT / "geckodriver"
LOWEST = ENVIRONMENT / "lowest"
# Between them, these draw every page and use every dependency.
ON_THE_LOWEST = ("tests/web", "tests/cli", "tests/exchange")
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
    if not succeeds(*PIP, *needed):
        sys.exit("pip could not install Stakeout's dependencies. The first run needs a network connection.")
    if not succeeds(*PIP, "--force-reinstall", "--no-index", str(signpost_wheel(ENVIRONMENT, project))):
        sys.exit("pip could not install the stakeout command. Delete .venv, and try again.")
    receipt.write_text(f"{wanted} dev" if for_checks else wanted)


def find_browser() -> str | None:
    """The Chromium for the browser tests. None leaves Playwright to use the one that it has installed."""
    return os.environ.get("STAKEOUT_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


def find_program(name: str) -> str | None:
    """Or, failing that, a shared library of that name."""
    path = os.pathsep.join((os.environ.get("PATH", ""), str(GECKODRIVER / "bin")))
    libraries = map(str, Path("/usr/lib").glob(f"*/lib{name}.so"))
    return shutil.which(name, path=path) or shutil.which(f"{name}-esr") or next(libraries, None)


def install_packages(*packages: str) -> None:
    """From Debian, where this account is allowed to."""
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        succeeds("apt-get", "update", "-qq")
        succeeds(
            "apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages, DEBIAN_FRONTEND="noninteractive"
        )


def install_browser() -> None:
    if not find_browser():
        install_packages("chromium", "fonts-liberation")
    if not find_browser() and not succeeds(PYTHON, "-m", "playwright", "install", "chromium"):
        sys.exit("The tests need Chromium or Chrome. Put one on PATH, or name it in STAKEOUT_CHROMIUM.")


def install_other_browsers() -> dict[str, list[str]]:
    """Gives each browser that still lacks programs, with those programs."""

    def lacking() -> dict[str, list[str]]:
        lacks = {name: [each for each in programs if not find_program(each)] for name, (programs, _) in TOURED.items()}
        return {name: programs for name, programs in lacks.items() if programs}

    if wanted := [package for name in lacking() for package in TOURED[name][1]]:
        install_packages(*wanted)
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda and not find_program("geckodriver"):
        succeeds(conda, "create", "--quiet", "--yes", "--prefix", str(GECKODRIVER), "-c", "conda-forge", "geckodriver")
    return lacking()


def holds_on_the_lowest_versions(pytest: tuple[str, ...]) -> bool:
    """Each dependency at the version that pyproject.toml says is enough, put ahead of those in the environment."""
    import tomllib

    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    pinned = [each.replace(">=", "==") for each in declared]
    receipt = LOWEST / "installed"
    if not receipt.exists() or receipt.read_text().split() != pinned:
        shutil.rmtree(LOWEST, ignore_errors=True)
        if not succeeds(*PIP, "--no-warn-conflicts", "--target", str(LOWEST), *pinned):
            return False
        receipt.write_text(" ".join(pinned))
    # A newer version in the environment may declare a pytest plugin that the older one lacks.
    path = os.pathsep.join((str(ROOT / "src"), str(LOWEST)))
    return succeeds(*pytest, "-p", "xdist", *ON_THE_LOWEST, PYTHONPATH=path, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")


def check(arguments: list[str]) -> int:
    install(for_checks=True)
    quick, chosen = "--quick" in arguments, [each for each in arguments if each not in ("--quick", "--strict")]
    if not quick:
        install_browser()
    lacking = {} if quick else install_other_browsers()
    left_out = ["--ignore=tests/browser"] if quick else [f"--deselect={TOUR}::test_a_tour[{name}]" for name in lacking]
    # Work-stealing keeps a file's tests on one worker, where they share their browser and servers.
    pytest = (PYTHON, "-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
    checks = {
        "lint": (PYTHON, "-m", "ruff", "check", "."),
        "format": (PYTHON, "-m", "ruff", "format", "--check", "."),
        "types": (PYTHON, "-m", "mypy"),
        "layers": (str(PROGRAMS / "lint-imports"),),
        "tests": (*pytest, *left_out, *chosen),
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if not succeeds(*command, PYTHONPATH=str(ROOT / "src"), SE_OFFLINE="true"):
            failed.append(name)
    if not quick and not chosen:
        print("\n== lowest versions", flush=True)
        failed += [] if holds_on_the_lowest_versions(pytest) else ["lowest versions"]
    for name, programs in lacking.items():
        print(f"\nNOT RUN: the tour in {name}. Could not install {', '.join(programs)} on this machine.")
    failed += list(lacking) if "--strict" in arguments else []
    print(f"\nFailed: {', '.join(failed)}." if failed else f"\nEvery check {'that ran ' * bool(lacking)}passed.")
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
