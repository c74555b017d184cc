import json
import subprocess

import pytest

from stakeout import Table
from tests.serving import STAKEOUT

NEW = '{"do": "campaign.new", "game": "nba", "name": "Night Work"}'
VERA = '{"do": "agent.add", "name": "Véra", "ratings": {"Athletics": 8}}'
TEST = '{"do": "test", "who": "Véra", "ability": "Athletics", "spend": 2, "dice": [3]}'
TOO_MUCH = TEST.replace("2", "20")


def play(*lines, flags=(), encoding="utf-8", **options):
    script = "\n".join(lines).encode(encoding)
    return subprocess.run([STAKEOUT, "play", "-", *map(str, flags)], input=script, capture_output=True, **options)


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_it_tells_the_story_and_skips_comments_and_blank_lines():
    done = play("# The first night", NEW, "", VERA, "  ", TEST)
    story = done.stdout.decode().splitlines()
    assert (done.returncode, done.stderr, len(story)) == (0, b"", 3)
    assert story[1] == "Véra joins the team."
    assert "Athletics" in story[2]


def test_it_stops_at_the_first_refusal_and_names_the_line():
    done = play(NEW, VERA, "", TOO_MUCH, TEST)
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 2)
    assert done.stderr.startswith(b"Line 4 is refused (insufficient_pool)")


def test_with_keep_going_every_line_gets_a_reply_and_it_still_exits_with_1():
    faulty = [TOO_MUCH, "{“do”: “roll”}", '{"do": "roll", "do": "undo"}', "[]", "x" * 3_000_000]
    done = play(NEW, VERA, *faulty, TEST, flags=["--json", "--keep-going"])
    assert done.returncode == 1
    assert [reply["ok"] for reply in replies(done)] == [True, True, *[False] * 5, True]
    assert "straight double quotes" in replies(done)[3]["error"]["message"]
    assert replies(done)[-1]["result"]["total"] == 5


def test_a_bot_holds_a_conversation_over_pipes():
    command = [STAKEOUT, "play", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as table:

        def say(line):
            print(line, file=table.stdin, flush=True)
            return json.loads(table.stdout.readline())["result"]

        say(NEW)
        pool = say(VERA)["pools"]["Athletics"]
        assert say(TEST.replace("2", str(pool)))["total"] == 11
    assert table.returncode == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_saved_on_windows_plays_the_same(encoding):
    done = play(f"{NEW}\r", f"{VERA}\r", TEST.replace("2", "2.0"), flags=["--json"], encoding=encoding)
    assert replies(done)[1]["result"]["name"] == "Véra"
    assert replies(done)[2]["result"]["total"] == 5


def test_in_memory_a_second_campaign_starts_afresh():
    assert play(NEW, VERA, NEW, VERA).returncode == 0


def test_a_seed_repeats_the_dice():
    rolls = [play(NEW, '{"do": "roll", "count": 20}', flags=["--seed", seed]).stdout for seed in (1, 1, 2)]
    assert rolls[0] == rolls[1] != rolls[2]


def test_a_campaign_file_is_created_played_on_and_never_overwritten(tmp_path):
    flags = ["--campaign", tmp_path / "night.stakeout"]
    assert play(NEW, VERA, flags=flags).returncode == 0
    assert play(TEST, flags=flags).returncode == 0
    again = play(NEW, flags=flags)
    assert (again.returncode, b"never overwritten" in again.stderr) == (1, True)
    with Table.open(flags[1]) as table:
        assert table.play("show", who="Véra")["pools"]["Athletics"] == 6
        assert b"locked" in play(TEST, flags=flags).stderr


def test_a_script_that_does_not_begin_a_campaign_leaves_no_file(tmp_path):
    done = play(VERA, flags=["--campaign", tmp_path / "night.stakeout"])
    assert (done.returncode, list(tmp_path.iterdir())) == (1, [])
    assert b"campaign.new" in done.stderr


def test_a_missing_script_is_one_line_of_error(tmp_path):
    done = subprocess.run([STAKEOUT, "play", "lost.jsonl"], capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (1, "stakeout: lost.jsonl cannot be read: No such file or directory.\n")
