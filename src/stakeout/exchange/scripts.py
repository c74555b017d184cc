"""Play scripts: one JSON command, or one typed line, per line."""

from collections.abc import Iterator
from io import BufferedReader

from stakeout.exchange.json_text import read_json
from stakeout.exchange.limits import LARGEST_FILE, LONGEST_LINE, require_size
from stakeout.exchange.text import FENCE, decode
from stakeout.rules.kernel.refusal import require


def script_lines(stream: BufferedReader) -> Iterator[tuple[int, str]]:
    """Each line that holds a command, with its number, as soon as it has been read."""
    lines = (line.strip() for chunk in _chunks(stream) for line in decode(chunk).removesuffix("\n").split("\n"))
    return ((number, line) for number, line in enumerate(lines, 1) if _holds_a_command(line))


def _holds_a_command(line: str) -> bool:
    return bool(line) and not line.startswith("#") and not FENCE.fullmatch(line)


def _chunks(stream: BufferedReader) -> Iterator[bytes]:
    """A line at a time; but in UTF-16 a line does not end at a byte, so that is read whole."""
    if b"\0" in stream.peek(4)[:4]:
        whole = stream.read(LARGEST_FILE + 1)
        require_size(len(whole), LARGEST_FILE, "This script is not in UTF-8, and")
        yield whole
        return
    while chunk := stream.readline(LONGEST_LINE + 1):
        yield chunk
        while len(chunk) > LONGEST_LINE and not chunk.endswith(b"\n"):
            chunk = stream.readline(LONGEST_LINE + 1)


def is_typed(line: str) -> bool:
    """As into the bar on the screens, and not in JSON."""
    return line[0].isalnum()


def read_command(line: str) -> object:
    require_size(len(line.encode(errors="replace")) + 1, LONGEST_LINE, "This line")
    require(line not in ("{", "["), "A script has one whole command on each line, and this is only a part.", "invalid")
    require(not line.startswith("//"), "In a script, a comment begins with #.", "invalid")
    return read_json(line, "This line")
