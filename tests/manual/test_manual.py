"""The manual's examples run, its links lead somewhere, and its lists match the product."""

import doctest
import os
import re
import subprocess
import sys

import pytest

from stakeout.rules.kernel.command import VERBS
from tests.manual.pages import DOCS, PAGES, up_to_date
from tests.serving import STAKEOUT, Server

EVERY_PAGE = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_generated_lists_are_current(page):
    assert page.read_text(encoding="utf-8") == up_to_date(page), "Run: python -m tests.manual.pages"


def test_every_command_says_what_it_does():
    assert [name for name, verb in VERBS.items() if not verb.summary] == []


@pytest.mark.parametrize("page", [DOCS.parent / "README.md", DOCS / "programming.md"], ids=lambda page: page.name)
def test_the_library_examples_give_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, None, None)
    results = doctest.DocTestRunner().run(examples)
    assert (results.failed, results.attempted > 3) == (0, True)


def test_the_script_example_tells_the_story_shown():
    page = DOCS / "programming.md"
    run = subprocess.run([STAKEOUT, "play", "-"], input=blocks(page, "jsonl")[0], capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stdout) == (0, blocks(page, "text")[0])


def test_the_bot_makes_the_rolls_that_its_agent_owes(tmp_path):
    agent = {"do": "agent.add", "name": "Petra", "ratings": {"Athletics": 8}}
    server = Server.of_new_campaign(tmp_path, "nba", [agent, {"do": "test.call", "ability": "Athletics"}])
    try:
        (bot,) = blocks(DOCS / "programming.md", "python")
        command = [sys.executable, "-c", bot, server.url, server.invite("Petra")]
        run = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"no_proxy": "*"})
        assert run.stdout.startswith("Petra, Athletics test: die"), run.stderr
        assert (server.do("show", who="Petra")["pending"], len([*filter(None, bot.splitlines())]) <= 10) == ([], True)
    finally:
        server.close()


@pytest.mark.parametrize("page", EVERY_PAGE, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", EVERY_PAGE, ids=lambda page: page.name)
def test_every_link_to_a_section_leads_to_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8"))
    assert [(file, anchor) for file, anchor in links if anchor not in anchors(page.parent / (file or page.name))] == []


def test_the_readme_lists_every_page():
    readme = EVERY_PAGE[0].read_text(encoding="utf-8")
    assert [page.name for page in EVERY_PAGE[1:] if f"(docs/{page.name})" not in readme] == []
