"""What pip installs is a whole product: a demo that runs from any folder, with nothing fetched from elsewhere."""

import re
import shutil
import site
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from run import signpost_wheel
from tests.serving import Server

ROOT = Path(__file__).parents[1]
OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]


@pytest.fixture(autouse=True)
def only_what_is_installed(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


def run(*command, cwd=None):
    ran = subprocess.run([*map(str, command)], cwd=cwd, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def a_wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return next(folder.glob("stakeout_rpg-*.whl"))


def a_git_url(folder):
    """A repository of the files as they are now, so that the test speaks for changes not yet committed."""
    repository = folder / "repository"
    shutil.copytree(ROOT / "src", repository / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for file in filter(Path.is_file, ROOT.iterdir()):
        if file.name != ".git":
            shutil.copy(file, repository)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-verify", "-m", "Everything"]):
        run("git", *arguments, cwd=repository)
    return f"git+{repository.as_uri()}"


def installed(environment, source):
    venv.create(environment)
    paths = sysconfig.get_paths("venv", {"base": environment, "platbase": environment})
    python = Path(paths["scripts"]) / "python"
    # The dependencies are borrowed. A folder named in a .pth file is not searched for more, so the clone stays out.
    (Path(paths["purelib"]) / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    run(python, "-m", "pip", "install", "--ignore-installed", "--no-compile", *OFFLINE, source)
    return python


def test_a_clone_is_reached_with_no_pth_file_of_its_own(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    python = installed(tmp_path / "Zoë", signpost_wheel(tmp_path, project))
    assert run(python, "-c", "import stakeout; print(stakeout.__path__[0])").strip() == str(ROOT / "src" / "stakeout")
    assert project["version"] in run(python.with_name("stakeout"), "--version")


@pytest.mark.parametrize(("source", "game"), [(a_wheel, "nba"), (a_git_url, "timewatch")])
def test_an_installed_demo_runs_from_any_folder(tmp_path, source, game):
    python = installed(tmp_path / "environment", source(tmp_path))
    assert str(tmp_path) in run(python, "-c", "import stakeout; print(stakeout.__file__)", cwd=tmp_path)

    server = Server(tmp_path, "demo", game, program=str(python.with_name("stakeout")))
    address, cookie = server.join(server.token)
    page = server.http.get(address, headers=cookie).text
    assert "Health" in page
    assets = re.findall(r'(?:src|href)="([^"]+\.(?:js|css|svg))"', page)
    assert len(assets) >= 4
    for asset in assets:
        assert asset.startswith("/assets/")
        assert server.http.get(server.url + asset).status_code == 200
    assert len(server.do("roll", count=2)["dice"]) == 2
    server.close()
