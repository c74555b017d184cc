"""The texts that an import reads, and how each of their lines fared."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Literal

from stakeout.exchange.limits import MOST_LINES
from stakeout.exchange.text import plain_lines
from stakeout.rules.kernel.refusal import require

Mark = Literal["understood", "noted", "doubtful"]
_WORST_LAST = (None, "understood", "noted", "doubtful")


@dataclass(eq=False)
class Source:
    """`name` is a file's, and empty for pasted text. It is said in messages only when it is `one_of_several`."""

    name: str
    text: str
    one_of_several: bool = False
    marks: dict[int, Mark] = field(default_factory=dict)

    @property
    def stem(self) -> str:
        return PurePosixPath(self.name).stem

    def lines(self) -> list[str]:
        many = f"The text has more than {MOST_LINES:,} lines, which is the limit."
        require(self.text.count("\n") <= MOST_LINES, many, "invalid")
        return plain_lines(self.text)

    def mark(self, numbers: Iterable[int], mark: Mark) -> None:
        for number in numbers:
            self.marks[number] = max(mark, self.marks.get(number, mark), key=_WORST_LAST.index)

    def at(self, number: int) -> str:
        return f"Line {number} of {self.name}" if self.one_of_several else f"Line {number}"

    def remark(self, numbers: Iterable[int], text: str, mark: Mark = "noted") -> str:
        """Marks the lines, and gives the words with their place."""
        self.mark(lines := list(numbers), mark)
        return f"{self.at(lines[0])}: {text}"
