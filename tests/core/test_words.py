"""Whatever may be shown to a Director or a player is in the game's words: no command, field or id."""

import ast
import re
from pathlib import Path

import pytest

import stakeout
from stakeout.rules.kernel.command import VERBS, Command
from tests.playing import Game
from tests.properties.random_play import RandomPlay, cast

SOURCE = Path(stakeout.__file__).parent
# Only a program or a terminal can be told these, and they answer it in its own terms.
FOR_PROGRAMS = ("A command is a JSON object", "Put `as` and `id`", "In a script,", "Send a seat's token")
AN_ID = r"\b(?:agent|opponent|asset|chase|contest|fight|node|city|clue|scene|handout|effect|roll|owed|offer)\d+\b"


def jargon_in(message):
    Game()
    commands = "|".join(re.escape(name) for name in VERBS if "." in name)
    return re.findall(rf"`[^`]*`|\b[a-z]+_[a-z_]+\b|\b(?:{commands})\b|{AN_ID}", message)


def messages_in(path):
    """The fixed words of each refusal, with an id standing in wherever one is formatted into it."""
    for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        name = getattr(getattr(call, "func", None), "id", "")
        for message in call.args[1:2] if name in ("require", "Refusal", "HTTPException") else ():
            for part in ast.walk(message):
                if isinstance(part, ast.Constant) and isinstance(part.value, str) and " " in part.value:
                    yield part.value
                elif isinstance(part, ast.Attribute) and part.attr == "id":
                    yield f"{ast.unparse(message)} holds an id such as agent1"


def test_the_check_knows_jargon():
    assert jargon_in("Say `who`, use chase.set or line_difficulty: 0 asset1 left") == [
        *("`who`", "chase.set", "line_difficulty", "asset1")
    ]


def test_no_refusal_in_the_source_names_a_command_a_field_or_an_id():
    folders = ("rules", "views", "table", "odds", "web")
    found = [
        (path, each) for folder in folders for path in (SOURCE / folder).rglob("*.py") for each in messages_in(path)
    ]
    assert len(found) > 200
    spoken = "\n".join(
        f"{each} ({path.stem.replace('_', ' ')})" for path, each in found if not each.startswith(FOR_PROGRAMS)
    )
    assert [line for word in set(jargon_in(spoken)) for line in spoken.split("\n") if word in line] == []


def test_any_field_left_out_or_wrong_is_told_in_words_and_named_for_programs():
    game, messages = Game(), set()
    for name, verb in VERBS.items():
        for field in verb.model.model_fields.keys() - Command.model_fields.keys():
            for wrong in (-(10**12), 1.5, [[1]], {"a": [[]]}):
                error = game.table.send({"do": name, field: wrong}).get("error", {"code": ""})
                if error["code"] == "invalid" and not error["message"].startswith(
                    (*FOR_PROGRAMS, f"{name} has no field")
                ):
                    messages.add(error["message"])
    assert len(messages) > 100
    assert jargon_in(re.sub("“.*?”", "what was typed", "\n".join(messages))) == []


@pytest.mark.parametrize(
    ("command", "message", "field"),
    [
        ({"do": "test"}, "Choose the character first.", "who"),
        ({"do": "harm"}, "Choose who is harmed.", "targets"),
        ({"do": "pool.set", "who": "A", "ability": "Law", "to": 1000}, "The value must be 999 or less.", "to"),
        (
            {"do": "agent.add", "name": "A", "ratings": {"Law": -1}},
            "The rating for Law must be 0 or more.",
            "ratings.Law",
        ),
        ({"do": "agent.add", "name": "\u200b"}, "The name will not do: it must not be blank.", "name"),
    ],
)
def test_a_fault_has_its_words_and_its_field(command, message, field):
    assert Game().table.send(command)["error"] == {"code": "invalid", "message": message, "field": field}


@pytest.mark.parametrize("name", ["nba", "timewatch"])
def test_no_refusal_in_random_play_holds_jargon(name):
    game = Game(name)
    for command in cast(name):
        game.table.send(command)
    play, messages = RandomPlay(game.table, 1), set()
    for _ in range(400):
        seat, command = play.next()
        messages.add(game.table.send(command, seat).get("error", {}).get("message", ""))
    assert len(messages) > 50
    assert jargon_in(re.sub("“.*?”", "what was typed", "\n".join(messages))) == []
